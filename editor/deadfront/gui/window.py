"""The main window, which holds the parts together. The panels are built after its first frame."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from deadfront.gui import storage
from deadfront.gui.widgets.number_row import NumberRowFilter
from deadfront.gui.windows import fit_to_screen

if TYPE_CHECKING:
    from deadfront.gui.library.page import StartPage

_USUAL_SIZE = QSize(1440, 900)
_SLOW_IMPORTS = ("networkx", "shapely", "deadfront.gui.status", "deadfront.gui.playtest.gauge")
_MILLISECONDS_A_MESSAGE = 6000


class MainWindow(QMainWindow):
    shown = Signal()  # the editor's first frame
    ready = Signal()  # every part is built

    def __init__(self) -> None:
        super().__init__()
        self._faults: list[str] = []
        self._furniture_due = False
        self._restore_geometry()

    def launch(self, paths: Sequence[Path]) -> None:
        self._build()
        self._restore_panels()
        self._faults = self.opener.recover() + self.opener.open_quietly(paths)
        self.desk.turn()
        self._add_commands()
        self.desk.focus_board()
        self._furniture_due = True
        self.show()
        self.opener.raise_campaigns()

    def _build(self) -> None:
        from deadfront.gui.actions import Actions
        from deadfront.gui.desk import Desk
        from deadfront.gui.drops import Drops
        from deadfront.gui.filing.opening import Opener
        from deadfront.gui.filing.saving import Saver

        self.saver = Saver(self, self.say)
        self.desk = Desk(self._start_page, self.saver.may_close)
        self.opener = Opener(self.desk, self.browse)
        self.drops = Drops(self, self.opener.open)
        self.table = Actions(self)
        NumberRowFilter(self)
        self.setCentralWidget(self.desk)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setFixedHeight(self.fontMetrics().height() + 12)
        self.desk.turned.connect(self._retitle)
        self.desk.touched.connect(self._retitle)

    def say(self, message: str) -> None:
        self.statusBar().showMessage(message, _MILLISECONDS_A_MESSAGE)

    def browse(self, folder: Path) -> None:
        self.desk.show_page(None)
        self.desk.turn()
        cast("StartPage", self.desk.start).browse(folder)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._furniture_due:
            self._furniture_due = False
            QTimer.singleShot(0, self, self._furnish)

    def closeEvent(self, event: QCloseEvent) -> None:
        agreed = self.opener.close_campaigns() and self.desk.close_all()
        event.setAccepted(agreed)
        if agreed:
            settings = storage.settings()
            settings.setValue("window/geometry", self.saveGeometry())
            settings.setValue("window/panels", self.desk.workbench.state())
            settings.setValue("window/toolbox", self.desk.toolbox.state())

    def _start_page(self) -> QWidget:
        from deadfront.gui.library.page import StartPage

        return StartPage(self.opener.open, lambda command_id: self.table[command_id].trigger())

    def _restore_geometry(self) -> None:
        geometry = storage.settings().value("window/geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            fit_to_screen(self, _USUAL_SIZE)

    def _restore_panels(self) -> None:
        settings = storage.settings()
        if isinstance(panels := settings.value("window/panels"), QByteArray):
            self.desk.workbench.restore(panels)
        self.desk.toolbox.restore(str(settings.value("window/toolbox")))

    def _add_commands(self) -> None:
        from deadfront.gui.command_table import fill_menus
        from deadfront.gui.timers import Later

        fill_menus(self)
        self.desk.workbench.fill_tool_bar(self.table)
        refresh = Later(self, 0, self.table.refresh)
        for signal in (self.desk.turned, self.desk.touched, self.desk.toolbox.changed):
            signal.connect(refresh.soon)
        self.desk.turned.connect(self._serve_panels)
        self._serve_panels()

    def _furnish(self) -> None:
        self.shown.emit()
        from PySide6.QtGui import QIcon, QPixmap

        from deadfront.draw.icon import app_icon_image
        from deadfront.gui import background

        QApplication.setWindowIcon(QIcon(QPixmap.fromImage(app_icon_image(128))))
        background.run(
            self, lambda: [import_module(name) for name in _SLOW_IMPORTS], lambda _: self._add_panels()
        )

    def _add_panels(self) -> None:
        from deadfront.gui.playtest.gauge import Gauge
        from deadfront.gui.status import Status

        workbench = self.desk.workbench
        workbench.end_tool_bar(Gauge(self.desk.meter, workbench.docks["balance"].reveal))
        workbench.wake()
        self.status = Status(self.statusBar(), self.desk, workbench.docks["problems"].reveal)
        self.ready.emit()
        self.opener.report(self._faults)

    def _serve_panels(self) -> None:
        self.desk.workbench.set_document(self.desk.document())

    def _retitle(self) -> None:
        from deadfront.gui import plain

        document = self.desk.document()
        plain.retitle(
            self, document.name if document else "", "Deadfront", bool(document and document.unsaved)
        )
