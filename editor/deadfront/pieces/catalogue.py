"""Every piece of the game, read from catalogue.json."""

import json
from pathlib import Path
from typing import Any

from deadfront.i18n import N_
from deadfront.pieces.values import Behaviour, Effects, Layer, Nation, Piece, Side, Troops, with_tuples

# A name that an .m44 file uses and that we do not know is kept behind this prefix.
FOREIGN = "m44:"
# The official editor's.
EQUIPMENT = {"boat": N_("Boat"), "motorized": N_("Motorized"), "wittmann": N_("Tank ace")}


def _piece(entry: dict[str, Any]) -> Piece:
    side = Side(entry["side"]) if "side" in entry else None
    entry.update(layer=Layer(entry["layer"]), side=side)
    return Piece(**entry)


_DATA = json.loads(Path(__file__).with_name("catalogue.json").read_bytes(), object_hook=with_tuples)

EFFECTS = {name: Effects(**entry) for name, entry in _DATA["effects"].items()}
TROOPS = {name: Troops(name, **entry) for name, entry in _DATA["troops"].items()}
NATIONS = {entry["id"]: Nation(**entry) for entry in _DATA["nations"]}
BEHAVIOURS = {entry["id"]: Behaviour(**entry) for entry in _DATA["behaviours"]}
PIECES = {entry["id"]: _piece(entry) for entry in _DATA["pieces"]}


def lookup(piece_id: str, layer: Layer) -> Piece:
    """The piece of that id, or a placeholder of the family "unknown" that bears its name."""
    if piece := PIECES.get(piece_id):
        return piece
    name = piece_id.removeprefix(FOREIGN)
    return Piece(piece_id, name, layer, name, "unknown")


def in_layer(layer: Layer) -> list[Piece]:
    return [piece for piece in PIECES.values() if piece.layer is layer]


def infantry_of(nation: str) -> Piece:
    """The plain infantry of one of the five nations that have figures of their own."""
    return next(piece for piece in PIECES.values() if (piece.family, piece.nation) == ("infantry", nation))


def nation_named(code: str) -> Nation:
    return NATIONS.get(code) or Nation(code, code, code)
