"""The editors that show the game's own pictures: the die's faces, and a hex or counter beside its words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from deadfront.draw.previews import paint_die, preview_image
from deadfront.gui.forms.binding import MIXED
from deadfront.gui.forms.click_editors import TextLabel, shrinkable
from deadfront.gui.forms.row import RowEditor
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import STRETCH, column, holding, row
from deadfront.pieces.dice import DieFace, faces

_PICTURE_SIZE = 56


def _pixmap(widget: QWidget, paint: Callable[[QPainter], None], size: int) -> QPixmap:
    """One of `draw.previews`, sharp on the widget's screen."""
    image = preview_image(paint, round(size * widget.devicePixelRatioF()))
    image.setDevicePixelRatio(widget.devicePixelRatioF())
    return QPixmap.fromImage(image)


class FacesEdit(RowEditor):
    """The faces of the battle die, each of which a click chooses or drops."""

    die_size, unchosen_opacity = 25, 0.45

    def build(self) -> QWidget:
        self.dice = {face: self._die(face) for face in DieFace}
        return shrinkable(holding(row(*self.dice.values(), STRETCH, spacing=2)))

    def configure(self) -> None:
        for face, button in self.dice.items():
            button.setAccessibleName(f"{self.control.accessibleName()}: {face.label}")

    def display(self, value: Any) -> None:
        for face, button in self.dice.items():
            button.setChecked(value is not MIXED and face in value)

    def tab_stops(self) -> list[QWidget]:
        return list(self.dice.values())

    def _die(self, face: DieFace) -> QToolButton:
        def paint(opacity: float, painter: QPainter) -> None:
            painter.setOpacity(opacity)
            painter.scale(1.2, 1.2)
            paint_die(painter, face)

        icon = QIcon()
        for state, opacity in ((QIcon.State.On, 1), (QIcon.State.Off, self.unchosen_opacity)):
            icon.addPixmap(_pixmap(self, partial(paint, opacity), self.die_size), state=state)
        button = QToolButton()
        button.setProperty("look", "die")
        button.setCheckable(True)
        button.setIcon(icon)
        button.setIconSize(QSize(self.die_size, self.die_size))
        button.setFixedSize(self.die_size + 4, self.die_size + 4)
        button.setToolTip(face.label.capitalize())
        button.clicked.connect(lambda: self.choose(face))
        return button

    def choose(self, face: DieFace) -> None:
        self.submit(faces(each for each, button in self.dice.items() if button.isChecked()))


class PictureLabel(TextLabel):
    """Its value is a painter of `draw.previews` and its arguments, or None. The hint is a second line."""

    def build(self) -> QWidget:
        self.picture, self.detail = QLabel(alignment=Qt.AlignmentFlag.AlignTop), plain.label(look="muted")
        words = column(STRETCH, super().build(), self.detail, STRETCH, spacing=0)
        return shrinkable(holding(row(self.picture, (words, 1), spacing=4)))

    def configure(self) -> None:
        super().configure()
        self.detail.setText(self.row.hint)
        self.detail.setVisible(bool(self.row.hint))

    def display(self, value: Any) -> None:
        self.picture.setVisible(value is not None)
        if value:
            paint, *arguments = value
            self.picture.setPixmap(_pixmap(self, lambda painter: paint(painter, *arguments), _PICTURE_SIZE))
