import pytest

from deadfront.gui.documents.document import Document
from deadfront.gui.inspector.panels import BattlePanel, BriefingPanel, HexPanel, UndeadPanel
from support import at, build


@pytest.fixture
def picks():
    """Each request to pick hexes on the map, as (initial, done)."""
    return []


@pytest.fixture
def show(qtbot, picks):
    def show(panel, scenario=None, selection=""):
        document = Document(scenario or build(), parent=panel)
        document.select(map(at, selection.split()))
        document.pick_requested.connect(lambda initial, done: picks.append((initial, done)))
        qtbot.addWidget(panel)
        panel.set_document(document)
        panel.resize(280, 600)
        with qtbot.waitActive(panel):
            panel.show()
        return panel, document

    return show


@pytest.fixture
def inspector(show):
    return lambda *given: show(HexPanel(), *given)


@pytest.fixture
def battle(show):
    return lambda *given: show(BattlePanel(), *given)


@pytest.fixture
def undead(show):
    return lambda *given: show(UndeadPanel(), *given)


@pytest.fixture
def briefing(show):
    return lambda *given: show(BriefingPanel(), *given)
