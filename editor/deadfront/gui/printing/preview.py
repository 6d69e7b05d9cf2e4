"""The pages as they will print, drawn off the GUI thread a few at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from deadfront.gui.look import theme
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.i18n import tr
from deadfront.sheets.printout import Printout

_GAP = 18  # pixels around each page
_AHEAD = 3  # pages drawn beyond those in view


class _PageImage(NamedTuple):
    number: int
    image: QImage


class PagePreview(QAbstractScrollArea):
    laid_out = Signal(int)  # the number of pages

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview of the pages"))
        self.setMinimumWidth(360)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.sizes: list[QSizeF] = []
        self.images: dict[int, QImage] = {}  # only of the pages near those in view
        self._lay_out: Callable[[], Printout] | None = None
        self._asked = range(0)
        self._redraw = DelayTimer(self, 60, self._start)

    def show_printout(self, lay_out: Callable[[], Printout]) -> None:
        """The old pages stay up until the new ones are drawn."""
        self.stop()
        self._lay_out = lay_out
        self._redraw.debounce()

    def stop(self) -> None:
        self._redraw.stop()
        background.cancel(self)

    def _start(self) -> None:
        if self._lay_out is None:
            return
        self.stop()
        shown = self._in_view() or [0]
        self._asked = range(max(0, shown[0] - _AHEAD), shown[-1] + _AHEAD + 1)
        self.images = {number: image for number, image in self.images.items() if number in self._asked}
        order = sorted(self._asked, key=lambda number: number not in shown)
        pixels = self._page_width() * self.devicePixelRatioF()
        background.Job(self, partial(_draw, self._lay_out, order, pixels), self._receive)

    def _receive(self, item: list[QSizeF] | _PageImage) -> None:
        if isinstance(item, _PageImage):
            self.images[item.number] = item.image
        else:
            if item != self.sizes:
                self.sizes, self.images = item, {}
                self._fit_scroll_bar()
            self.laid_out.emit(len(item))
        self._refresh()

    def _page_width(self) -> int:
        return self.viewport().width() - 2 * _GAP

    def _frames(self) -> list[QRectF]:
        """Where each page is in the viewport."""
        frames, top = [], float(_GAP - self.verticalScrollBar().value())
        scale = _scale(self.sizes, self._page_width())
        for size in self.sizes:
            width, height = round(size.width() * scale), round(size.height() * scale)
            frames.append(QRectF((self.viewport().width() - width) // 2, top, width, height))
            top += height + _GAP
        return frames

    def _in_view(self) -> list[int]:
        view = QRectF(self.viewport().rect())
        return [number for number, frame in enumerate(self._frames()) if frame.intersects(view)]

    def _fit_scroll_bar(self) -> None:
        length = sum(frame.height() + _GAP for frame in self._frames()) + _GAP
        self.verticalScrollBar().setRange(0, max(0, round(length) - self.viewport().height()))
        self.verticalScrollBar().setPageStep(self.viewport().height())

    def _refresh(self) -> None:
        if any(number not in self._asked for number in self._in_view()):
            self._redraw.throttle()
        self.viewport().update()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bar()
        self._redraw.debounce()

    def paintEvent(self, event: QPaintEvent) -> None:
        frames = self._frames()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(event.rect(), QColor(theme.colours().backdrop))
            for number in self._in_view():
                painter.fillRect(frames[number].adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 50))
                painter.fillRect(frames[number], QColor("white"))
                if number in self.images:
                    painter.drawImage(frames[number], self.images[number])


def _scale(sizes: list[QSizeF], width: float) -> float:
    return width / max((size.width() for size in sizes), default=1)


def _draw(
    lay_out: Callable[[], Printout], numbers: list[int], width: float
) -> Iterator[list[QSizeF] | _PageImage]:
    """Text belongs to the thread that set it, so each job lays the pages out for itself."""
    pages = lay_out().pages
    sizes = [page.size for page in pages]
    yield sizes
    for number in numbers:
        if number < len(pages):
            yield _PageImage(number, pages[number].image(_scale(sizes, width)))
