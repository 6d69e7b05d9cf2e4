"""Ways to build small scenarios, and to reach the published ones."""

from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from deadfront.board.layout import OVERLORD, STANDARD, Face
from deadfront.pieces.dice import DieFace
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.undead import HOUSE_UNDEAD
from deadfront.pieces.values import Side
from deadfront.playtest.results import Result
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Cell, Label, Marker, Objective, Tile, Unit
from deadfront.scenario.model import Army, Ending, Paradrop, Scenario, SuddenDeath, Text, Wave

ROOT = Path(__file__).parent.parent
FAULTS = ROOT / "tests" / "faults"  # files that once showed a fault
OFFICIAL_STYLE = sorted((ROOT / "tests" / "official_style").glob("*.m44"))  # our own, so always there
CORPUS = sorted((ROOT.parent / "shared" / "corpus").glob("*.m44"))

needs_corpus = pytest.mark.skipif(not CORPUS, reason="the published scenarios are not beside this checkout")
each_corpus_file = pytest.mark.parametrize("path", OFFICIAL_STYLE + CORPUS, ids=lambda path: path.stem)
EVEN = Result(100, Counter(dict.fromkeys(Side, 50)))


def build(board=STANDARD, **given):
    """A scenario of 1944. Hex names take words: build(G5="forest german-infantry controller", G4="zombie").

    A word is a piece, a piece with its orientation ("river:2") or a role. Other keywords are Scenario's.
    """
    fields = {key: value for key, value in given.items() if not board.find(key)}
    scenario = Scenario(board, start=date(1944, 10, 31))
    for name in sorted(given.keys() - fields.keys()):
        place = board.find(name)
        for word in given[name].split():
            if word not in ROLES:
                piece, _, orientation = word.partition(":")
                scenario = edits.place_piece(scenario, place, piece, int(orientation or 1))
            elif place in scenario.units:
                scenario = edits.give_role(scenario, place, word)
            else:
                scenario = edits.update_cell(scenario, place, unit=edits.undead_unit(word))
    return replace(scenario, **fields)


def at(name, board=STANDARD):
    return board.find(name)


def everything():
    """A scenario with something in every field."""
    objective = Objective(2, 1, permanent=False, majority=True, side=Side.AXIS)
    cell = Cell(
        Tile("river", 2, "fordable"),
        Tile("bridge", 3, "can-be-blown", "medal-if-blown", Side.ALLIES),
        Tile("sandbags"),
        Unit("german-infantry", "german-engineers", 2, "wulfen", True, "DE", "two-medals", "boat"),
        (
            Marker("axis-medal", group=(at("B1", OVERLORD),), objective=objective),
            Marker("exit", "exit", Side.AXIS),
        ),
        (Label(("Łódź", "", "<b>")), Label(("second",))),
    )
    scenario = build(
        OVERLORD,
        G5="zombie",
        H5="dogs",
        H3="soviet-infantry",
        face=Face.WINTER,
        top=Side.ALLIES,
        allies=Army(2, 7, "RU", full_hand=4, medals_won=1),
        first=Side.AXIS,
        end=date(1944, 11, 1),
        front="eastern",
        kind="fictional",
        texts={
            "fr": Text("Titre", rules="Règles\n\n"),
            "en": Text("Title", "a", "b", "c", "d", "e", "", "g"),
        },
        house_rules=frozenset(SWITCHES),
        waivers={"force-size": "More is more"},
        options={"gung_ho": True},
        sudden_death=(SuddenDeath(Side.AXIS, 1, (at("Z1", OVERLORD),)),),
        paradrops=(Paradrop("us-infantry", 4, at("G5", OVERLORD), round=2),),
        undead=HOUSE_UNDEAD.updated("zombie", move=3, hurt_by=(), figures=7, most_figures=8, grows=False),
        based_on="Something, by somebody",
        endings=(
            Ending("round", "most-medals", round=9),
            Ending("destroyed", "allies", role="undead"),
            Ending("destroyed", "axis", hexes=(at("H3", OVERLORD),)),
            Ending("reached", "undead", by="undead", hexes=(at("B1", OVERLORD), at("C1", OVERLORD))),
        ),
        before_balancing={"axis.medals": 9},
        designer="A designer",
        scenario_version="1.2b",
    )
    strays = Arrival(Unit("german-infantry", figures=8, role="stray"), 3, 2, 9, (DieFace.STAR,))
    waves = [
        Wave(strays, (at("A1", OVERLORD), at("C1", OVERLORD))),
        Wave(Arrival(Unit("us-armor"), 4), (at("D1", OVERLORD),)),
    ]
    return edits.with_waves(edits.set_cells(scenario, {at("A1", OVERLORD): cell}), waves)
