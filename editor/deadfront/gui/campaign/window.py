"""The campaign window, and the ways to open and close one."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMainWindow, QToolButton, QWidget

from deadfront.formats.campaign import SUFFIX, load_battle, load_campaign
from deadfront.formats.errors import FileError
from deadfront.gui import plain
from deadfront.gui.actions import Actions
from deadfront.gui.campaign import drafts
from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.campaign.filing import Filing
from deadfront.gui.campaign.view import CampaignView
from deadfront.gui.commands import Command
from deadfront.gui.filing import places
from deadfront.gui.filing.recovery import Draft
from deadfront.scenario import campaign as campaigns
from deadfront.scenario.campaign import MOST_BATTLES, Campaign
from deadfront.scenario.model import Scenario
from deadfront.scenario.roll import changed_set_up

Key = QKeySequence.StandardKey
_SCENARIOS = "Scenarios (*.z44 *.m44 *.json);;All files (*)"


class CampaignWindow(QMainWindow):
    def __init__(self, owner: QWidget, document: CampaignDocument, draft: Draft | None = None) -> None:
        super().__init__(owner)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._owner, self.document = owner, document
        document.setParent(self)
        self.filing = Filing(self, document, draft or drafts.new_draft())
        self.view = CampaignView(document, self._print_set_up)
        self.setCentralWidget(self.view)
        self.commands = Actions(self)
        self.commands.add([*self._file_commands(), *self._edit_commands()])
        self._build_bars()
        document.changed.connect(self._refresh)
        self.view.battles.currentRowChanged.connect(self._refresh)
        self._refresh()
        self.view.setFocus()
        self.resize(QSize(1300, 680).boundedTo(self.screen().availableSize()))

    def add_scenarios(self, paths: Sequence[Path]) -> None:
        campaign, battles, faults = self.document.campaign, [], []
        room = MOST_BATTLES - len(campaign.battles)
        for path in paths[:room]:
            try:
                battles.append(load_battle(path))
            except FileError as error:
                faults.append(str(error))
        if paths[room:]:
            faults.append(f"A campaign holds at most {MOST_BATTLES} battles.")
        self.document.apply(campaigns.add_battles(campaign, battles))
        if battles:
            self.view.battles.setCurrentRow(len(campaign.battles))
        if faults:
            plain.warn(self, "Not every scenario was added.", "\n".join(faults))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.filing.may_close())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.document.reload_battles()
        super().changeEvent(event)

    def _file_commands(self) -> list[Command]:
        file, view = partial(Command, menu="File"), self.view
        return [
            file("new", "New Campaign", lambda: open_campaign(self._owner), shortcut=Key.New, icon="new"),
            file("open", "Open Campaign…", self._open, shortcut=Key.Open, icon="open"),
            file("save", "Save", self.filing.save, section="save", shortcut=Key.Save, icon="save"),
            file("save-as", "Save As…", self.filing.save_as, section="save", shortcut="Ctrl+Shift+S"),
            file(
                "booklet",
                "Print Booklet…",
                self._print_booklet,
                section="print",
                shortcut=Key.Print,
                icon="print",
                enabled=self._has_battle,
            ),
            file(
                "set-up",
                "Print Changed Set-up…",
                self._print_set_up,
                section="print",
                enabled=lambda: view.ready,
            ),
            file("close", "Close", self.close, section="close", shortcut="Ctrl+W"),
        ]

    def _edit_commands(self) -> list[Command]:
        edit, document = partial(Command, menu="Edit"), self.document
        order = partial(edit, section="battles")
        return [
            edit(
                "undo",
                "Undo",
                document.undo,
                shortcut=Key.Undo,
                icon="undo",
                enabled=lambda: bool(document.past),
            ),
            edit(
                "redo",
                "Redo",
                document.redo,
                shortcut=Key.Redo,
                icon="redo",
                enabled=lambda: bool(document.future),
            ),
            order("add", "Add Scenarios…", self._choose_scenarios, shortcut="Ctrl+Shift+A", icon="add"),
            order("remove", "Remove Battle", self._remove, icon="remove", enabled=self._has_battle),
            order(
                "up",
                "Move Earlier",
                partial(self._move, -1),
                shortcut="Alt+Up",
                icon="up",
                enabled=self._movable(-1),
            ),
            order(
                "down",
                "Move Later",
                partial(self._move, 1),
                shortcut="Alt+Down",
                icon="down",
                enabled=self._movable(1),
            ),
        ]

    def _build_bars(self) -> None:
        for menu in self.commands.menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())
        bar = self.addToolBar("Campaign")
        bar.setMovable(False)
        for group in (("new", "open", "save"), ("undo", "redo"), ("add", "booklet")):
            if bar.actions():
                bar.addSeparator()
            bar.addActions([self.commands[name] for name in group])
        for name in ("add", "booklet"):
            if isinstance(button := bar.widgetForAction(self.commands[name]), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.view.battle_tools.addActions([self.commands[name] for name in ("add", "remove", "up", "down")])
        self.view.battle_tools.setIconSize(QSize(16, 16))
        bar.setIconSize(QSize(20, 20))

    def _refresh(self) -> None:
        name = " ".join(self.document.campaign.name.split()).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Campaign")
        self.setWindowModified(self.document.unsaved)
        self.commands.refresh()

    def _has_battle(self) -> bool:
        return self.view.current >= 0

    def _movable(self, step: int) -> Callable[[], bool]:
        return lambda: campaigns.can_swap(self.document.campaign, self.view.current, self.view.current + step)

    def _move(self, step: int) -> None:
        index = self.view.current
        self.document.apply(campaigns.swap_battles(self.document.campaign, index, index + step))
        self.view.battles.setCurrentRow(index + step)

    def _remove(self) -> None:
        self.document.apply(campaigns.remove_battle(self.document.campaign, self.view.current))

    def _choose_scenarios(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, "Add Scenarios", str(self.filing.folder), _SCENARIOS)
        self.add_scenarios([Path(name) for name in names])

    def _open(self) -> None:
        kinds = f"Campaigns (*{SUFFIX});;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Open Campaign", str(self.filing.folder), kinds)[0]:
            open_campaign(self._owner, Path(name))

    def _print_booklet(self) -> None:
        self._print(self.document.campaign.scenarios, self.document.campaign)

    def _print_set_up(self) -> None:
        campaign = self.document.campaign
        self._print([changed_set_up(campaign.battles[self.view.current].scenario, campaign.roll)], None)

    def _print(self, scenarios: list[Scenario], campaign: Campaign | None) -> None:
        from deadfront.gui.printing.dialog import PrintDialog

        dialog = PrintDialog(scenarios, self, campaign=campaign, folder=self.filing.folder)
        dialog.exec()
        dialog.deleteLater()


def open_campaign(
    owner: QWidget, path: Path | None = None, scenarios: Iterable[Path] = ()
) -> CampaignWindow | None:
    """Shows a campaign's file, or with none a new campaign. A file that cannot be read is reported."""
    path = path and path.resolve()
    window = next((each for each in _windows(owner) if path and each.document.path == path), None)
    if window is None:
        document = _read(owner, path) if path else CampaignDocument(Campaign())
        if document is None:
            return None
        if path:
            places.remember(places.RECENT_FILES, path)
        window = CampaignWindow(owner, document)
    window.show()
    window.raise_()
    window.activateWindow()
    window.add_scenarios(list(scenarios))
    return window


