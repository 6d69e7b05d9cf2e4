"""The record of a game that is kept for a replay. Each event is noted before its effects."""

from deadfront.playtest.engine.names import NONE, Deed
from deadfront.playtest.engine.state import EVENTS, Game, Unit


def note(game: Game, deed: int, unit: Unit, end: int, number: int) -> None:
    """Something that a unit does or suffers. The last roll is kept with it."""
    if game.journal.kept:
        note_changes(game)
        _write(game, deed, unit.looks, unit.hex, end, number)


def announce(game: Game, deed: int, place: int, number: int) -> None:
    """Something that is about no unit."""
    if game.journal.kept:
        note_changes(game)
        _write(game, deed, NONE, NONE, place, number)


def note_changes(game: Game) -> None:
    for place in range(game.hex_count):
        cell = game.cells[place]
        looks = NONE if cell.unit == NONE else game.units[cell.unit].looks
        figures = 0 if cell.unit == NONE else game.units[cell.unit].figures
        marks = cell.sandbags + 2 * cell.wire + 4 * cell.cave + 8 * cell.gas + 16 * cell.mined
        digest = ((looks + 2) << 32) + (figures << 8) + marks
        if digest != game.journal.shown[place] and game.journal.length < EVENTS:
            game.journal.shown[place] = digest
            game.journal.events[game.journal.length].cell = cell
            _write(game, Deed.CHANGE, looks, place, place, figures)


def _write(game: Game, deed: int, looks: int, start: int, end: int, number: int) -> None:
    if game.journal.length == EVENTS:
        return
    event = game.journal.events[game.journal.length]
    game.journal.length += 1
    event.deed, event.looks, event.start, event.end, event.number = deed, looks, start, end, number
    for side in range(6):
        event.dice[side] = game.roll[side]
    for side in range(2):
        event.medals[side] = game.armies[side].medals
