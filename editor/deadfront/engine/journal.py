"""The record of a game that is kept for a replay. Each event is noted before its effects."""

from deadfront.engine.names import ALLIES, AXIS, NONE, EventKind
from deadfront.engine.position import HexState, UnitState
from deadfront.engine.state import EVENTS, Game


def note(game: Game, kind: int, unit: UnitState, end: int, number: int) -> None:
    """Something that a unit does or suffers. The last roll is kept with it."""
    if game.journal.kept:
        note_changes(game)
        _write(game, kind, unit.piece, unit.hex, end, number)


def announce(game: Game, kind: int, place: int, number: int) -> None:
    """Something that is about no unit."""
    if game.journal.kept:
        note_changes(game)
        _write(game, kind, NONE, NONE, place, number)


def note_changes(game: Game) -> None:
    journal = game.journal
    for place in range(game.hex_count):
        cell, shown = game.cells[place], journal.shown[place]
        piece = NONE if cell.unit == NONE else game.units[cell.unit].piece
        figures = 0 if cell.unit == NONE else game.units[cell.unit].figures
        same = piece == shown.piece and figures == shown.number and _has_same_marks(cell, shown.cell)
        if not same and journal.length < EVENTS:
            journal.events[journal.length].cell = cell
            _write(game, EventKind.CHANGE, piece, place, place, figures)
            journal.shown[place] = journal.events[journal.length - 1]


def _has_same_marks(one: HexState, other: HexState) -> bool:
    marks = (one.sandbags, one.wire, one.cave, one.gas, one.mined)
    return marks == (other.sandbags, other.wire, other.cave, other.gas, other.mined)


def _write(game: Game, kind: int, piece: int, start: int, end: int, number: int) -> None:
    if game.journal.length == EVENTS:
        return
    event = game.journal.events[game.journal.length]
    game.journal.length += 1
    event.kind, event.piece, event.start, event.end, event.number = kind, piece, start, end, number
    event.play, event.dice = game.armies[max(game.side, 0)].last_play, game.roll
    event.medals[:] = game.armies[ALLIES].medals, game.armies[AXIS].medals