def recover_campaigns(owner: QWidget) -> None:
    """Opens the drafts that a crash left behind, as unsaved campaigns."""
    for draft in drafts.abandoned():
        if document := _read(owner, draft.path):
            document.path, document.saved = None, Campaign()
            window = CampaignWindow(owner, document, draft)
            window.filing.proposal = drafts.home_of(draft)
            window.statusBar().showMessage("This campaign was recovered after a crash. Save it to keep it.")
            window.show()
        else:
            draft.set_aside()


def close_campaigns(owner: QWidget) -> bool:
    """False if the user chose to keep one open."""
    return all(window.close() for window in _windows(owner))


def _windows(owner: QWidget) -> list[CampaignWindow]:
    return [window for window in owner.findChildren(CampaignWindow) if window.isVisible()]


def _read(owner: QWidget, path: Path) -> CampaignDocument | None:
    found: list[Path | None] = []

    def relocate(missing: Path) -> Path | None:
        if found and found[-1] is None:
            return None  # the user has given up
        # Scenarios tend to move together.
        nearby = (each.with_name(missing.name) for each in found if each)
        found.append(next(filter(Path.is_file, nearby), None) or _find(owner, missing))
        return found[-1]

    try:
        document = CampaignDocument(load_campaign(path, relocate), path)
    except FileError as error:
        plain.warn(owner, "The campaign cannot be opened.", str(error))
        return None
    if found:
        document.saved = Campaign()  # the file still has the old paths
    return document


def _find(owner: QWidget, missing: Path) -> Path | None:
    if not plain.ask(owner, f"The scenario {missing.name} is missing.", f"It was at {missing}.", "Find It…"):
        return None
    name = QFileDialog.getOpenFileName(owner, f"Find {missing.name}", str(places.usual_folder()), _SCENARIOS)[
        0
    ]
    return Path(name) if name else None
