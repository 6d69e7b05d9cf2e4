import json

import pytest

from deadfront.pieces.catalogue import EFFECTS, NATIONS, PIECES, TROOPS
from deadfront.pieces.house import ROLES, RULE_SETS, SWITCHES
from deadfront.pieces.values import Layer
from support import ROOT

REFERENCE = ROOT.parent / "shared" / "reference" / "pieces.json"


@pytest.mark.skipif(not REFERENCE.exists(), reason="the list of the official editor's pieces is not here")
def test_every_official_piece_is_there():
    official = {
        piece["name"]: piece.get("orientations", 1) for piece in json.loads(REFERENCE.read_bytes())["pieces"]
    }
    assert {piece.m44: piece.orientations for piece in PIECES.values()} == official


def test_every_reference_in_the_catalogue_leads_somewhere():
    for piece in PIECES.values():
        assert piece.effects in (None, *EFFECTS)
        assert piece.troops in (None, *TROOPS)
        assert piece.nation in (None, *NATIONS)
        lists = [*piece.edges.values(), *filter(None, (piece.axes, piece.facings))]
        assert all(len(each) == piece.orientations for each in lists)


def test_terrain_turns_counter_clockwise():
    for piece in PIECES.values():
        for network in piece.edges if piece.layer is Layer.TERRAIN else ():
            for turn in range(1, piece.orientations):
                assert piece.exits(network, turn) == {
                    edge.turned(1) for edge in piece.exits(network, turn - 1)
                }


def test_the_player_aid_speaks_of_every_role_and_of_nothing_unknown():
    plays = [play for each in RULE_SETS.values() for play in each.play]
    triggers = {name for play in plays for part in (play, *play.rules, *play.rulings) for name in part.when}
    assert (
        set(ROLES)
        <= triggers
        <= {
            *ROLES,
            *SWITCHES,
            "campaign",
            "undead",
            "growth",
            "arrivals",
            "against-the-dead",
            "two-players",
            "ice",
            "mines",
            "water",
        }
    )
