import pytest

from deadfront.formats import files
from support import build

THEIRS = build(A1="hill")


@pytest.fixture
def window(launch, battle):
    return launch(battle)


def noticed(window, qtbot):
    banner = window.tabs.page().file_status
    qtbot.waitUntil(banner.isVisible)
    return banner


def test_reloading_a_changed_file_is_an_undo_step(window, battle, qtbot):
    document = window.tabs.document()
    mine = document.value
    for theirs in (THEIRS, build(B1="hill")):  # a file that was replaced is still watched
        files.save(theirs, battle)
        noticed(window, qtbot).buttons["Reload"].click()
        assert (document.value, document.unsaved) == (theirs, False)
    document.undo_stack.setIndex(0)
    assert (document.value, document.unsaved) == (mine, True)


def test_keeping_mine_lets_save_go_ahead(window, battle, qtbot, user):
    files.save(THEIRS, battle)
    noticed(window, qtbot).buttons["Keep Mine"].click()
    window.commands["save"].trigger()
    assert (files.load(battle).title, user.read) == ("The Orchard", [])


def test_save_asks_before_it_loses_another_programs_changes(window, battle, user):
    files.save(THEIRS, battle)
    window.commands["save"].trigger()
    assert "changed by another program" in user.read[0]
    assert files.load(battle) == THEIRS


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_lost_file_leaves_the_document_unsaved(window, battle, qtbot, harm):
    harm(battle)
    assert "Save to keep" in noticed(window, qtbot).message.text()
    assert window.tabs.document().unsaved


def test_a_file_rewritten_with_the_same_scenario_is_no_news(window, battle, qtbot):
    document = window.tabs.document()
    with qtbot.waitSignal(document.committed):
        battle.write_bytes(battle.read_bytes() + b"\n")
    assert not window.tabs.page().file_status.isVisible()
    assert not document.unsaved
