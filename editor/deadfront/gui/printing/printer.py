"""Sends pages to the printer that the user chose."""

from collections.abc import Generator, Sequence

from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrinter

from deadfront.i18n import tr
from deadfront.sheets.options import Paper
from deadfront.sheets.page import INCH, Page, page_size


class PrinterError(Exception):
    pass


def paper_in(printer: QPrinter) -> Paper | None:
    """None if it is neither of ours."""
    loaded = printer.pageLayout().pageSize()
    return next((paper for paper in Paper if page_size(paper).isEquivalentTo(loaded)), None)


def printing(printer: QPrinter, pages: Sequence[Page]) -> Generator[float]:
    """Gives the share done after each page. Left unfinished, it calls the job off."""
    ranges = printer.pageRanges()
    chosen = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if not chosen:
        raise PrinterError(tr("None of the pages asked for exists: the last is {page}.", page=len(pages)))
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    chosen *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise PrinterError(tr("The printer did not take the job. Check that it is on, or save a PDF."))
    try:
        for index, page in enumerate(chosen):
            if index and not printer.newPage():
                raise PrinterError(tr("The printer stopped before the last page."))
            _paint(painter, printer, page)
            yield (index + 1) / len(chosen)
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        painter.end()


def _paint(painter: QPainter, printer: QPrinter, page: Page) -> None:
    """Centred and turned to suit the paper. It keeps its true size unless the paper is too small."""
    paper, size = printer.pageLayout().fullRectPoints().toRectF(), page.size
    turned = (paper.width() > paper.height()) != page.landscape
    room = paper.size().transposed() if turned else paper.size()
    dots = printer.resolution() / INCH
    scale = dots * min(1, room.width() / size.width(), room.height() / size.height())
    painter.save()
    painter.translate(paper.center() * dots)
    painter.rotate(-90 if turned else 0)
    painter.translate(-size.width() * scale / 2, -size.height() * scale / 2)
    page.paint(painter, scale)
    painter.restore()
