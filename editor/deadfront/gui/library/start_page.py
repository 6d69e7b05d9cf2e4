"""The start page: ways to begin on the left, and the library on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QPixmap, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QListWidgetItem, QWidget

from deadfront.draw.previews import app_icon_image
from deadfront.gui.documents import locations
from deadfront.gui.documents.file_io import file_signature
from deadfront.gui.library.browser import LibraryBrowser, Lister
from deadfront.gui.library.entries import listing
from deadfront.gui.look import icons
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.item_views import list_widget
from deadfront.gui.widgets.layouts import column, row
from deadfront.i18n import N_, tr

_OURS, _RECENT, _FIRST_FOLDER = range(3)
_FOLDER = Qt.ItemDataRole.UserRole
_START_COMMANDS = (
    ("new", N_("New Scenario…"), "new"),
    ("open", N_("Open a File…"), "open"),
    ("browse", N_("Browse a Folder…"), "folder"),
    ("convert-folder", N_("Add Zombies to a Folder…"), "zombie"),
    ("tutorial", N_("Five-Minute Tutorial"), "help"),
)


class StartPage(QWidget):
    def __init__(
        self, open_files: Callable[[list[Path]], object], run_command: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.sources = list_widget(tr("Library"), "flat")
        self.sources.addItem(QListWidgetItem(icons.icon("hex"), tr("Our scenarios")))
        self.sources.addItem(QListWidgetItem(icons.icon("recent"), tr("Recent files")))
        for folder in locations.recent(locations.RECENT_FOLDERS):
            self.sources.addItem(_folder_item(folder))
        self.sources.setCurrentRow(_RECENT if locations.recent(locations.RECENT_FILES) else _OURS)
        self.sources.currentRowChanged.connect(self._show_source)
        self.forget = QAction(tr("Remove Folder from List"), self.sources, enabled=False)
        self.forget.setShortcut(QKeySequence.StandardKey.Delete)
        self.forget.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.forget.triggered.connect(self._forget)
        self.sources.addAction(self.forget)
        self.sources.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.browser = LibraryBrowser()
        self.browser.card_view.chosen.connect(lambda path: open_files([path]))
        row(self._side(run_command), (self.browser, 1), on=self, spacing=0)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.browser.search.setFocus)
        self._show_source()

    def browse(self, folder: Path) -> None:
        locations.remember(locations.RECENT_FOLDERS, folder)
        listed = [self.sources.item(row).data(_FOLDER) for row in range(self.sources.count())]
        if str(folder) not in listed:
            self.sources.insertItem(_FIRST_FOLDER, _folder_item(folder))
        self.sources.setCurrentRow(listed.index(str(folder)) if str(folder) in listed else _FIRST_FOLDER)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # files may have been saved since it was last seen
            self.browser.read_again(self._lister())
            self.browser.search.setFocus()

    def _side(self, run_command: Callable[[str], object]) -> QFrame:
        side = QFrame()
        side.setProperty("look", "side")
        emblem = QLabel()
        picture = app_icon_image(round(44 * self.devicePixelRatio()))
        picture.setDevicePixelRatio(self.devicePixelRatio())
        emblem.setPixmap(QPixmap.fromImage(picture))
        name = row(emblem, (plain.label("Deadfront", "title"), 1))  # not translated
        about = plain.label(
            tr("Design, check and print Memoir '44 battles in which the dead walk."), "muted", True
        )
        buttons = []
        for command_id, title, icon in _START_COMMANDS:
            first = command_id == "new"
            button = plain.button(tr(title), partial(run_command, command_id), "primary" if first else "")
            button.setIcon(icons.icon(icon, "on_accent" if first else "text"))
            buttons.append(button)
        library = plain.label(tr("Library"), "heading"), (self.sources, 1)
        column(name, about, 10, *buttons, 14, *library, on=side, margins=(16, 18, 16, 8), spacing=6)
        side.setFixedWidth(max(256, side.minimumSizeHint().width()))
        return side

    def _show_source(self) -> None:
        row = self.sources.currentRow()
        self.forget.setEnabled(row >= _FIRST_FOLDER)
        if_empty = (
            tr("Files that you open will be here.") if row == _RECENT else tr("There is no scenario here.")
        )
        self.browser.clear_filters()
        self.browser.show_files(self.sources.currentItem().text(), self._lister(), if_empty)

    def _lister(self) -> Lister:
        if self.sources.currentRow() == _RECENT:
            recent = locations.recent(locations.RECENT_FILES)
            return lambda: list(filter(file_signature, recent))
        folder = self.sources.currentItem().data(_FOLDER)
        return partial(listing, Path(folder) if folder else locations.package_folder("scenarios"))

    def _forget(self) -> None:
        row = self.sources.currentRow()
        self.sources.setCurrentRow(_OURS)
        locations.forget(locations.RECENT_FOLDERS, Path(self.sources.takeItem(row).data(_FOLDER)))


def _folder_item(folder: Path) -> QListWidgetItem:
    item = QListWidgetItem(icons.icon("folder"), folder.name or str(folder))
    item.setData(_FOLDER, str(folder))
    item.setToolTip(plain.tooltip(str(folder)))
    return item
