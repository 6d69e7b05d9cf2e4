import subprocess
import sys

import pytest

from deadfront.formats import files
from support import at, build

CRASH = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from deadfront.formats import files
from deadfront.gui.documents import file_io, recovery
from deadfront.scenario.edits import place_piece

application = QCoreApplication()
scenario, state = file_io.read(Path(sys.argv[1]), files.load)
draft = recovery.new_draft("z44")
draft.write(place_piece(scenario, scenario.board.find("B3"), "hill"), state, files.save)
os._exit(0)
"""


@pytest.fixture
def drafts(home):
    return lambda: list(home.glob("recovery/[!.]*.z44"))


def test_work_comes_back_after_a_crash_and_saves_to_its_file(launch, battle, drafts, home):
    subprocess.run([sys.executable, "-c", CRASH, battle], check=True)
    window = launch(battle)
    (page,) = window.tabs.pages()
    assert page.document.unsaved
    assert "unsaved work" in page.file_status.message.text()
    window.commands["save"].trigger()
    assert files.load(battle).at(at("B3")).terrain.piece == "hill"
    assert list((home / "recovery").iterdir()) == []


def test_edits_are_kept_unasked_and_another_editor_leaves_them_alone(launch, battle, drafts, qtbot, user):
    window = launch(battle)
    window.tabs.document().apply("Paint", build(A1="hill"))
    qtbot.waitUntil(lambda: bool(drafts()))
    assert files.load(drafts()[0]) == build(A1="hill")
    assert launch().tabs.pages() == []
    user.answers = ["Don't Save"]
    assert window.close()
    assert drafts() == []


def test_a_cancelled_quit_keeps_every_draft(launch, battle, drafts, user, settle):
    other = battle.with_stem("other")
    files.save(build(), other)
    window = launch(battle, other)
    for page in window.tabs.pages():
        page.document.apply("Paint", build(A1="hill"))
    window.tabs.autosave_all()
    settle()
    user.answers = ["Don't Save", "Cancel"]
    assert not window.close()
    assert len(drafts()) == 2


def test_a_damaged_draft_is_reported_once_and_kept(launch, home, user, drafts):
    (home / "recovery").mkdir()
    (home / "recovery" / "lost.z44").write_text("{")
    launch()
    assert "lost.damaged" in user.read[0]
    assert (drafts(), (home / "recovery" / "lost.damaged").read_text()) == ([], "{")


def test_an_autosave_that_fails_says_so(launch, battle, home, settle):
    (home / "recovery").write_text("not a folder")
    window = launch(battle)
    window.tabs.document().apply("Paint", build())
    window.tabs.autosave_all()
    settle()
    assert "Autosave is not working" in window.tabs.page().file_status.message.text()
