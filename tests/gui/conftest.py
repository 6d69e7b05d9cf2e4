from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox
from shiboken6 import isValid

from deadfront.formats import files
from deadfront.gui.playtest.messages import TaskReply
from deadfront.gui.scheduling import background
from deadfront.i18n import tr
from deadfront.scenario.edits import update_text
from support import build


@pytest.fixture(autouse=True)
def home(qapp, tmp_path_factory, monkeypatch):
    """Throwaway settings and data, and no thread left behind."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DEADFRONT_HOME", str(folder))
    yield folder
    background.stop_all()
    qapp.processEvents()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def settle(qtbot):
    """Call it to wait until all background work has reported back."""
    return lambda: qtbot.waitUntil(lambda: not background.running(), timeout=60_000)


class FakeConnection(QObject):
    """Stands in for the playtester's process. It keeps the `requests` sent, and replies when told to."""

    reported = Signal(object)
    lost = Signal()

    def open(self):
        self.requests, self.closed = [], False

    def send(self, request):
        self.requests.append(request)

    def close(self):
        self.closed = True

    def asked(self, task):
        return [request for request in self.requests if request.task is task]

    def report(self, request, kind, value=None):
        self.reported.emit(TaskReply(request.number, kind, value))


@pytest.fixture(autouse=True)
def fake_worker(monkeypatch):
    monkeypatch.setattr("deadfront.gui.playtest.playtester.WorkerConnection", FakeConnection)


class User:
    """Answers dialogs as they appear, and cancels one that there is no answer left for.

    `answers` are the buttons to press in message boxes, whose texts are kept in `read`. `files` are the paths
    to type into file dialogs, whose proposals are kept in `offered`. `steps` take any other dialog, again and
    again until they close it.
    """

    def __init__(self):
        self.answers, self.read, self.files, self.offered, self.steps = [], [], [], [], []
        self._accepting = False

    def look(self):
        if self._accepting:  # on Windows, the next look can come before a timer of no length
            return
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox):
            self.read.append(dialog.text())
            buttons = {button.text().replace("&", ""): button for button in dialog.buttons()}
            if self.answers:
                buttons.get(self.answers.pop(0), dialog.escapeButton()).click()
            else:
                dialog.close()
        elif isinstance(dialog, QFileDialog):
            self.offered += map(Path, dialog.selectedFiles())
            if self.files:
                dialog.findChild(QLineEdit).setText(str(self.files.pop(0)))
                self._accepting = True
                QTimer.singleShot(0, dialog, lambda: self._accept(dialog))  # it may ask whether to replace
            else:
                dialog.reject()
        elif dialog and self.steps:
            self.steps[0](dialog)
            if not dialog.isVisible():
                self.steps.pop(0)

    def _accept(self, dialog):
        self._accepting = False
        dialog.accept()


@pytest.fixture
def user():
    user, timer = User(), QTimer()
    timer.timeout.connect(user.look)
    timer.start(5)
    yield user
    timer.stop()


@pytest.fixture
def launch(qtbot, qapp, user):
    """Call it with paths for the editor's window, fully built."""
    from deadfront.gui.shell.main_window import MainWindow

    windows = []

    def launch(*paths):
        window = MainWindow()
        windows.append(window)
        with qtbot.waitSignal(window.ready, timeout=60_000):
            window.launch(paths)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    yield launch
    for window in filter(isValid, windows):  # a change of language replaces one
        user.answers = [tr("Don't Save")] * 9
        window.close()
        window.deleteLater()


@pytest.fixture
def battle(tmp_path):
    """A file with a small battle that can take German zombies."""
    path = tmp_path / "battle.z44"
    scenario = build(G7="german-infantry", D7="german-infantry", G2="us-infantry", H6="forest")
    files.save(update_text(scenario, "en", title="The Orchard"), path)
    return path
