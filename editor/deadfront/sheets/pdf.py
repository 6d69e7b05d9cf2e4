"""Printouts as PDF files: all vector, with text that can be searched."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPainter, QPdfWriter

from deadfront.draw.application import ensure_application
from deadfront.formats.disk import write_atomically
from deadfront.formats.errors import FileError
from deadfront.i18n import tr
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.page import INCH, Page, page_size
from deadfront.sheets.printout import Printout, Subject, lay_out

# Where characters share a glyph, Qt says that it stands for the lowest: a tab for a space, and a phonetic
# sign for the Greek iota. Its character maps are plain text, and these swaps keep every byte in its place.
_CHARACTER_MAP = re.compile(rb"(?<=\n<\w{4}> <\w{4}> )(?:<\w{4}>|\[(?:<\w{4}> )+\])\n")


def write_pdf(subjects: Sequence[Subject], path: Path, options: PrintOptions) -> int:
    """Several scenarios, or a campaign, make a booklet. Gives the number of pages."""
    return sum(1 for _ in writing_pdf(subjects, path, options))


def writing_pdf(subjects: Sequence[Subject], path: Path, options: PrintOptions) -> Iterator[float]:
    """Gives the share done after each page. Left unfinished, it writes nothing."""
    ensure_application()
    printout = lay_out(subjects, options)
    if not printout.pages:
        raise FileError(
            tr(
                "{path}: was not written, because the chosen parts come to no pages. Add the sheet.",
                path=path,
            )
        )
    # Qt would not tell of a full disk, so it writes to memory.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    yield from _painting(printout, QPdfWriter(buffer))
    data = _searchable(bytes(buffer.data().data()))
    is_booklet = any(depth == 0 for depth, _ in printout.pages[0].bookmarks)
    write_atomically(path, _with_bookmarks(data, printout.pages) if is_booklet else data)


def _painting(printout: Printout, writer: QPdfWriter) -> Iterator[float]:
    writer.setTitle(printout.title)
    writer.setCreator("Deadfront")  # not translated
    writer.setPageLayout(_page_layout(printout.pages[0]))
    with QPainter(writer) as painter:
        for index, page in enumerate(printout.pages):
            if index:
                writer.setPageLayout(_page_layout(page))
                writer.newPage()
            page.paint(painter, writer.resolution() / INCH)
            yield (index + 1) / len(printout.pages)


def _page_layout(page: Page) -> QPageLayout:
    turn = QPageLayout.Orientation.Landscape if page.landscape else QPageLayout.Orientation.Portrait
    return QPageLayout(page_size(page.paper), turn, QMarginsF())


def _searchable(data: bytes) -> bytes:
    return _CHARACTER_MAP.sub(
        lambda found: found[0].replace(b"<0009>", b"<0020>").replace(b"<0269>", b"<03B9>"), data
    )


def _with_bookmarks(data: bytes, pages: Sequence[Page]) -> bytes:
    from pypdf import PdfWriter  # Qt writes no outline

    writer = PdfWriter(clone_from=BytesIO(data))
    parent = None
    for index, page in enumerate(pages):
        for depth, title in page.bookmarks:
            item = writer.add_outline_item(title=title, page_number=index, parent=parent if depth else None)
            parent = parent if depth else item
    writer.page_mode = "/UseOutlines"
    marked = BytesIO()
    writer.write(marked)
    return marked.getvalue()
