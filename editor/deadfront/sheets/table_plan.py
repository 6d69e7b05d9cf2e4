"""A Halloween scenario laid out for a table that is measured in inches, with its points roster."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD, Board
from deadfront.draw.board import paint_board
from deadfront.draw.style import BoardStyle
from deadfront.i18n import pgettext, tr
from deadfront.pieces.house import INCHES_A_HEX
from deadfront.pieces.phrasing import on_a_table
from deadfront.pieces.values import Side
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import semicolons, unit_name
from deadfront.sheets.blocks import NOTE, Blocks
from deadfront.sheets.content import inventory
from deadfront.sheets.content.wording import NO_BREAK, ListEntry, reach, top_down
from deadfront.sheets.flow import Flow, Row
from deadfront.sheets.map_notes import map_notes
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.page import Page
from deadfront.sheets.typeset import INK, draw_text

_RULER = 22.0  # the room for the scales, left of the plan and below it
_GRID = 12  # inches between lines


def needs_table_plan(scenario: Scenario) -> bool:
    return "halloween" in scenario.house_rules or bool(inventory.points_roster(scenario))


def table_plan_pages(scenario: Scenario, title: str, options: PrintOptions) -> list[Page]:
    if not needs_table_plan(scenario):
        return []
    flow = Flow(Page(options.paper, scenario.board is OVERLORD, title))
    wide, column = Blocks(flow.width, options.ink_saver), Blocks(flow.column_width(), options.ink_saver)
    width, depth, a_hex = (on_a_table(length * INCHES_A_HEX) for length in (*plane.extent(scenario.board), 1))
    facts = tr(
        "A table of {width} × {depth}. One hex is {hex}; measure from the bottom left corner.",
        width=width,
        depth=depth,
        hex=a_hex,
    )
    flow.across(wide.masthead(title, tr("Table plan"), facts))
    flow.across([_plan(scenario, options, flow.width, flow.body.height() * 0.6), *map_notes(wide, scenario)])
    if roster := inventory.points_roster(scenario):
        flow.across(wide.section(tr("Points roster"), _roster(wide, scenario, roster)))
    sides = (column.section(side.label, _positions(column, scenario, side)) for side in top_down(scenario))
    flow.in_columns([row for rows in sides for row in rows])
    return flow.pages


def position(board: Board, place: Hex) -> str:
    """Of a hex's centre: across, then up."""
    x, y = plane.centre(place)
    return ", ".join(on_a_table(length * INCHES_A_HEX) for length in (x, plane.extent(board)[1] - y))


def _roster(blocks: Blocks, scenario: Scenario, roster: list[inventory.PricedUnit]) -> list[Row]:
    board, body = scenario.board, []
    for each in roster:
        where = board.name(each.place), position(board, each.place)
        body.append((unit_name(scenario, each.unit), *where, reach(each.role), str(each.points)))
    head = (tr("Unit"), tr("Hex"), tr("Across, up"), pgettext("of a role", "Range"), tr("Points"))
    total = tr("Total") + f" ({inventory.points_by_side(roster).rstrip('.')})"
    points = sum(each.points for each in roster)
    return blocks.table((4, 1, 1.4, 1.6, 1), head, body, total=(total, "", "", "", str(points)))


def _positions(blocks: Blocks, scenario: Scenario, side: Side) -> list[Row]:
    places: dict[str, list[str]] = {}
    for place, unit in scenario.units.items():
        if unit.side is side:
            spot = position(scenario.board, place).replace(" ", NO_BREAK)
            places.setdefault(unit_name(scenario, unit), []).append(spot)
    return blocks.entries(ListEntry(name, semicolons(spots)) for name, spots in places.items())


def _plan(scenario: Scenario, options: PrintOptions, width: float, max_height: float) -> Row:
    across, deep = plane.extent(scenario.board)
    scale = min((width - 1.5 * _RULER) / across, (max_height - _RULER) / deep)
    table = QRectF(0, 0, across * scale, deep * scale)
    style = BoardStyle(ink_saver=options.ink_saver, sections=False, frame=False)

    def paint(painter: QPainter) -> None:
        painter.translate((width - table.width() + _RULER / 2) / 2, 0)
        painter.save()
        painter.scale(scale, scale)
        paint_board(painter, scenario, style, QRectF(0, 0, across, deep))
        painter.restore()
        _paint_rulers(painter, table, scale / INCHES_A_HEX)

    return Row(table.height() + _RULER, paint, gap=12)


def _paint_rulers(painter: QPainter, table: QRectF, inch: float) -> None:
    ticks, grid = [], []
    for inches in range(round(max(table.width(), table.height()) / inch) + 1):
        x, y = inches * inch, table.bottom() - inches * inch
        length, caption = (2, "") if inches % INCHES_A_HEX else (5, on_a_table(inches))
        if x <= table.right() + 0.01:
            ticks.append(QLineF(x, table.bottom(), x, table.bottom() + length))
            draw_text(painter, x - 15, table.bottom() + 6, 30, caption, NOTE.centred())
            if inches % _GRID == 0:
                grid.append(QLineF(x, 0, x, table.bottom()))
        if y >= 0:
            ticks.append(QLineF(-length, y, 0, y))
            draw_text(painter, -37, y - 5, 30, caption, NOTE.right_aligned())
            if inches % _GRID == 0:
                grid.append(QLineF(0, y, table.right(), y))
    painter.setPen(QPen(QColor(INK), 0.5))
    painter.drawLines(ticks)
    painter.drawRect(table)
    painter.setPen(QPen(QColor(INK), 0.4, Qt.PenStyle.DashLine))
    painter.drawLines(grid)
