"""The board's rows of the window's table of commands."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QKeySequence

from deadfront.board.layout import BOARDS, Board, Face
from deadfront.gui.canvas.overlays import OVERLAYS
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.tools import TOOLS
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.commands import Command, Keys

CurrentView = Callable[[], BoardView | None]
_KEYS = QKeySequence.StandardKey


def commands(toolbox: Toolbox, current_view: CurrentView) -> list[Command]:
    table = _Table(toolbox, current_view)
    return [*table.tools(), *table.edits(), *table.board(), *table.views()]


class _Table:
    def __init__(self, toolbox: Toolbox, current_view: CurrentView) -> None:
        self._toolbox, self._view = toolbox, current_view

    def tools(self) -> Iterator[Command]:
        toolbox = self._toolbox
        for tool in TOOLS.values():
            section = "select" if tool.selects else "paths" if tool.draws else "paint"
            row = self._row(
                f"tool-{tool.id}", tool.name, partial(self._use, tool.id), "Tools", section, tool.key
            )
            yield row._replace(icon=tool.id, tip=tool.hint, checked=partial(self._using, tool.id))
        for slot in range(len(toolbox.favourites)):
            run = partial(self._hold, slot)
            yield self._row(
                f"favourite-{slot + 1}", f"Favourite Piece {slot + 1}", run, "", "", str(slot + 1)
            )

    def edits(self) -> Iterator[Command]:
        rows: list[tuple[str, str, Callable[[BoardView], object], str, Keys]] = [
            ("cut", "Cut", lambda view: view.operations.cut(), "clipboard", _KEYS.Cut),
            ("copy", "Copy", lambda view: view.operations.copy(), "clipboard", _KEYS.Copy),
            ("paste", "Paste", lambda view: view.operations.paste(), "clipboard", _KEYS.Paste),
            ("duplicate", "Duplicate", lambda view: view.operations.duplicate(), "clipboard", "Ctrl+D"),
            ("delete", "Delete", lambda view: view.operations.delete(), "clipboard", ("Del", "Backspace")),
            ("rotate", "Turn Clockwise", lambda view: view.operations.turn(-1), "turn", "R"),
            (
                "rotate-back",
                "Turn Counter-Clockwise",
                lambda view: view.operations.turn(1),
                "turn",
                "Shift+R",
            ),
        ]
        for name, title, run, section, key in rows:
            yield self._row(name, title, run, "Edit", section, key)._replace(icon=name)
        select = partial(self._row, menu="Edit", section="select")
        yield select(
            "select-all", "Select All", lambda view: view.operations.select_all(), key=_KEYS.SelectAll
        )
        yield select("select-none", "Select None", lambda view: view.document.select(()), key="Ctrl+Shift+A")

    def board(self) -> Iterator[Command]:
        for board in BOARDS.values():
            title = f"{board.size.title()} Board"
            row = self._row(f"size-{board.size}", title, partial(_resize, board), "Board", "size")
            yield row._replace(checked=partial(self._has, "board", board))
        for face in Face:
            row = self._row(
                f"face-{face}", f"{face.title()} Face", partial(_change_face, face), "Board", "face"
            )
            yield row._replace(checked=partial(self._has, "face", face))
        row = self._row(
            "mirror", "Mirror Left to Right", lambda view: view.operations.mirror(), "Board", "turn"
        )
        yield row._replace(icon="mirror")
        row = self._row(
            "swap-sides", "Swap the Sides", lambda view: view.operations.swap_sides(), "Board", "turn"
        )
        yield row._replace(icon="swap", tip="Turn the board round, so that the top player sits at the bottom")

    def views(self) -> Iterator[Command]:
        rows: list[tuple[str, str, Callable[[BoardView], object], Keys]] = [
            ("zoom-in", "Zoom In", BoardView.zoom_in, (_KEYS.ZoomIn, "Ctrl+=")),
            ("zoom-out", "Zoom Out", BoardView.zoom_out, (_KEYS.ZoomOut, "Ctrl+)")),  # for French keyboards
            ("zoom-fit", "Whole Board", BoardView.zoom_to_fit, ("Ctrl+0",)),
        ]
        for name, title, run, keys in rows:
            yield self._row(name, title, run, "View", "zoom", keys)._replace(icon=name, enabled=self._showing)
        for overlay in OVERLAYS.values():
            row = self._row(
                overlay.id, overlay.name, partial(self._flip, overlay.id), "View", "overlays", overlay.key
            )
            checked = partial(self._overlaid, overlay.id)
            yield row._replace(icon=overlay.id, tip=overlay.tip, enabled=self._showing, checked=checked)

    def _row(
        self,
        name: str,
        title: str,
        run: Callable[[BoardView], object],
        menu: str,
        section: str,
        key: Keys = (),
    ) -> Command:
        def on_view() -> None:
            if view := self._view():
                run(view)

        return Command(name, title, on_view, menu, section, key, enabled=self._editable)

    def _showing(self) -> bool:
        return self._view() is not None

    def _editable(self) -> bool:
        view = self._view()
        return view is not None and not view.locked

    def _has(self, field: str, value: object) -> bool:
        view = self._view()
        return view is not None and getattr(view.document.scenario, field) is value

    def _using(self, tool_id: str) -> bool:
        return self._toolbox.tool.id == tool_id

    def _overlaid(self, overlay_id: str) -> bool:
        return overlay_id in self._toolbox.overlays

    def _use(self, tool_id: str, view: BoardView) -> None:
        self._toolbox.use(tool_id)
        view.setFocus()

    def _hold(self, slot: int, view: BoardView) -> None:
        self._toolbox.hold(self._toolbox.favourites[slot])
        view.setFocus()

    def _flip(self, overlay_id: str, view: BoardView) -> None:
        on = not self._overlaid(overlay_id)
        self._toolbox.show(overlay_id, on)
        if on and overlay_id == "sight" and view.document.selection.isdisjoint(view.document.scenario.units):
            view.say("Select a unit, or point at one, to see what it can see and the dice that it rolls.")


def _resize(board: Board, view: BoardView) -> None:
    view.operations.resize(board)


def _change_face(face: Face, view: BoardView) -> None:
    view.operations.change_face(face, view)
