"""What the commands of `menus.py` do, if it takes more than a line. Dialogs are imported on first use."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from deadfront.gui.canvas.view import BoardView
from deadfront.gui.commands.actions import ActionCollection
from deadfront.gui.documents import file_dialogs, locations
from deadfront.gui.documents.document import Document
from deadfront.gui.scheduling import background
from deadfront.gui.shell.tabs import DocumentTabs
from deadfront.gui.widgets import dialogs
from deadfront.i18n import ngettext, tr
from deadfront.scenario.edits import update_text
from deadfront.scenario.model import Scenario


def new_scenario(tabs: DocumentTabs) -> None:
    from deadfront.gui.shell.new_dialog import NewScenarioDialog

    dialog = NewScenarioDialog(tabs)
    if dialogs.run_dialog(dialog):
        tabs.add(Document(dialog.scenario()))


def browse(tabs: DocumentTabs) -> None:
    if folder := file_dialogs.choose_folder(tabs, tr("Browse a Folder")):
        tabs.browse(folder)


def print_sheets(tabs: DocumentTabs, document: Document) -> None:
    from deadfront.gui.printing.dialog import PrintDialog

    folder = locations.suggested_path_for(document).parent
    dialog = PrintDialog([document.value], tabs, estimate=tabs.meter.estimate, folder=folder)
    if dialogs.run_dialog(dialog) and dialog.saved_to:
        tabs.message_ready.emit(tr("Saved {path}", path=dialog.saved_to))


def undo(view: BoardView) -> None:
    """In the middle of a gesture, it takes back only the gesture."""
    if _form_field_takes(QKeySequence.StandardKey.Undo):
        return
    busy = view.session.busy
    view.cancel()
    if not busy:
        view.document.undo_stack.undo()


def _form_field_takes(key: QKeySequence.StandardKey) -> bool:
    """Offers the key to the field in use, as Qt does: half a date is there, and not on the undo stack."""
    from deadfront.gui.forms.row import RowEditor

    field = editor = QApplication.focusWidget()
    while editor and not isinstance(editor, RowEditor):
        editor = editor.parentWidget()
    if not (field and editor):
        return False
    keys = QKeySequence(key)[0]  # type: ignore[index]
    offer, press = (
        QKeyEvent(kind, keys.key(), keys.keyboardModifiers())
        for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
    )
    offer.ignore()
    QApplication.sendEvent(field, offer)
    return offer.isAccepted() and QApplication.sendEvent(field, press)


def add_zombies(tabs: DocumentTabs, document: Document) -> None:
    from deadfront.gui.zombies.dialog import AddZombiesDialog

    scenario = document.value
    if document.path and scenario.title == Scenario().title:  # the new one would have no name to go by
        scenario = update_text(scenario, scenario.language(), title=document.path.stem)
    dialog = AddZombiesDialog(scenario, tabs.meter.playtester, tabs)
    if dialogs.run_dialog(dialog) and dialog.conversion:
        suggested_path = None
        if original := document.file_state.suggested_path or document.path:
            suggested_path = original.with_name(f"{original.stem.removesuffix('-zombies')}-zombies.z44")
        document.apply_as_new(tr("Add Zombies"), dialog.conversion.scenario, suggested_path)


def convert_folder(tabs: DocumentTabs) -> None:
    from deadfront.gui.zombies.folder_dialog import ConvertFolderDialog

    if folder := file_dialogs.choose_folder(tabs, tr("Add Zombies to a Folder")):
        dialog = ConvertFolderDialog(folder, tabs)
        if dialogs.run_dialog(dialog):
            tabs.browse(dialog.target)


def fix_problems(tabs: DocumentTabs, document: Document) -> None:
    from deadfront.rules.checker import fix_all

    scenario = document.value
    mended, fixes = background.wait_for(lambda: fix_all(scenario))
    document.apply(tr("Fix All Problems"), mended)
    tabs.message_ready.emit(
        ngettext("Fixed {n} problem.", "Fixed {n} problems.", len(fixes))
        if fixes
        else tr("Nothing here has an automatic fix.")
    )


def play_game(tabs: DocumentTabs) -> None:
    from deadfront.gui.game.start import start_game

    if document := tabs.document():
        document.finish_edits()
    start_game(tabs.meter.playtester, document.value if document else None, tabs.window())


def take_over_game(tabs: DocumentTabs, scenario: Scenario, number: int, step: int) -> None:
    from deadfront.gui.game.start import take_over

    take_over(tabs.meter.playtester, scenario, number, step, tabs.window())


def find_piece(tabs: DocumentTabs) -> None:
    from deadfront.gui.palette.panel import PalettePanel

    dock = tabs.dock_area.docks["pieces"]
    dock.reveal()
    if isinstance(dock.panel, PalettePanel):
        dock.panel.focus_search()


def search_commands(actions: ActionCollection, window: QWidget) -> None:
    from deadfront.gui.commands.search import CommandSearch

    CommandSearch(actions, window).show()


def manual(page: str, window: QWidget) -> None:
    from deadfront.gui.help.manual import ManualDialog

    reader = window.findChild(ManualDialog) or ManualDialog(locations.package_folder("docs"), window)
    reader.open_at(page, window)


def about(window: QWidget) -> None:
    from importlib.metadata import version

    dialogs.inform(
        window,
        f"Deadfront {version('deadfront')}",  # not translated
        tr(
            "An editor, checker and playtester for Memoir '44 scenarios with zombie house rules.\n\n"
            "This is a fan tool with no tie to Days of Wonder, the publisher of Memoir '44. "
            "Its art and texts are its own, and you need the game to play.\n\n"
            "Made with Qt for Python, under the LGPL."
        ),
    )
