"""Telling other kinds of file by their first bytes, so that a message can say what was given."""

import re

from deadfront.i18n import N_, tr

_SIGNATURES = {
    # Before zip archives, which most of them are.
    N_("is an office document, not a scenario. Choose a .z44 or .m44 file."): (
        rb"PK\x03\x04.{26}(\[Content_Types|_rels/|docProps/|word/|xl/|mimetype)|\xd0\xcf\x11\xe0|\{\\rtf"
    ),
    N_(
        "is a zip archive. Unpack it, and open the files that are inside."
    ): rb"PK(\x03\x04|\x05\x06|\x07\x08)",
    N_("is an archive. Unpack it, and open the files that are inside."): (
        rb"7z\xbc\xaf|Rar!|\x1f\x8b|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd|.{256}\0ustar"
    ),
    N_("is a PDF document, not a scenario. Choose a .z44 or .m44 file."): rb"%PDF",
    N_("is a picture, not a scenario. Choose a .z44 or .m44 file."): (
        rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|(<\?xml[^>]*>\s*)?<svg"
    ),
    N_("is a web page or XML, not a scenario. Download the .m44 file itself."): rb"(\xef\xbb\xbf)?\s*<",
    N_("is a shortcut. Open the file that it points to."): rb"L\0\0\0\x01\x14\x02|book\0{4}mark",
    N_("is a program, not a scenario. Choose a .z44 or .m44 file."): rb"MZ|\x7fELF",
    N_("is some other kind of file, not a scenario. Choose a .z44 or .m44 file."): (
        rb"(?!.{0,8}\{).{0,500}?[\x01-\x08]"
    ),
}


def other_kind(data: bytes) -> str | None:
    """What the file is and what to do, if it is plainly not JSON."""
    return next((tr(told) for told, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)
