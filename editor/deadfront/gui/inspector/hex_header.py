"""The head of the inspector: a picture of the hex, beside its name."""

from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from deadfront.board.layout import Face
from deadfront.draw.previews import paint_cell
from deadfront.gui.forms.click_editors import shrinkable
from deadfront.gui.forms.picture_editors import preview_pixmap
from deadfront.gui.forms.row import RowEditor
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import STRETCH, column, holding, row
from deadfront.scenario.cells import Cell

_SIZE = 60


class HexHeader(RowEditor):
    """Its value is a cell, its face and its nation, or None. The row's hint is the second line."""

    labelled = False

    def build(self) -> QWidget:
        self.picture, self.name, self.detail = QLabel(), plain.label(look="title"), plain.label(look="muted")
        words = column(STRETCH, self.name, self.detail, STRETCH, spacing=0)
        return shrinkable(holding(row(self.picture, (words, 1))))

    def configure(self) -> None:
        self.name.setText(self.row.label)
        self.detail.setText(self.row.hint)

    def display(self, value: tuple[Cell, Face, str | None] | None) -> None:
        self.picture.setVisible(value is not None)
        if value:
            cell, face, nation = value
            paint = partial(paint_cell, cell=cell, face=face, nation=nation)
            self.picture.setPixmap(preview_pixmap(self, paint, _SIZE))
