"""The round track: a box for each round, to move a token along, with what comes on or ends in it."""

from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from deadfront.i18n import tr
from deadfront.scenario.cells import Cell, Unit
from deadfront.scenario.endings import last_round
from deadfront.scenario.model import MAX_ROUNDS, Scenario
from deadfront.sheets.blocks import NOTE, STRONG, Blocks
from deadfront.sheets.content.inventory import resolved_unit
from deadfront.sheets.flow import Row, grid, side_by_side, stacked
from deadfront.sheets.page import paint_at
from deadfront.sheets.typeset import ACCENT, INK

_BOX_WIDTH, _MIN_HEIGHT, _PADDING, _PICTURE = 42.0, 34.0, 3.0, 15.0
_OPEN_ROUNDS, _MAX_SHOWN, _MAX_IN_A_BOX = 12, 36, 4


def round_track(blocks: Blocks, scenario: Scenario) -> list[Row]:
    """Nothing, where rounds need no counting."""
    end = last_round(scenario)
    due = [drop.round for drop in scenario.paradrops if drop.round]
    for arrival, _ in scenario.arrivals:
        due.append(max(arrival.round, _OPEN_ROUNDS) if arrival.endless else arrival.rounds(MAX_ROUNDS)[-1])
    if not (length := end or max(due, default=0)):
        return []
    # A very long game shows only the rounds in which something happens.
    rounds = [
        each for each in range(1, length + 1) if length <= _MAX_SHOWN or each == end or _due(scenario, each)
    ]
    most = int(blocks.width // (_BOX_WIDTH * blocks.scale))
    across = max(ceil(len(rounds) / ceil(len(rounds) / most)), most - 4)  # lines of about one length
    box = replace(blocks, width=blocks.width / across - 2 * _PADDING)
    contents = [_contents(box, scenario, number, number == end) for number in rounds]
    height = max(_MIN_HEIGHT * blocks.scale, *(each.height + 2 * _PADDING for each in contents))
    frame = QRectF(0, 0, blocks.width / across, height)
    boxes = [Row(height, partial(_paint_box, frame, each)) for each in contents]
    advice = tr("Move a token along as each round starts.")
    if any(each.roll for each, _ in scenario.arrivals):
        advice += " " + tr("? marks those that come only on a die roll.")
    if not end and any(each.endless for each, _ in scenario.arrivals):
        advice += " " + tr("The waves go on after the last box.")
    return blocks.section(tr("Rounds"), grid(boxes, across, frame.width()) + blocks.prose(advice, NOTE))


def _due(scenario: Scenario, number: int) -> list[tuple[Unit, str]]:
    waves = [
        (arrival.unit, f"×{len(hexes)}{'?' * bool(arrival.roll)}")
        for arrival, hexes in scenario.arrivals
        if number in arrival.rounds(number)
    ]
    return waves + [
        (Unit(drop.piece), f"×{drop.units}") for drop in scenario.paradrops if drop.round == number
    ]


def _contents(blocks: Blocks, scenario: Scenario, number: int, is_last: bool) -> Row:
    size, due = _PICTURE * blocks.scale, _due(scenario, number)
    rows = blocks.text(
        tr("{round}  End", round=number) if is_last else str(number),
        STRONG._replace(colour=ACCENT if is_last else INK),
    )
    for unit, count in due[:_MAX_IN_A_BOX]:
        picture = blocks.picture(Cell(unit=resolved_unit(scenario, unit)), size)
        rows.append(
            side_by_side([(0, picture), (0, stacked(blocks.text(count, NOTE, size + 2)))], centred=True)
        )
    return stacked(rows + blocks.text(tr("and more") * (len(due) > _MAX_IN_A_BOX), NOTE))


def _paint_box(frame: QRectF, contents: Row, painter: QPainter) -> None:
    painter.setPen(QPen(QColor(INK), 0.5))
    painter.drawRect(frame)
    paint_at(painter, _PADDING, _PADDING, contents.paint)
