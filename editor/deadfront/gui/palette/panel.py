"""The palette: search, filters, categories of pieces, the number keys, and the tool's layer."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QLineEdit, QSizePolicy, QToolButton, QWidget

from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.tools import LAYERS
from deadfront.gui.documents.document import Document
from deadfront.gui.look import icons, theme
from deadfront.gui.palette.favourites import FavouriteButton
from deadfront.gui.palette.grid import PieceGrid
from deadfront.gui.palette.piece_images import PieceImages
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import combo_box, line_edit
from deadfront.gui.widgets.layouts import column, row
from deadfront.i18n import tr
from deadfront.scenario import palette_items
from deadfront.scenario.arrival_edits import can_arrive
from deadfront.scenario.boxes import BOX_NAMES
from deadfront.scenario.model import MAX_ROUNDS
from deadfront.scenario.placing import Stamp


class PalettePanel(QWidget):
    finished = Signal()  # a piece is in hand, or the search is given up: the board should have the keyboard

    def __init__(self, toolbox: Toolbox) -> None:
        super().__init__()
        self._toolbox = toolbox
        self._document: Document | None = None
        self._images = PieceImages(self)
        self.search = line_edit(tr("Find a piece"), tr("Find a piece  ( / )"))
        self.landscape = _choice(
            tr("Landscape"),
            {tr(name): key for key, name in palette_items.LANDSCAPES.items()},
            tr("Any landscape"),
        )
        boxes = {tr(name): box for box, name in BOX_NAMES.items() if box in palette_items.BOXES}
        self.box = _choice(tr("Box"), boxes, tr("Any box"))
        self.categories = QButtonGroup(self)  # five tabs would not fit
        self.grid = PieceGrid(self._images)
        self.nothing = plain.label(tr("No piece matches."), "muted")
        self.favourites = [
            FavouriteButton(toolbox, self._images, slot) for slot in range(len(toolbox.favourites))
        ]
        self.layer = _choice(tr("Layer"), {tr(name): name for name in LAYERS})
        rounds = {tr("Arrives in round {number}", number=each): each for each in range(1, MAX_ROUNDS + 1)}
        self.round = _choice(tr("When it comes"), rounds, tr("Starts on the map"))
        self.round.setMaxVisibleItems(16)
        self._layer_caption = plain.label(look="muted")
        self._lay_out()
        self._connect()
        self._refill()
        self._show_toolbox()

    def set_document(self, document: Document | None) -> None:
        if self._document:
            self._document.committed.disconnect(self._follow_scenario)
        self._document = document
        self.setEnabled(document is not None)
        if document:
            document.committed.connect(self._follow_scenario)
            self._follow_scenario()

    def focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.grid.setFocus()
            self.grid.setCurrentIndex(self.grid.first())
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self.search.setClearButtonEnabled(True)
        self.search.addAction(icons.icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        for number, name in enumerate(palette_items.CATEGORIES):
            self.categories.addButton(_category_button(tr(name), chosen=number == 0), number)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusProxy(self.search)
        filters = row(self.landscape, self.box, spacing=5), row(*self.categories.buttons(), spacing=0)
        below = row(self._layer_caption, (self.layer, 1), spacing=6), row(*self.favourites, spacing=0)
        parts = (self.search, *filters, self.nothing, self.grid, self.round, *below)
        column(*parts, on=self, margins=(6, 2, 6, 6), spacing=5)

    def _connect(self) -> None:
        for changed in (self.search.textChanged, self.landscape.activated, self.box.activated):
            changed.connect(self._refill)
        self.categories.idClicked.connect(self._open_category)
        self.search.returnPressed.connect(self._choose_first)
        self.grid.chosen.connect(self._choose)
        for slot, button in enumerate(self.favourites):
            button.clicked.connect(partial(self._choose_favourite, slot))
        self.layer.activated.connect(self._set_layer)
        self.round.activated.connect(self._set_round)
        self._toolbox.changed.connect(self._show_toolbox)

    def _choose(self, stamp: Stamp) -> None:
        self._toolbox.set_stamp(stamp)
        self.finished.emit()

    def _choose_first(self) -> None:
        if self.grid.first().isValid():
            self.grid.choose(self.grid.first())
            self.search.clear()

    def _choose_favourite(self, slot: int) -> None:
        self._choose(self._toolbox.favourites[slot])

    def _set_layer(self) -> None:
        self._toolbox.set_layer(self.layer.currentData())
        self.finished.emit()

    def _set_round(self) -> None:
        self._toolbox.set_round(self.round.currentData())
        self.finished.emit()

    def _open_category(self) -> None:
        self.search.clear()
        self._refill()

    def _follow_scenario(self) -> None:
        if self._document and self._document.value.face is not self._images.face:
            self._images.face = self._document.value.face
            self._toolbox.set_face(self._images.face)
            self._refill()
        if self._document and self._document.value.undead != self._images.undead:
            self._images.undead = self._document.value.undead
            self._images.drawn.emit()
            self.grid.update_tips()

    def _refill(self) -> None:
        """A search looks in every category."""
        search, category = self.search.text().strip(), palette_items.CATEGORIES[self.categories.checkedId()]
        groups = palette_items.grouped(
            self._images.face, search, self.landscape.currentData(), self.box.currentData()
        )
        shown = {group: stamps for group, stamps in groups.items() if search or group.category == category}
        self.grid.fill(shown)
        self.nothing.setVisible(not shown)

    def _show_toolbox(self) -> None:
        toolbox = self._toolbox
        self.grid.set_stamp(toolbox.stamp.plain if toolbox.tool.uses_stamp else None)
        self.round.setVisible(toolbox.tool.uses_stamp and can_arrive(toolbox.stamp))
        self.round.setCurrentIndex(toolbox.timing.round if toolbox.timing else 0)
        theme.set_look(self.round, "changed" if toolbox.timing else "")
        self._layer_caption.setText(tr("Move and copy") if toolbox.tool.selects else tr("Erase"))
        self.layer.setCurrentText(tr(toolbox.layer))
        for widget in (self._layer_caption, self.layer):
            widget.setVisible(toolbox.tool.layered)


def _choice(name: str, entries: Mapping[str, object], anything: str = "") -> QComboBox:
    box = combo_box(name, {anything: None, **entries} if anything else entries)
    box.setMinimumContentsLength(6)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def _category_button(name: str, chosen: bool) -> QToolButton:
    button = QToolButton()
    button.setText(name)
    button.setAccessibleName(name)
    button.setCheckable(True)
    button.setChecked(chosen)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    button.setMinimumWidth(button.fontMetrics().horizontalAdvance(name) + 8)
    return button
