"""The commands that act on the board: tools, the clipboard, the Board menu, zooming and overlays."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QKeySequence

from deadfront.board.layout import BOARDS, Board, Face
from deadfront.gui.canvas.overlays import OVERLAYS, Overlay
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.tools import TOOLS, Tool
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.commands.command import Command, MenuSection
from deadfront.i18n import tr

Key = QKeySequence.StandardKey
_DELETE_KEYS = ("Del", "Backspace")  # not translated
Sections = Callable[[str, str], MenuSection[BoardView]]


def commands(toolbox: Toolbox, current_view: Callable[[], BoardView | None]) -> list[Command]:
    section: Sections = partial(MenuSection, target=current_view)
    return [*_tools(section, toolbox), *_edits(section), *_board(section), *_view(section, toolbox)]


def _tools(section: Sections, toolbox: Toolbox) -> Iterator[Command]:
    def tool(tool: Tool) -> Command:
        name = "select" if tool.selects else "paths" if tool.draws else "paint"
        return section("tools", name)._replace(prepare=BoardView.setFocus).command(
            f"tool-{tool.id}", tr(tool.name), lambda _: toolbox.set_tool(tool.id), tool.key, tool.id,
            tr(tool.hint), checked=lambda _: toolbox.tool is tool,
        )  # fmt: skip

    def favourite(key: int) -> Command:
        return section("", "")._replace(prepare=BoardView.setFocus).command(
            f"favourite-{key}", str(key), lambda _: toolbox.set_stamp(toolbox.favourites[key - 1]),
            str(key),
        )  # fmt: skip

    yield from map(tool, TOOLS.values())
    yield from map(favourite, range(1, len(toolbox.favourites) + 1))


def _edits(section: Sections) -> list[Command]:
    clipboard, turn, select = (section("edit", name).command for name in ("clipboard", "turn", "select"))
    return [
        clipboard("cut", tr("Cut"), lambda view: view.operations.cut(), Key.Cut, "cut"),
        clipboard("copy", tr("Copy"), lambda view: view.operations.copy(), Key.Copy, "copy"),
        clipboard("paste", tr("Paste"), lambda view: view.operations.paste(), Key.Paste, "paste"),
        clipboard("duplicate", tr("Duplicate"), lambda view: view.operations.duplicate(), "Ctrl+D",
                  "duplicate"),
        clipboard("delete", tr("Delete"), lambda view: view.operations.delete(), _DELETE_KEYS, "delete"),
        turn("rotate", tr("Turn Clockwise"), lambda view: view.operations.turn(-1), "R", "rotate"),
        turn("rotate-back", tr("Turn Counter-Clockwise"), lambda view: view.operations.turn(1),
             "Shift+R", "rotate-back"),
        select("select-all", tr("Select All"), lambda view: view.operations.select_all(), Key.SelectAll),
        select("select-none", tr("Select None"), lambda view: view.document.select(()), "Ctrl+Shift+A"),
    ]  # fmt: skip


def _board(section: Sections) -> list[Command]:
    def size(board: Board) -> Command:
        return section("board", "size").command(
            f"size-{board.size}", tr("{size} Board", size=board.label),
            lambda view: view.operations.resize(board),
            checked=lambda view: view.document.scenario.board is board,
        )  # fmt: skip

    def face(face: Face) -> Command:
        return section("board", "face").command(
            f"face-{face}", tr("{face} Face", face=face.label),
            lambda view: view.operations.change_face(face, view),
            checked=lambda view: view.document.scenario.face is face,
        )  # fmt: skip

    turn = section("board", "turn").command
    return [
        *map(size, BOARDS.values()),
        *map(face, Face),
        turn("mirror", tr("Mirror Left to Right"), lambda view: view.operations.mirror(), icon="mirror"),
        turn("swap-sides", tr("Swap the Sides"), lambda view: view.operations.swap_sides(), icon="swap",
             tip=tr("Turn the board round, so that the top player sits at the bottom")),
    ]  # fmt: skip


def _view(section: Sections, toolbox: Toolbox) -> list[Command]:
    def overlay(overlay: Overlay) -> Command:
        return section("view", "overlays").command(
            overlay.id, tr(overlay.name), partial(_toggle_overlay, toolbox, overlay.id),
            overlay.key, overlay.id, tr(overlay.tip), checked=lambda _: overlay.id in toolbox.overlays,
        )  # fmt: skip

    zoom = section("view", "zoom").command
    return [
        zoom("zoom-in", tr("Zoom In"), BoardView.zoom_in, (Key.ZoomIn, "Ctrl+="), "zoom-in"),
        # A French keyboard has its minus on the 6.
        zoom("zoom-out", tr("Zoom Out"), BoardView.zoom_out, (Key.ZoomOut, "Ctrl+)"), "zoom-out"),
        zoom("zoom-fit", tr("Whole Board"), BoardView.zoom_to_fit, "Ctrl+0", "zoom-fit"),
        *map(overlay, OVERLAYS.values()),
    ]


def _toggle_overlay(toolbox: Toolbox, overlay_id: str, view: BoardView) -> None:
    on = overlay_id not in toolbox.overlays
    toolbox.set_overlay(overlay_id, on)
    if on and overlay_id == "sight" and view.document.selection.isdisjoint(view.document.scenario.units):
        view.show_message(
            tr("Select a unit, or point at one, to see what it can see and the dice that it rolls.")
        )
