"""The menu for a right-click on a hex."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from deadfront.board.hexes import Hex
from deadfront.gui.canvas.edit_session import EditSession
from deadfront.gui.canvas.operations import EditOperations
from deadfront.gui.look import icons
from deadfront.gui.widgets import plain
from deadfront.i18n import ngettext, tr
from deadfront.pieces.values import Layer
from deadfront.scenario import arrival_edits, clips, edits, placing, turning
from deadfront.scenario.cells import Tile
from deadfront.scenario.edits import Edit

_ROUNDS_OFFERED = 12


class HexMenu(QMenu):
    def __init__(self, parent: QWidget, session: EditSession, operations: EditOperations, place: Hex) -> None:
        super().__init__(parent)
        self._session, self._operations, self._place = session, operations, place
        self._scenario = session.document.value
        self._cell = self._scenario.at(place)
        selection = session.document.selection
        self.setToolTipsVisible(True)
        if len(selection) > 1:
            self._add(tr("Turn Clockwise"), partial(operations.turn_hexes, selection, -1), "rotate")
            self._add(
                tr("Turn Counter-Clockwise"), partial(operations.turn_hexes, selection, 1), "rotate-back"
            )
        else:
            self._add_roles()
            self._add_timing()
            self._add_pieces()
        self.addSeparator()
        if any(place in self._scenario.cells for place in selection):
            self._add(tr("Cut"), operations.cut, "cut")
            self._add(tr("Copy"), operations.copy, "copy")
            self._add(tr("Duplicate"), operations.duplicate, "duplicate")
        self._add(tr("Paste"), operations.paste, "paste")
        self.addSeparator()
        if len(selection) > 1:
            self._add(tr("Delete"), operations.delete, "delete")
        else:
            self._add_removals()

    def _add(self, title: str, run: Callable[[], object], icon: str = "") -> QAction:
        action = self.addAction(plain.caption(title))
        action.triggered.connect(lambda: run())
        if icon:
            action.setIcon(icons.icon(icon))
        return action

    def _add_edit(self, title: str, edit: Edit, icon: str = "", step: str = "") -> QAction:
        return self._add(title, partial(self._operations.apply, step or title, edit), icon)

    def _add_roles(self) -> None:
        unit = self._cell.unit
        for role in placing.roles_for(self._scenario, unit) if unit else ():
            has_it = unit is not None and unit.role == role.id
            new_role = None if has_it and not role.undead else role.id
            edit = partial(placing.assign_role, place=self._place, role=new_role)
            action = self._add_edit(role.name, edit, step=tr("Change role"))
            action.setCheckable(True)
            action.setChecked(has_it)
            action.setToolTip(plain.tooltip(role.summary))
        self.addSeparator()

    def _add_timing(self) -> None:
        if self._cell.unit:
            later = self.addMenu(tr("Arrive Later"))
            for first in range(1, _ROUNDS_OFFERED + 1):
                edit = partial(arrival_edits.delay, place=self._place, first_round=first)
                run = partial(self._operations.apply, tr("Arrive later"), edit)
                later.addAction(tr("In Round {number}", number=first), run)
        elif self._cell.arrivals:
            self._add_edit(
                tr("Start on the Map"), partial(arrival_edits.start_on_map, place=self._place, index=-1)
            )

    def _add_pieces(self) -> None:
        session, place = self._session, self._place
        for tile in reversed(self._cell.tiles):
            if tile.kind.orientations > 1:
                self._add_edit(tr("Turn {piece}", piece=tile.kind.name), self._turning(tile), "rotate")
        if sample := arrival_edits.sample(self._cell):
            self._add(tr("Paint with This"), partial(session.toolbox.set_sample, *sample), "eyedropper")
        stretch = partial(placing.fill_region, self._scenario, place)
        self._add(tr("Select This Ground"), lambda: session.document.select(stretch()), "select")
        title = tr("Edit Label") if self._cell.labels else tr("Add Label")
        self._add(title, partial(session.label_requested.emit, place), "label")

    def _turning(self, tile: Tile) -> Edit:
        turned = {tile.kind.layer.value: turning.turned(tile, -1)}
        return lambda scenario: edits.update_cell(scenario, self._place, **turned)

    def _add_removals(self) -> None:
        place, cell = self._place, self._cell
        for piece in reversed(list(cell.pieces())):
            edit: Edit = partial(edits.erase, place=place, layer=piece.layer)
            if piece.layer is Layer.MARKER:
                others = tuple(marker for marker in cell.markers if marker.piece != piece.id)
                edit = partial(edits.update_cell, place=place, markers=others)
            title = {Layer.UNIT: tr("Remove Unit"), Layer.BADGE: tr("Remove Badge")}.get(piece.layer)
            self._add_edit(title or tr("Remove {piece}", piece=piece.name), edit, "delete")
        if cell.arrivals:
            edit = partial(clips.clear, places=[place], parts=("arrivals",))
            self._add_edit(ngettext("Remove Arrival", "Remove Arrivals", len(cell.arrivals)), edit, "delete")
        if cell.labels:
            self._add_edit(
                tr("Remove Label"), partial(clips.clear, places=[place], parts=("labels",)), "delete"
            )
