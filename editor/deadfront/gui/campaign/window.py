"""The campaign window."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QWidget

from deadfront.formats.campaign import load_battle
from deadfront.formats.errors import FileError
from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.campaign.view import CampaignView
from deadfront.gui.commands.actions import ActionCollection
from deadfront.gui.commands.command import REDO_KEYS, Command
from deadfront.gui.documents import file_dialogs, locations
from deadfront.gui.documents.file_status_bar import FileStatusBar
from deadfront.gui.documents.recovery import Draft
from deadfront.gui.documents.saver import FileSaver
from deadfront.gui.widgets import dialogs
from deadfront.gui.widgets.layouts import column
from deadfront.gui.widgets.windows import fit_to_screen, set_title
from deadfront.i18n import tr
from deadfront.scenario import campaign as campaigns
from deadfront.scenario.campaign import MAX_BATTLES, Campaign
from deadfront.scenario.campaign_roll import changed_set_up
from deadfront.scenario.model import Scenario

Key = QKeySequence.StandardKey

_DEFAULT_SIZE = QSize(1300, 680)
_TOOLS = (("new", "open", "save"), ("undo", "redo"), ("add", "edit", "booklet"))


class CampaignHost(Protocol):
    """What opens files for the window: scenarios in the editor, and other campaigns."""

    def open(self, paths: Iterable[Path]) -> None: ...
    def new_campaign(self) -> None: ...


class CampaignWindow(QMainWindow):
    closed = Signal()

    def __init__(
        self, document: CampaignDocument, host: CampaignHost, recovered: Draft | None = None
    ) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.document, self._host = document, host
        self._saver = FileSaver(self, self.statusBar().showMessage)
        self.setCentralWidget(body := QWidget())
        self.file_status = FileStatusBar(document, recovered, body)
        self.view = CampaignView(document, self._print_set_up)
        column(self.file_status, (self.view, 1), on=body, spacing=0)
        self.commands = ActionCollection(self)
        self.commands.add([*self._file_commands(), *self._edit_commands()])
        self._build_bars()
        document.setParent(self)
        for signal in (
            document.committed,
            document.undo_stack.indexChanged,
            self.view.battles.currentRowChanged,
        ):
            signal.connect(self._refresh)
        self.view.battles.itemDoubleClicked.connect(self._edit_battle)
        self._refresh()
        self.view.setFocus()
        fit_to_screen(self, _DEFAULT_SIZE)

    def add_scenarios(self, paths: Sequence[Path]) -> None:
        campaign, battles, errors = self.document.value, [], []
        room = MAX_BATTLES - len(campaign.battles)
        for path in paths[:room]:
            try:
                battles.append(load_battle(path))
            except FileError as error:
                errors.append(str(error))
        if paths[room:]:
            errors.append(tr("A campaign holds at most {most:battle/battles}.", most=MAX_BATTLES))
        self.document.apply(tr("Add scenarios"), campaigns.add_battles(campaign, battles))
        if battles:
            self.view.battles.setCurrentRow(len(campaign.battles))
        if errors:
            dialogs.warn(self, tr("Not every scenario was added."), "\n".join(errors))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._saver.may_close(self.document))
        if event.isAccepted():
            self.file_status.shut_down()
            self.closed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.document.reload_battles()
        super().changeEvent(event)

    def _file_commands(self) -> list[Command]:
        save, save_as = (partial(way, self.document) for way in (self._saver.save, self._saver.save_as))
        menu = "file"
        return [
            Command("new", tr("New Campaign"), self._host.new_campaign, menu, "begin", Key.New, "new"),
            Command("open", tr("Open Campaign…"), self._open, menu, "begin", Key.Open, "open"),
            Command("save", tr("Save"), save, menu, "save", Key.Save, "save"),
            Command("save-as", tr("Save As…"), save_as, menu, "save", "Ctrl+Shift+S"),
            Command("booklet", tr("Print Booklet…"), self._print_booklet, menu, "print", Key.Print, "print",
                    enabled=self._has_battle),
            Command("set-up", tr("Print Changed Set-up…"), self._print_set_up, menu, "print",
                    enabled=lambda: self.view.ready),
            Command("close", tr("Close"), self.close, menu, "close", ("Ctrl+W", Key.Close)),
        ]  # fmt: skip

    def _edit_commands(self) -> list[Command]:
        stack, menu = self.document.undo_stack, "edit"
        return [
            Command("undo", tr("Undo"), stack.undo, menu, "past", Key.Undo, "undo", enabled=stack.canUndo),
            Command("redo", tr("Redo"), stack.redo, menu, "past", REDO_KEYS, "redo", enabled=stack.canRedo),
            Command("add", tr("Add Scenarios…"), self._choose_scenarios, menu, "order", "Ctrl+Shift+A",
                    "add"),
            Command("edit", tr("Edit Battle"), self._edit_battle, menu, "order", "Ctrl+B", "brush",
                    tr("Open the chosen scenario in the editor"), self._has_battle),
            Command("replace", tr("Replace Battle…"), self._replace, menu, "order",
                    enabled=self._has_battle),
            Command("remove", tr("Remove Battle"), self._remove, menu, "order", (), "remove",
                    enabled=self._has_battle),
            Command("up", tr("Move Earlier"), partial(self._move, -1), menu, "order", "Alt+Up", "up",
                    enabled=self._movable(-1)),
            Command("down", tr("Move Later"), partial(self._move, 1), menu, "order", "Alt+Down", "down",
                    enabled=self._movable(1)),
        ]  # fmt: skip

    def _build_bars(self) -> None:
        for menu in self.commands.menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())
        bar = self.addToolBar(tr("Campaign"))
        bar.setMovable(False)
        self.commands.fill_bar(bar, _TOOLS, with_text=_TOOLS[-1])
        self.view.battle_tools.addActions([self.commands[name] for name in ("add", "remove", "up", "down")])
        self.view.battle_tools.setIconSize(QSize(16, 16))

    def _refresh(self) -> None:
        set_title(self, self.document.title, tr("Campaign"), self.document.unsaved)
        self.commands.refresh()

    def _has_battle(self) -> bool:
        return self.view.current >= 0

    def _movable(self, step: int) -> Callable[[], bool]:
        return lambda: campaigns.can_swap(self.document.value, self.view.current, self.view.current + step)

    def _move(self, step: int) -> None:
        index = self.view.current
        self.document.apply(
            tr("Move battle"), campaigns.swap_battles(self.document.value, index, index + step)
        )
        self.view.battles.setCurrentRow(index + step)

    def _remove(self) -> None:
        self.document.apply(
            tr("Remove battle"), campaigns.remove_battle(self.document.value, self.view.current)
        )

    def _replace(self) -> None:
        paths = file_dialogs.choose_files(self, tr("Replace Battle"), file_dialogs.SCENARIOS, self._folder())
        for path in paths[:1]:
            try:
                campaign = campaigns.replace_battle(self.document.value, self.view.current, load_battle(path))
            except FileError as error:
                dialogs.warn(self, tr("The battle was not replaced."), str(error))
            else:
                self.document.apply(tr("Replace battle"), campaign)

    def _edit_battle(self) -> None:
        self._host.open([self.document.value.battles[self.view.current].path])

    def _choose_scenarios(self) -> None:
        self.add_scenarios(
            file_dialogs.choose_files(self, tr("Add Scenarios"), file_dialogs.SCENARIOS, self._folder())
        )

    def _open(self) -> None:
        self._host.open(
            file_dialogs.choose_files(self, tr("Open Campaign"), file_dialogs.CAMPAIGNS, self._folder())
        )

    def _folder(self) -> Path:
        return locations.suggested_path_for(self.document).parent

    def _print_booklet(self) -> None:
        self._print(self.document.value.scenarios, self.document.value)

    def _print_set_up(self) -> None:
        campaign = self.document.value
        self._print([changed_set_up(campaign.battles[self.view.current].scenario, campaign.roll)], None)

    def _print(self, scenarios: list[Scenario], campaign: Campaign | None) -> None:
        from deadfront.gui.printing.dialog import PrintDialog

        dialog = PrintDialog(scenarios, self, campaign=campaign, folder=self._folder())
        if dialogs.run_dialog(dialog) and dialog.saved_to:
            self.statusBar().showMessage(tr("Saved {path}", path=dialog.saved_to))
