"""Ways to build small scenarios, and to reach the published ones."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from deadfront.board.layout import STANDARD
from deadfront.pieces.house import ROLES
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario

ROOT = Path(__file__).parent.parent
CORPUS = sorted((ROOT.parent / "shared" / "corpus").glob("*.m44"))

needs_corpus = pytest.mark.skipif(not CORPUS, reason="the published scenarios are not beside this checkout")
each_corpus_file = pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)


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
