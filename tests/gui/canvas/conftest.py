import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QApplication

from deadfront.gui.canvas.commands import commands
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.documents.document import Document
from deadfront.scenario.placing import Stamp

LEFT, NO_BUTTON, NO_KEYS = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


class Hand:
    """Works a board as a user does. A spot is a hex's name or a position in the view."""

    def __init__(self, qtbot, scenario, toolbox):
        self.qtbot, self.toolbox, self.document = qtbot, toolbox, Document(scenario)
        self.view = BoardView(self.document, toolbox)
        self.commands = {command.id: command for command in commands(toolbox, lambda: self.view)}
        self.buttons, self.keys = NO_BUTTON, NO_KEYS
        qtbot.addWidget(self.view)
        self.view.resize(640, 440)
        with qtbot.waitActive(self.view):
            self.view.show()
        qtbot.wait(1)

    @property
    def scenario(self):
        return self.document.scenario

    @property
    def steps(self):
        return self.document.undo_stack.index()

    @property
    def selected(self):
        return set(self.scenario.board.names(self.document.selection))

    def marked(self, kind, colour):
        marks = [mark for mark in self.view.marks if isinstance(mark, kind) and mark.colour == colour]
        return {place for mark in marks for place in getattr(mark, "places", None) or [mark.place]}

    def set_stamp(self, piece=None, role=None):
        self.toolbox.set_stamp(Stamp(piece, role))

    def run(self, *command_ids):
        for command_id in command_ids:
            assert self.commands[command_id].enabled()
            self.commands[command_id].run()

    def position(self, spot):
        return spot if isinstance(spot, QPointF) else self.view.position_of(self.scenario.board.find(spot))

    def move(self, *spots):
        for spot in spots:
            self._send(QEvent.Type.MouseMove, spot, NO_BUTTON)

    def press(self, spot, button=LEFT):
        self.move(spot)
        self.buttons |= button
        self._send(QEvent.Type.MouseButtonPress, spot, button)

    def release(self, spot, button=LEFT):
        self.buttons &= ~button
        self._send(QEvent.Type.MouseButtonRelease, spot, button)

    def drag(self, *spots, button=LEFT, keys=NO_KEYS):
        self.keys = keys
        self.press(spots[0], button)
        self.move(*spots[1:])
        self.release(spots[-1], button)
        self.keys = NO_KEYS

    click = drag

    def type(self, *keys):
        for key in keys:
            self.qtbot.keyClick(QApplication.focusWidget() or self.view, getattr(Qt.Key, f"Key_{key}"))

    def _send(self, kind, spot, button):
        position = self.position(spot)
        on_screen = self.view.mapToGlobal(position)
        QApplication.sendEvent(
            self.view, QMouseEvent(kind, position, on_screen, button, self.buttons, self.keys)
        )


@pytest.fixture
def edit(qtbot):
    """Call it with a scenario for a Hand on its board. Boards share a toolbox, as in a window."""
    toolbox, hands = Toolbox(), []

    def open_board(scenario):
        hands.append(Hand(qtbot, scenario, toolbox))
        return hands[-1]

    yield open_board
    QGuiApplication.clipboard().clear()
