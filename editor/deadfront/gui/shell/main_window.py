"""The main window, which holds the parts together. The panels are built after its first frame."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from deadfront import i18n
from deadfront.gui import storage
from deadfront.gui.commands.actions import ActionCollection
from deadfront.gui.documents.saver import FileSaver
from deadfront.gui.look import language
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.shell.file_drops import FileDropFilter
from deadfront.gui.shell.handlers import take_over_game
from deadfront.gui.shell.menus import fill_menus
from deadfront.gui.shell.opener import FileOpener
from deadfront.gui.shell.tabs import DocumentTabs
from deadfront.gui.widgets.number_row import NumberRowFilter
from deadfront.gui.widgets.windows import bring_forward, fit_to_screen, set_title

if TYPE_CHECKING:
    from deadfront.gui.library.start_page import StartPage

_DEFAULT_SIZE = QSize(1440, 900)
_PANEL_MODULES = (
    "deadfront.gui.shell.status_bar",
    "deadfront.rules.checker",
    "deadfront.gui.playtest.meter_button",
)
_SLOW_LIBRARIES = ("networkx", "shapely")  # no panel waits for them, but some edits would
_MILLISECONDS_A_MESSAGE = 6000


class MainWindow(QMainWindow):
    shown = Signal()  # the editor's first frame
    ready = Signal()  # every part is built
    replaced = Signal(object)  # by this new window, in another language

    def __init__(self) -> None:
        super().__init__()
        self._errors: list[str] = []
        self._first_frame_due = False
        self._restore_geometry()
        self.saver = FileSaver(self, self.show_message)
        self.tabs = DocumentTabs(self._start_page, self.saver.may_close)
        self.opener = FileOpener(self.tabs)
        self.drops = FileDropFilter(self, self.opener.open)
        self.commands = ActionCollection(self)
        NumberRowFilter(self)
        self.setCentralWidget(self.tabs)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setFixedHeight(self.fontMetrics().height() + 12)
        self.tabs.current_changed.connect(self._update_title)
        self.tabs.modified.connect(self._update_title)
        self.tabs.message_ready.connect(self.show_message)

    def launch(self, paths: Sequence[Path]) -> None:
        self._restore_panels()
        self._errors = self.opener.recover() + self.opener.open_quietly(paths)
        self.tabs.show_current()
        self._add_commands()
        self.tabs.focus_board()
        self._first_frame_due = True
        self.show()
        for window in self.opener.campaign_windows:
            bring_forward(window)

    def change_language(self, choice: str) -> None:
        """A new window takes over the scenarios, with their undo steps, and opens the campaigns again."""
        if language.code_for(choice) == i18n.language():
            language.set_choice(choice)
            return
        campaigns = [window.document for window in self.opener.campaign_windows]
        if not self.opener.close_campaigns():
            return
        for child in self.findChildren(QWidget):
            if child.isWindow():  # a test game saves itself
                child.close()
        self._save_layout()
        language.set_choice(choice)
        window = MainWindow()
        self.tabs.hand_over(window.tabs)
        window.launch([campaign.path for campaign in campaigns if campaign.path])
        self.hide()
        self.deleteLater()
        self.replaced.emit(window)

    def show_message(self, message: str) -> None:
        self.statusBar().showMessage(message, _MILLISECONDS_A_MESSAGE)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._first_frame_due:
            self._first_frame_due = False
            QTimer.singleShot(0, self, self._after_first_frame)

    def closeEvent(self, event: QCloseEvent) -> None:
        confirmed = self.opener.close_campaigns() and self.tabs.close_all()
        event.setAccepted(confirmed)
        if confirmed:
            self._save_layout()

    def _save_layout(self) -> None:
        settings = storage.settings()
        settings.setValue("window/geometry", self.saveGeometry())
        settings.setValue("window/panels", self.tabs.dock_area.state())
        settings.setValue("window/toolbox", self.tabs.toolbox.state())

    def _start_page(self) -> "StartPage":
        from deadfront.gui.library.start_page import StartPage

        return StartPage(self.opener.open, lambda command_id: self.commands[command_id].trigger())

    def _restore_geometry(self) -> None:
        geometry = storage.settings().value("window/geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            fit_to_screen(self, _DEFAULT_SIZE)

    def _restore_panels(self) -> None:
        settings = storage.settings()
        if isinstance(panels := settings.value("window/panels"), QByteArray):
            self.tabs.dock_area.restore(panels)
        self.tabs.toolbox.restore(str(settings.value("window/toolbox")))

    def _add_commands(self) -> None:
        fill_menus(self.commands, self.tabs, self.opener, self.saver, self.change_language)
        self.tabs.dock_area.fill_tool_bar(self.commands)
        refresh = DelayTimer(self, 0, self.commands.refresh)
        for signal in (self.tabs.current_changed, self.tabs.modified, self.tabs.toolbox.changed):
            signal.connect(refresh.throttle)
        self.tabs.current_changed.connect(self._update_panels)
        self._update_panels()

    def _after_first_frame(self) -> None:
        self.shown.emit()

        from deadfront.draw.previews import app_icon_image

        QApplication.setWindowIcon(QIcon(QPixmap.fromImage(app_icon_image(128))))
        self._load(_PANEL_MODULES, self._add_panels)

    def _load(self, modules: Sequence[str], then: Callable[[], object]) -> None:
        background.run(self, lambda: [import_module(name) for name in modules], lambda _: then())

    def _add_panels(self) -> None:
        from deadfront.gui.playtest.meter_button import MeterButton
        from deadfront.gui.shell.status_bar import StatusWidgets

        dock_area = self.tabs.dock_area
        dock_area.append_to_tool_bar(MeterButton(self.tabs.meter, dock_area.docks["balance"].reveal))
        dock_area.enable_loading()
        self.tabs.meter.game_taken_over.connect(partial(take_over_game, self.tabs))
        self.status = StatusWidgets(self.statusBar(), self.tabs, dock_area.docks["problems"].reveal)
        self._load(_SLOW_LIBRARIES, self.ready.emit)
        self.opener.report(self._errors)

    def _update_panels(self) -> None:
        self.tabs.dock_area.set_document(self.tabs.document())

    def _update_title(self) -> None:
        document = self.tabs.document()
        name, unsaved = (document.name, document.unsaved) if document else ("", False)
        set_title(self, name, "Deadfront", unsaved)  # not translated
