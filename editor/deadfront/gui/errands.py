"""Commands that open a dialog or take a moment. Each imports what it needs only when it is run."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from deadfront.gui import background, plain
from deadfront.gui.actions import Actions
from deadfront.gui.desk import Desk
from deadfront.gui.document import Document
from deadfront.gui.filing import places
from deadfront.gui.windows import agreed
from deadfront.rules.checker import fix_all
from deadfront.scenario.edits import update_text
from deadfront.scenario.model import Scenario
from deadfront.wording import counted


def new_scenario(desk: Desk) -> None:
    from deadfront.gui.new_dialog import NewDialog

    dialog = NewDialog(desk)
    if agreed(dialog):
        desk.add(Document(dialog.scenario()))


def browse(window: QWidget, show_folder: Callable[[Path], object]) -> None:
    if folder := places.choose_folder(window, "Browse a Folder"):
        show_folder(folder)


def print_sheets(desk: Desk, say: Callable[[str], object], document: Document) -> None:
    from deadfront.gui.printing.dialog import PrintDialog

    folder = places.proposal_for(document).parent
    dialog = PrintDialog([document.settled], desk, estimate=desk.meter.estimate, folder=folder)
    if agreed(dialog) and dialog.saved_to:
        say(f"Saved {dialog.saved_to}")


def add_zombies(desk: Desk, document: Document) -> None:
    from deadfront.gui.zombies.dialog import AddZombiesDialog

    scenario = document.settled
    if document.path and scenario.title == Scenario().title:  # the new one would have no name to go by
        scenario = update_text(scenario, scenario.language(), title=document.path.stem)
    dialog = AddZombiesDialog(scenario, desk.meter.playtester, desk)
    if agreed(dialog) and dialog.conversion:
        proposal = None
        if original := document.home.proposal or document.path:
            proposal = original.with_name(f"{original.stem.removesuffix('-zombies')}-zombies.z44")
        document.fork("Add Zombies", dialog.conversion.scenario, proposal)


def convert_folder(window: QWidget, show_folder: Callable[[Path], object]) -> None:
    from deadfront.gui.zombies.folder import FolderDialog

    if folder := places.choose_folder(window, "Add Zombies to a Folder"):
        dialog = FolderDialog(folder, window)
        if agreed(dialog):
            show_folder(dialog.target)


def fix_problems(document: Document, say: Callable[[str], object]) -> None:
    scenario = document.settled
    mended, fixes = background.wait_for(lambda: fix_all(scenario))
    document.apply("Fix All Problems", mended)
    say(f"Fixed {counted(len(fixes), 'problem')}." if fixes else "Nothing here has an automatic fix.")


def find_piece(desk: Desk) -> None:
    from deadfront.gui.palette.panel import PalettePanel

    dock = desk.workbench.docks["pieces"]
    dock.reveal()
    if isinstance(dock.panel, PalettePanel):
        dock.panel.focus_search()


def search_commands(window: QWidget, actions: Actions) -> None:
    from deadfront.gui.command_search import CommandSearch

    CommandSearch(actions, window).show()


def manual(window: QWidget, page: str) -> None:
    from deadfront.gui.manual import Manual

    reader = window.findChild(Manual) or Manual(places.package_folder("docs"), window)
    reader.open_at(page, window)


def about(window: QWidget) -> None:
    from importlib.metadata import version

    plain.tell(
        window,
        f"Deadfront {version('deadfront')}",
        "An editor, checker and playtester for Memoir '44 scenarios with zombie house rules.\n\n"
        "This is a fan tool with no tie to Days of Wonder, the publisher of Memoir '44. "
        "Its art and texts are its own, and you need the game to play.\n\n"
        "Made with Qt for Python, under the LGPL.",
    )
