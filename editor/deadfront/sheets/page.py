"""A page: a size and the marks on it. Lengths are in points, from the top left corner."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter

from deadfront.sheets.options import Paper

INCH = 72.0
MM = INCH / 25.4
MARGINS = QMarginsF(12 * MM, 11 * MM, 12 * MM, 15 * MM)  # the footer is in the bottom one

# Paints something with its top left corner at the origin.
PaintFunction = Callable[[QPainter], None]


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter)


@dataclass
class Page:
    paper: Paper
    landscape: bool = False
    footer: str = ""
    bookmarks: list[tuple[int, str]] = field(default_factory=list)  # each with its depth, from 0
    marks: list[tuple[float, float, PaintFunction]] = field(default_factory=list)

    @property
    def size(self) -> QSizeF:
        upright = page_size(self.paper).sizePoints().toSizeF()
        return upright.transposed() if self.landscape else upright

    @property
    def body(self) -> QRectF:
        return QRectF(0, 0, self.size.width(), self.size.height()).marginsRemoved(MARGINS)

    def copy(self) -> "Page":
        return replace(self, bookmarks=list(self.bookmarks), marks=list(self.marks))

    def add(self, x: float, y: float, mark: PaintFunction) -> None:
        self.marks.append((x, y, mark))

    def paint(self, painter: QPainter, pixels_a_point: float) -> None:
        painter.save()
        painter.scale(pixels_a_point, pixels_a_point)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        for x, y, mark in self.marks:
            paint_at(painter, x, y, mark)
        painter.restore()

    def image(self, pixels_a_point: float) -> QImage:
        image = QImage((self.size * pixels_a_point).toSize(), QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            self.paint(painter, pixels_a_point)
        return image


def paint_at(painter: QPainter, x: float, y: float, mark: PaintFunction) -> None:
    painter.save()
    painter.translate(x, y)
    mark(painter)
    painter.restore()
