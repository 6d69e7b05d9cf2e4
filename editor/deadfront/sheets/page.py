"""A page: a size and what is painted on it. Lengths are in points, from the top left corner."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter

from deadfront.i18n import in_language, text_language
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
    items: list[tuple[float, float, PaintFunction]] = field(default_factory=list)
    language: str = field(default_factory=text_language)  # it is painted in the one that it was laid out in

    @property
    def size(self) -> QSizeF:
        upright = page_size(self.paper).sizePoints().toSizeF()
        return upright.transposed() if self.landscape else upright

    @property
    def body(self) -> QRectF:
        return QRectF(0, 0, self.size.width(), self.size.height()).marginsRemoved(MARGINS)

    def copy(self) -> "Page":
        return replace(self, bookmarks=list(self.bookmarks), items=list(self.items))

    def add(self, x: float, y: float, paint: PaintFunction) -> None:
        self.items.append((x, y, paint))

    def paint(self, painter: QPainter, pixels_per_point: float) -> None:
        painter.save()
        painter.scale(pixels_per_point, pixels_per_point)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        with in_language(self.language):
            for x, y, paint in self.items:
                paint_at(painter, x, y, paint)
        painter.restore()

    def image(self, pixels_per_point: float) -> QImage:
        image = QImage((self.size * pixels_per_point).toSize(), QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            self.paint(painter, pixels_per_point)
        return image


def paint_at(painter: QPainter, x: float, y: float, paint: PaintFunction) -> None:
    painter.save()
    painter.translate(x, y)
    paint(painter)
    painter.restore()
