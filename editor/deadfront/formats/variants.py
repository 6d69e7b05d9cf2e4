"""The keys by which a scenario departs from the house rules: the undead's numbers, arrivals and endings."""

import json

from deadfront.board.layout import Board
from deadfront.formats.codec import HEX, NUMBER, TEXT, Codec, Fields, many, read_at, simple
from deadfront.formats.errors import SchemaProblem
from deadfront.formats.parsing import Json
from deadfront.i18n import tr
from deadfront.pieces.dice import faces
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES, UndeadRules
from deadfront.scenario.cells import Arrival
from deadfront.scenario.model import MAX_ARRIVALS, Ending, Scenario, Wave
from deadfront.wording import listed

_ENDING_KEYS = {"round": [{"round"}], "destroyed": [{"role"}, {"hexes"}], "reached": [{"by", "hexes"}]}
_ENDING = Fields(when=TEXT, round=NUMBER, role=TEXT, by=TEXT, hexes=many(HEX), winner=TEXT)


def _read_undead(changes: Json) -> UndeadRules:
    undead = HOUSE_UNDEAD
    for kind, values in changes.items():
        for key, value in values.items():
            usual = HOUSE_UNDEAD.value(kind, key)
            read = faces(value) if isinstance(usual, tuple) else type(usual)(value)
            undead = undead.updated(kind, **{key: read})
    for kind in KIND_NAMES:
        if (stats := undead.stats(kind)).figures > stats.most_figures:
            message = tr(
                "they start with {stats.figures:figure/figures} but can hold only {stats.most_figures}. Make "
                '"most_figures" at least as large as "figures"',
                stats=stats,
            )
            raise SchemaProblem(message, kind)
    return undead


def _read_ending(entry: Json, board: Board) -> Ending:
    fields = _ENDING.read(entry, board)[0]
    allowed = _ENDING_KEYS[fields["when"]]
    if fields.keys() - {"when", "winner"} not in allowed:
        keys = listed((listed(f'"{key}"' for key in sorted(each)) for each in allowed), "or")
        raise SchemaProblem(
            tr('an ending of the kind "{when}" takes {keys}, and "winner"', when=fields["when"], keys=keys)
        )
    return Ending(**fields)._replace(hexes=tuple(dict.fromkeys(fields.get("hexes", ()))))


UNDEAD = simple(_read_undead, lambda undead: json.loads(json.dumps(undead.changes())))  # faces become text
ENDINGS = many(Codec(_read_ending, _ENDING.write))


def waves(unit: Codec) -> Codec:
    roll, hexes = simple(faces, lambda faces: list(map(str, faces))), many(HEX)
    fields = Fields(round=NUMBER, every=NUMBER, last=NUMBER, roll=roll, unit=unit)

    def read(entry: Json, board: Board) -> Wave:
        known, rest = fields.read(entry, board)
        arrival = Arrival(**known)
        if arrival.last and arrival.last < arrival.round:
            message = tr("expected {wave.round}, its first round, or later; found {wave.last}", wave=arrival)
            raise SchemaProblem(message, "last")
        if arrival.last and arrival.last > arrival.round and not arrival.every:
            message = tr('it has a "last" round but no "every". Say how many rounds lie between')
            raise SchemaProblem(message, "last")
        return Wave(arrival, tuple(dict.fromkeys(read_at("hexes", hexes.read, rest["hexes"], board))))

    def write(wave: Wave, board: Board) -> Json:
        entry = fields.write(wave.arrival, board)
        who = entry.pop("unit")  # it reads best last
        return entry | {"hexes": hexes.write(wave.hexes, board), "unit": who}

    return many(Codec(read, write))


def require_possible(scenario: Scenario) -> Scenario:
    """What a schema cannot check, since the limit is the scenario's own."""
    for place, cell in scenario.cells.items():
        if len(cell.arrivals) > MAX_ARRIVALS:
            gaps = {"hex": scenario.board.name(place), "n": len(cell.arrivals), "limit": MAX_ARRIVALS}
            raise SchemaProblem(tr("{hex} has {n:arrival/arrivals}, over the limit of {limit}", **gaps))
        for unit in cell.all_units:
            if unit.oversized:
                raise SchemaProblem(
                    tr(
                        "the undead on {hex} have {unit.strength:figure/figures}; expected a number from 1 "
                        'to {unit.stats.most_figures}, their "most_figures"',
                        hex=scenario.board.name(place),
                        unit=unit,
                    )
                )
    return scenario
