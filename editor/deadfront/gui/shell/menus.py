"""The main window's commands, in the order of its menus. Those of the board are in `canvas/commands.py`."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from deadfront.gui.canvas import commands as canvas
from deadfront.gui.commands.actions import ActionCollection
from deadfront.gui.commands.command import REDO_KEYS, Command, MenuSection
from deadfront.gui.documents import file_dialogs, locations
from deadfront.gui.documents.document import Document
from deadfront.gui.documents.saver import FileSaver
from deadfront.gui.look import icons, language, theme
from deadfront.gui.printing import export
from deadfront.gui.shell import handlers
from deadfront.gui.shell.docks import LazyDock
from deadfront.gui.shell.opener import FileOpener
from deadfront.gui.shell.tabs import DocumentTabs
from deadfront.gui.widgets import plain
from deadfront.i18n import pgettext, tr

Key = QKeySequence.StandardKey


def fill_menus(
    actions: ActionCollection,
    tabs: DocumentTabs,
    opener: FileOpener,
    saver: FileSaver,
    change_language: Callable[[str], None],
) -> None:
    actions.add(_file(tabs, opener, saver) + _edit(tabs) + canvas.commands(tabs.toolbox, tabs.view))
    actions.add(_view(tabs, change_language) + _help(tabs, actions))
    recent = QMenu(tr("Open Recent"), tabs.window())
    recent.aboutToShow.connect(lambda: _fill_recent(recent, opener))
    actions.menus["file"].insertMenu(actions["browse"], recent)
    actions.menus["view/language"].setTitle(language.menu_title())
    actions.menus["view/language"].setIcon(icons.icon("globe"))
    actions.menus["edit"].aboutToShow.connect(lambda: _name_undo_steps(actions, tabs.document()))


def _on_tabs(tabs: DocumentTabs, menu: str, name: str) -> MenuSection[DocumentTabs]:
    return MenuSection(menu, name, lambda: tabs)


def _on_document(tabs: DocumentTabs, menu: str, name: str) -> MenuSection[Document]:
    return MenuSection(menu, name, tabs.document, Document.finish_edits)


def _file(tabs: DocumentTabs, opener: FileOpener, saver: FileSaver) -> list[Command]:
    opening, quitting = (_on_tabs(tabs, "file", name).command for name in ("open", "close"))
    saving, output, closing = (_on_document(tabs, "file", name).command for name in ("save", "out", "close"))
    exporting = _on_document(tabs, "file/export", "out").command
    return [
        opening("new", tr("New Scenario…"), handlers.new_scenario, Key.New, "new"),
        opening("new-campaign", tr("New Campaign…"), lambda _: opener.new_campaign(), (), "flag",
                tr("Put scenarios in a row")),
        opening("open", tr("Open…"), lambda _: opener.choose(), Key.Open, "open"),
        opening("browse", tr("Browse a Folder…"), handlers.browse, "Ctrl+Shift+O", "folder",
                tr("See a folder of scenarios as thumbnails, in the library")),
        saving("save", tr("Save"), saver.save, Key.Save, "save"),
        saving("save-as", tr("Save As…"), saver.save_as, "Ctrl+Shift+S"),
        *(
            exporting(f"export-{kind}", f"{tr(file_dialogs.KINDS[kind])} (.{kind})…",
                      partial(export.export, tabs.window(), tabs.message_ready.emit, kind),
                      "Ctrl+E" if kind == "pdf" else ())
            for kind in export.SUFFIXES
        ),
        output("print", tr("Print…"), partial(handlers.print_sheets, tabs), Key.Print, "print",
               tr("Preview the sheet, counters or life-size map; print it or save a PDF")),
        closing("close", tr("Close Tab"), lambda _: tabs.close_tab(tabs.tab_bar.currentIndex()),
                ("Ctrl+W", Key.Close)),
        quitting("quit", tr("Quit"), lambda _: tabs.window().close(), "Ctrl+Q"),
    ]  # fmt: skip


def _edit(tabs: DocumentTabs) -> list[Command]:
    undo, redo = MenuSection("edit", "undo", tabs.view).command, _on_document(tabs, "edit", "undo").command
    adding, rules = (_on_document(tabs, "zombies", name).command for name in ("add", "rules"))
    folder, playing = (_on_tabs(tabs, "zombies", name).command for name in ("add", "play"))
    return [
        undo("undo", tr("Undo"), handlers.undo, Key.Undo, "undo",
             enabled=lambda view: view.document.undo_stack.canUndo()),
        redo("redo", tr("Redo"), lambda document: document.undo_stack.redo(), REDO_KEYS, "redo",
             enabled=lambda document: document.undo_stack.canRedo()),
        adding("add-zombies", tr("Add Zombies…"), partial(handlers.add_zombies, tabs), "Ctrl+U", "zombie",
               tr("Raise the undead in this battle, wherever the rules allow")),
        folder("convert-folder", tr("Add Zombies to a Folder…"), handlers.convert_folder,
               tip=tr("Convert many files at once")),
        rules("fix-all", tr("Fix All Problems"), partial(handlers.fix_problems, tabs), "Ctrl+Shift+F", "good",
              tr("Apply every safe fix, as one undo step")),
        playing("test-game", tr("Test Game…"), handlers.play_game, "F5", "play",
                tr("Play this scenario yourself, or resume the game that you left")),
    ]  # fmt: skip


def _view(tabs: DocumentTabs, change_language: Callable[[str], None]) -> list[Command]:
    panels, layout = (_on_document(tabs, "view/panels", name).command for name in ("window", "layout"))
    docks, find = tabs.dock_area, _on_document(tabs, "tools", "find").command
    switching = _on_tabs(tabs, "view", "tabs").command

    def panel(dock: LazyDock) -> Command:
        return panels(f"show-{dock.spec.id}", dock.spec.title, lambda _: dock.toggle(), dock.spec.shortcut)

    def look(choice: str) -> Command:
        names = {"system": pgettext("theme", "System"), "light": tr("Light"), "dark": tr("Dark")}
        return Command(f"theme-{choice}", names[choice], partial(theme.set_choice, choice), "view/theme",
                       "window", checked=lambda: theme.saved_choice() == choice)  # fmt: skip

    def speak(choice: str) -> Command:
        return Command(f"language-{choice}", language.name_of(choice), partial(change_language, choice),
                       "view/language", "window",
                       checked=lambda: language.saved_choice() == choice)  # fmt: skip

    return [
        find("find-piece", tr("Find a Piece"), lambda _: handlers.find_piece(tabs), "/", "search"),
        *map(panel, docks.docks.values()),
        panels("show-board", tr("Board"), lambda _: tabs.focus_board(), "F6",
               tip=tr("Put the keyboard back on the board")),
        layout("board-only", tr("Hide or Show All"), lambda _: docks.toggle_panels(), "F11",
               tip=tr("Give the board the whole window, or bring the panels back")),
        layout("reset-layout", tr("Reset Layout"), lambda _: docks.reset_layout()),
        *map(look, theme.CHOICES),
        *map(speak, language.CHOICES),
        switching("start", tr("Start Page"), lambda _: tabs.show_page(None), "Ctrl+L", "home",
                  tr("See the library")),
        switching("next-tab", tr("Next Tab"), lambda _: tabs.cycle(1), ("Ctrl+PgDown", Key.NextChild)),
        switching("previous-tab", tr("Previous Tab"), lambda _: tabs.cycle(-1),
                  ("Ctrl+PgUp", Key.PreviousChild)),
    ]  # fmt: skip


def _help(tabs: DocumentTabs, actions: ActionCollection) -> list[Command]:
    pages, others = (MenuSection("help", name, tabs.window).command for name in ("pages", "others"))
    return [
        pages("manual", tr("Manual"), partial(handlers.manual, "README.md"),
              ("F1", Key.HelpContents), "help"),
        pages("tutorial", tr("Five-Minute Tutorial"), partial(handlers.manual, "tutorial.md")),
        pages("rules", tr("Rules Reference"), partial(handlers.manual, "rules.md")),
        others("find-command", tr("Find a Command…"), partial(handlers.search_commands, actions),
               ("Ctrl+K", "Ctrl+Shift+P"), "search"),
        others("about", tr("About Deadfront"), handlers.about),
    ]  # fmt: skip


def _fill_recent(menu: QMenu, opener: FileOpener) -> None:
    menu.clear()
    for path in locations.recent(locations.RECENT_FILES):
        action = menu.addAction(plain.caption(f"{path.name}  –  {path.parent.name}"))
        action.setStatusTip(str(path))
        action.triggered.connect(partial(lambda path, *_: opener.open([path]), path))
    if menu.isEmpty():
        menu.addAction(tr("Nothing yet")).setEnabled(False)


def _name_undo_steps(actions: ActionCollection, document: Document | None) -> None:
    undo, redo = (document.undo_stack.undoText(), document.undo_stack.redoText()) if document else ("", "")
    actions["undo"].setText(plain.caption(tr("Undo {step}", step=undo) if undo else tr("Undo")))
    actions["redo"].setText(plain.caption(tr("Redo {step}", step=redo) if redo else tr("Redo")))
