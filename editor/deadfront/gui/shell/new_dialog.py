"""Choosing a blank board."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QDialog, QGridLayout, QLayout, QRadioButton, QToolButton, QWidget

from deadfront.board.layout import BOARDS, Face
from deadfront.draw.board import thumbnail
from deadfront.gui.scheduling import background
from deadfront.gui.widgets import dialogs, plain
from deadfront.gui.widgets.date_picker import DEFAULT_DATE, DatePicker
from deadfront.gui.widgets.inputs import line_edit
from deadfront.gui.widgets.layouts import STRETCH, column, row
from deadfront.i18n import N_, language, tr
from deadfront.pieces.values import Side
from deadfront.scenario.edits import update_text
from deadfront.scenario.model import MAX_LINE, Scenario
from deadfront.scenario.solo import against_the_dead

_PICTURE = QSize(128, 84)
_DATE_WIDTH = 220
_PLAYERS = {
    N_("Two sides"): None,
    N_("Allies against the dead"): Side.ALLIES,
    N_("Axis against the dead"): Side.AXIS,
}


class NewScenarioDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Scenario"))
        self.title = line_edit(tr("Title"), tr("Untitled"), MAX_LINE)
        self.date = DatePicker(tr("Date"), DEFAULT_DATE)
        facts = QGridLayout()
        facts.setColumnStretch(0, 1)
        self.date.setFixedWidth(_DATE_WIDTH)
        for number, (name, field) in enumerate(((tr("Title"), self.title), (tr("Date"), self.date))):
            facts.addWidget(plain.label(name, "heading"), 0, number)
            facts.addWidget(field, 1, number, Qt.AlignmentFlag.AlignTop)
        self._samples: dict[QToolButton, Scenario] = {}
        self.sizes, self.faces = QButtonGroup(self), QButtonGroup(self)
        sizes = self._choice(
            self.sizes, tr("Board"), {board.label: Scenario(board) for board in BOARDS.values()}
        )
        faces = self._choice(self.faces, tr("Landscape"), {face.label: Scenario(face=face) for face in Face})
        self.players = QButtonGroup(self)
        for number, name in enumerate(_PLAYERS):
            self.players.addButton(QRadioButton(tr(name)), number)
        self.players.button(0).setChecked(True)
        players = column(
            plain.label(tr("Players"), "heading"), row(*self.players.buttons(), STRETCH, spacing=18)
        )
        buttons, create = dialogs.button_box(self, tr("Create"))
        self.date.changed.connect(lambda: create.setEnabled(self.date.day is not None))
        layout = column(
            facts, sizes, faces, players, 6, buttons, on=self, margins=(20, 16, 20, 16), spacing=10
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The pictures take longer than all the rest, so they follow it."""
        samples, self._samples = self._samples, {}
        if samples:
            ratio = self.devicePixelRatio()
            pictures = ((button, thumbnail(sample, _PICTURE, ratio)) for button, sample in samples.items())
            background.Job(
                self, lambda: pictures, lambda drawn: drawn[0].setIcon(QPixmap.fromImage(drawn[1]))
            )

    def scenario(self) -> Scenario:
        board, face = list(BOARDS.values())[self.sizes.checkedId()], list(Face)[self.faces.checkedId()]
        blank = Scenario(board, face, start=self.date.day, first=Side.ALLIES)
        blank = update_text(blank, language(), title=self.title.text().strip())
        living = list(_PLAYERS.values())[self.players.checkedId()]
        return against_the_dead(blank, living) if living else blank

    def _choice(self, group: QButtonGroup, heading: str, samples: dict[str, Scenario]) -> QLayout:
        blank = QPixmap(_PICTURE)
        blank.fill(Qt.GlobalColor.transparent)
        for number, (name, sample) in enumerate(samples.items()):
            button = QToolButton()
            button.setText(name)
            button.setCheckable(True)
            button.setChecked(number == 0)
            button.setIconSize(_PICTURE)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setIcon(blank)
            self._samples[button] = sample
            group.addButton(button, number)
        return column(plain.label(heading, "heading"), row(*group.buttons(), STRETCH))
