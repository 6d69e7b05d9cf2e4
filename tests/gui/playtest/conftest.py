from collections import Counter

import pytest

from deadfront.gui.documents.document import Document
from deadfront.gui.playtest.meter import BalanceMeter
from deadfront.pieces.values import Side
from deadfront.playtest.results import Result
from support import build


@pytest.fixture
def document():
    return Document(build(G7="german-infantry controller", F7="zombie", H7="zombie", G2="us-infantry"))


@pytest.fixture
def meter(document):
    meter = BalanceMeter()
    meter.set_document(document)
    return meter


@pytest.fixture
def connection(meter):
    return meter.playtester.connection


@pytest.fixture
def result():
    def result(allies, axis, draws=0, **totals):
        wins = Counter({Side.ALLIES: allies, Side.AXIS: axis, None: draws})
        return Result(wins.total(), wins, **totals)

    return result
