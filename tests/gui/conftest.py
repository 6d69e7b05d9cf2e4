import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from deadfront.gui import background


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


class User:
    """Reads each message box, and presses the next button in `answers`. With none left, it presses Escape."""

    def __init__(self):
        self.answers = []
        self.read = []

    def look(self):
        box = QApplication.activeModalWidget()
        if isinstance(box, QMessageBox):
            self.read.append(box.text())
            buttons = {button.text().replace("&", ""): button for button in box.buttons()}
            if self.answers:
                buttons.get(self.answers.pop(0), box.escapeButton()).click()
            else:
                box.close()


@pytest.fixture
def user():
    user, timer = User(), QTimer()
    timer.timeout.connect(user.look)
    timer.start(5)
    yield user
    timer.stop()
