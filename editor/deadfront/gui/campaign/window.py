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
            errors.append(f"A campaign holds at most {MAX_BATTLES} battles.")
        self.document.apply("Add scenarios", campaigns.add_battles(campaign, battles))
        if battles:
            self.view.battles.setCurrentRow(len(campaign.battles))
        if errors:
            dialogs.warn(self, "Not every scenario was added.", "\n".join(errors))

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
        return [
            Command("new", "New Campaign", self._host.new_campaign, "File", "begin", Key.New, "new"),
            Command("open", "Open Campaign…", self._open, "File", "begin", Key.Open, "open"),
            Command("save", "Save", save, "File", "save", Key.Save, "save"),
            Command("save-as", "Save As…", save_as, "File", "save", "Ctrl+Shift+S"),
            Command("booklet", "Print Booklet…", self._print_booklet, "File", "print", Key.Print, "print",
                    enabled=self._has_battle),
            Command("set-up", "Print Changed Set-up…", self._print_set_up, "File", "print",
                    enabled=lambda: self.view.ready),
            Command("close", "Close", self.close, "File", "close", ("Ctrl+W", Key.Close)),
        ]  # fmt: skip

    def _edit_commands(self) -> list[Command]:
        stack = self.document.undo_stack
        return [
            Command("undo", "Undo", stack.undo, "Edit", "past", Key.Undo, "undo", enabled=stack.canUndo),
            Command("redo", "Redo", stack.redo, "Edit", "past", REDO_KEYS, "redo", enabled=stack.canRedo),
            Command("add", "Add Scenarios…", self._choose_scenarios, "Edit", "order", "Ctrl+Shift+A", "add"),
            Command("edit", "Edit Battle", self._edit_battle, "Edit", "order", "Ctrl+B", "brush",
                    "Open the chosen scenario in the editor", self._has_battle),
            Command("replace", "Replace Battle…", self._replace, "Edit", "order", enabled=self._has_battle),
            Command("remove", "Remove Battle", self._remove, "Edit", "order", (), "remove",
                    enabled=self._has_battle),
            Command("up", "Move Earlier", partial(self._move, -1), "Edit", "order", "Alt+Up", "up",
                    enabled=self._movable(-1)),
            Command("down", "Move Later", partial(self._move, 1), "Edit", "order", "Alt+Down", "down",
                    enabled=self._movable(1)),
        ]  # fmt: skip

    def _build_bars(self) -> None:
        for menu in self.commands.menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())
        bar = self.addToolBar("Campaign")
        bar.setMovable(False)
        self.commands.fill_bar(bar, _TOOLS, with_text=_TOOLS[-1])
        self.view.battle_tools.addActions([self.commands[name] for name in ("add", "remove", "up", "down")])
        self.view.battle_tools.setIconSize(QSize(16, 16))

    def _refresh(self) -> None:
        set_title(self, self.document.title, "Campaign", self.document.unsaved)
        self.commands.refresh()

    def _has_battle(self) -> bool:
        return self.view.current >= 0

    def _movable(self, step: int) -> Callable[[], bool]:
        return lambda: campaigns.can_swap(self.document.value, self.view.current, self.view.current + step)

    def _move(self, step: int) -> None:
        index = self.view.current
        self.document.apply("Move battle", campaigns.swap_battles(self.document.value, index, index + step))
        self.view.battles.setCurrentRow(index + step)

    def _remove(self) -> None:
        self.document.apply("Remove battle", campaigns.remove_battle(self.document.value, self.view.current))

    def _replace(self) -> None:
        for path in file_dialogs.choose_files(self, "Replace Battle", file_dialogs.SCENARIOS, self._folder())[
            :1
        ]:
            try:
                campaign = campaigns.replace_battle(self.document.value, self.view.current, load_battle(path))
            except FileError as error:
                dialogs.warn(self, "The battle was not replaced.", str(error))
            else:
                self.document.apply("Replace battle", campaign)

    def _edit_battle(self) -> None:
        self._host.open([self.document.value.battles[self.view.current].path])

    def _choose_scenarios(self) -> None:
        self.add_scenarios(
            file_dialogs.choose_files(self, "Add Scenarios", file_dialogs.SCENARIOS, self._folder())
        )

    def _open(self) -> None:
        self._host.open(
            file_dialogs.choose_files(self, "Open Campaign", file_dialogs.CAMPAIGNS, self._folder())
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
            self.statusBar().showMessage(f"Saved {dialog.saved_to}")
