"""Everything that the window can be asked to do, in the order of its menus."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from deadfront.gui import errands, plain, theme
from deadfront.gui.canvas import commands as canvas
from deadfront.gui.commands import REDO_KEYS, Command, Keys
from deadfront.gui.desk import Desk
from deadfront.gui.document import Document
from deadfront.gui.filing import exporting, places
from deadfront.gui.workbench import Dock

if TYPE_CHECKING:
    from deadfront.gui.window import MainWindow

Key = QKeySequence.StandardKey


def fill_menus(window: "MainWindow") -> None:
    table = window.table
    table.add(_file_commands(window) + _edit_commands(window))
    table.add(canvas.commands(window.desk.toolbox, window.desk.view))
    table.add(_view_commands(window) + _help_commands(window))
    recent = QMenu("Open Recent", window)
    recent.aboutToShow.connect(lambda: _fill_recent(recent, window))
    table.menus["File"].insertMenu(table["browse"], recent)
    table.menus["Edit"].aboutToShow.connect(lambda: _name_steps(window))


class _Section(NamedTuple):
    """Makes the rows of one part of a menu."""

    desk: Desk
    menu: str
    name: str

    def row(
        self, name: str, title: str, run: Callable[[], object], keys: Keys = (), icon: str = "", tip: str = ""
    ) -> Command:
        return Command(name, title, run, self.menu, self.name, keys, icon, tip)

    def on_document(
        self, name: str, title: str, work: Callable[[Document], object], keys: Keys = (), icon: str = "",
        tip: str = "", when: Callable[[Document], bool] = bool,
    ) -> Command:  # fmt: skip
        def run() -> None:
            if document := self.desk.document():
                document.finish_edits()
                work(document)

        def enabled() -> bool:
            return (document := self.desk.document()) is not None and when(document)

        return self.row(name, title, run, keys, icon, tip)._replace(enabled=enabled)


def _file_commands(window: "MainWindow") -> list[Command]:
    desk, saver, opener = window.desk, window.saver, window.opener
    begin, keep, output, end = (_Section(desk, "File", name) for name in ("begin", "keep", "output", "end"))
    export = output._replace(menu="File/Export")
    return [
        begin.row("new", "New Scenario…", partial(errands.new_scenario, desk), Key.New, "new"),
        begin.row("new-campaign", "New Campaign…", opener.new_campaign, (), "flag", "Put scenarios in a row"),
        begin.row("open", "Open…", opener.choose, Key.Open, "open"),
        begin.row("browse", "Browse a Folder…", partial(errands.browse, window, window.browse),
                  "Ctrl+Shift+O", "folder", "See a folder of scenarios as thumbnails, in the library"),
        keep.on_document("save", "Save", saver.save, Key.Save, "save"),
        keep.on_document("save-as", "Save As…", saver.save_as, "Ctrl+Shift+S"),
        *(
            export.on_document(f"export-{kind}", f"{places.KINDS[kind]} (.{kind})…",
                               partial(exporting.export, window, window.say, kind),
                               "Ctrl+E" if kind == "pdf" else ())
            for kind in exporting.SUFFIXES
        ),
        output.on_document("print", "Print…", partial(errands.print_sheets, desk, window.say), Key.Print,
                           "print", "Preview the sheet, counters or life-size map; print it or save a PDF"),
        end.on_document("close", "Close Tab", lambda _: desk.close_tab(desk.tabs.currentIndex()),
                        ("Ctrl+W", Key.Close)),
        end.row("quit", "Quit", window.close, "Ctrl+Q"),
    ]  # fmt: skip


def _edit_commands(window: "MainWindow") -> list[Command]:
    steps = _Section(window.desk, "Edit", "history")
    adding, rules = (_Section(window.desk, "Zombies", name) for name in ("adding", "rules"))
    return [
        Command("undo", "Undo", partial(_undo, window.desk), "Edit", "history", Key.Undo, "undo",
                enabled=lambda: bool((page := window.desk.page()) and page.document.history.canUndo())),
        steps.on_document("redo", "Redo", lambda document: document.history.redo(),
                          REDO_KEYS, "redo",
                          when=lambda document: document.history.canRedo()),
        adding.on_document("add-zombies", "Add Zombies…", partial(errands.add_zombies, window.desk), "Ctrl+U",
                           "zombie", "Raise the undead in this battle, wherever the rules allow"),
        adding.row("convert-folder", "Add Zombies to a Folder…",
                   partial(errands.convert_folder, window, window.browse), tip="Convert many files at once"),
        rules.on_document("fix-all", "Fix All Problems", partial(errands.fix_problems, say=window.say),
                          "Ctrl+Shift+F", "good", "Apply every safe fix, as one undo step"),
    ]  # fmt: skip


def _undo(desk: Desk) -> None:
    """In the middle of a gesture, it is the gesture that the user regrets."""
    if page := desk.page():
        under_way = page.view.editing.under_way
        page.view.cancel()
        if not under_way:
            page.document.history.undo()


def _view_commands(window: "MainWindow") -> list[Command]:
    desk, bench = window.desk, window.desk.workbench
    panels, themes = (_Section(desk, menu, "window") for menu in ("View/Panels", "View/Theme"))
    layout, tabs = panels._replace(name="layout"), _Section(desk, "View", "tabs")

    def panel(dock: Dock) -> Command:
        kind = dock.kind
        return panels.on_document(f"show-{kind.id}", kind.title, lambda _: dock.toggle(), kind.shortcut)

    def look(choice: str) -> Command:
        command = themes.row(f"theme-{choice}", choice.title(), partial(theme.choose, choice))
        return command._replace(checked=lambda: theme.chosen() == choice)

    return [
        _Section(desk, "Tools", "find").on_document("find-piece", "Find a Piece",
                                                    lambda _: errands.find_piece(desk), "/", "search"),
        *map(panel, bench.docks.values()),
        panels.on_document("show-board", "Board", lambda _: desk.focus_board(), "F6",
                           tip="Put the keyboard back on the board"),
        layout.on_document("board-only", "Hide or Show All", lambda _: bench.toggle_panels(), "F11",
                           tip="Give the board the whole window, or bring the panels back"),
        layout.on_document("reset-layout", "Reset Layout", lambda _: bench.reset_layout()),
        *map(look, theme.CHOICES),
        tabs.row("start", "Start Page", lambda: desk.show_page(None), "Ctrl+L", "home", "See the library"),
        tabs.row("next-tab", "Next Tab", lambda: desk.step(1), ("Ctrl+PgDown", Key.NextChild)),
        tabs.row("previous-tab", "Previous Tab", lambda: desk.step(-1), ("Ctrl+PgUp", Key.PreviousChild)),
    ]  # fmt: skip


def _help_commands(window: "MainWindow") -> list[Command]:
    pages, others = (_Section(window.desk, "Help", name) for name in ("pages", "others"))
    turn_to = partial(errands.manual, window)
    return [
        pages.row("manual", "Manual", lambda: turn_to("README.md"), ("F1", Key.HelpContents), "help"),
        pages.row("tutorial", "Five-Minute Tutorial", lambda: turn_to("tutorial.md")),
        pages.row("rules", "Rules Reference", lambda: turn_to("rules.md")),
        others.row("find-command", "Find a Command…", partial(errands.search_commands, window, window.table),
                   ("Ctrl+K", "Ctrl+Shift+P"), "search"),
        others.row("about", "About Deadfront", partial(errands.about, window)),
    ]  # fmt: skip


def _fill_recent(menu: QMenu, window: "MainWindow") -> None:
    menu.clear()
    for path in places.recent(places.RECENT_FILES):
        action = menu.addAction(plain.caption(f"{path.name}  –  {path.parent.name}"))
        action.setStatusTip(str(path))
        action.triggered.connect(partial(lambda path, *_: window.opener.open([path]), path))
    if menu.isEmpty():
        menu.addAction("Nothing yet").setEnabled(False)


def _name_steps(window: "MainWindow") -> None:
    document = window.desk.document()
    undo, redo = (document.history.undoText(), document.history.redoText()) if document else ("", "")
    window.table["undo"].setText(plain.caption(f"Undo {undo}"))
    window.table["redo"].setText(plain.caption(f"Redo {redo}"))
