"""Telling other kinds of file by their first bytes, so that a message can say what was given."""

import re

_UNPACK = "Unpack it, and open the files that are inside."
_INSTEAD = "not a scenario. Choose a .z44 or .m44 file."
_SIGNATURES = {
    # Before zip archives, which most of them are.
    f"is an office document, {_INSTEAD}": (
        rb"PK\x03\x04.{26}(\[Content_Types|_rels/|docProps/|word/|xl/|mimetype)|\xd0\xcf\x11\xe0|\{\\rtf"
    ),
    f"is a zip archive. {_UNPACK}": rb"PK(\x03\x04|\x05\x06|\x07\x08)",
    f"is an archive. {_UNPACK}": rb"7z\xbc\xaf|Rar!|\x1f\x8b|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd|.{256}\0ustar",
    f"is a PDF document, {_INSTEAD}": rb"%PDF",
    f"is a picture, {_INSTEAD}": (
        rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|(<\?xml[^>]*>\s*)?<svg"
    ),
    "is a web page or XML, not a scenario. Download the .m44 file itself.": rb"(\xef\xbb\xbf)?\s*<",
    "is a shortcut. Open the file that it points to.": rb"L\0\0\0\x01\x14\x02|book\0{4}mark",
    f"is a program, {_INSTEAD}": rb"MZ|\x7fELF",
    f"is some other kind of file, {_INSTEAD}": rb"(?!.{0,8}\{).{0,500}?[\x01-\x08]",
}


def other_kind(data: bytes) -> str | None:
    """What the file is and what to do, if it is plainly not JSON."""
    return next((told for told, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)
