import errno
import os
import shutil

import pypdfium2
import pytest
from PySide6.QtGui import QImage

from deadfront.formats import files
from deadfront.gui import storage
from deadfront.gui.documents import file_dialogs, locations
from deadfront.gui.documents.document import Document
from deadfront.scenario.edits import place_piece
from support import at, build


def paint(window, name="B3"):
    document = window.tabs.document()
    document.apply("Paint", place_piece(document.value, at(name), "forest"))
    return document


def test_save_writes_the_file_without_asking(launch, battle, user):
    window = launch(battle)
    document = paint(window)
    assert window.isWindowModified()
    window.commands["save"].trigger()
    assert files.load(battle) == document.value
    assert not window.isWindowModified()
    assert user.offered == user.read == []


def test_a_name_in_any_alphabet_saves_and_reopens(launch, battle, user, tmp_path):
    (tmp_path / "Łódź").mkdir()
    window = launch(battle)
    saved = paint(window).value
    user.files = [tmp_path / "Łódź" / "Lüttich Курск"]
    window.commands["save-as"].trigger()
    window.commands["close"].trigger()
    window.opener.open(locations.recent(locations.RECENT_FILES)[:1])
    assert (window.tabs.document().name, window.tabs.document().value) == ("Lüttich Курск.z44", saved)


def test_the_first_save_of_an_m44_offers_a_z44_beside_it(launch, user, tmp_path):
    original, copy = tmp_path / "old.v2.M44", tmp_path / "old.v2.z44"
    files.save(build(G5="hill"), original)
    before = original.read_bytes()
    window = launch(original)
    paint(window)
    user.files = [copy]
    window.commands["save"].trigger()
    document = paint(window, "C3")
    window.commands["save"].trigger()
    assert user.offered == [copy]
    assert (original.read_bytes(), files.load(copy)) == (before, document.value)


def test_save_never_overwrites_a_shipped_scenario(launch, battle, user, monkeypatch):
    monkeypatch.setattr(locations, "package_folder", lambda _: battle.parent)
    before = battle.read_bytes()
    window = launch(battle)
    paint(window)
    window.commands["save"].trigger()
    assert user.offered == [locations.default_folder() / battle.name]
    assert (battle.read_bytes(), locations.recent(locations.RECENT_FILES)) == (before, [])


def test_adding_the_suffix_does_not_replace_a_file_unasked(launch, battle, user):
    other = shutil.copy(battle, battle.with_stem("other"))
    window = launch(battle)
    paint(window)
    user.files = [other.with_suffix("")]
    window.commands["save-as"].trigger()
    assert "Replace other.z44?" in user.read[0]
    assert other.read_bytes() == battle.read_bytes()


def test_a_full_disk_leaves_the_old_file_whole_and_the_document_unsaved(launch, battle, user, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = battle.read_bytes()
    window = launch(battle)
    document = paint(window)
    monkeypatch.setattr(os, "fsync", full)
    user.answers = ["Save"]
    assert not window.close()
    assert "No space left" in user.read[-1]
    assert (battle.read_bytes(), list(battle.parent.iterdir()), document.unsaved) == (before, [battle], True)


@pytest.mark.parametrize(
    ("answer", "closed", "written"),
    [("Save", True, True), ("Don't Save", True, False), ("Cancel", False, False)],
)
def test_closing_asks(launch, battle, user, answer, closed, written):
    window = launch(battle)
    painted = paint(window).value
    user.answers = [answer]
    window.commands["close"].trigger()
    assert (not window.tabs.pages(), files.load(battle) == painted) == (closed, written)


def test_each_export_is_a_real_file_and_saves_nothing(launch, battle, user, settle):
    window = launch(battle)
    document = paint(window)
    for kind in ("pdf", "png", "svg", "m44"):
        user.files = [battle.with_suffix(f".{kind}")]
        window.commands[f"export-{kind}"].trigger()
        settle()
    with pypdfium2.PdfDocument(battle.with_suffix(".pdf")) as pdf:
        assert "the orchard" in pdf[0].get_textpage().get_text_bounded().lower()
    assert QImage(battle.with_suffix(".png")).width() == 2570
    assert "<svg" in battle.with_suffix(".svg").read_text(encoding="utf-8")
    assert files.load(battle.with_suffix(".m44")) == document.value
    assert (document.path, document.unsaved) == (battle, True)


def test_an_export_is_not_offered_the_name_of_the_open_file(launch, user, tmp_path):
    files.save(build(), tmp_path / "old.m44")
    launch(tmp_path / "old.m44").commands["export-m44"].trigger()
    assert user.offered == [tmp_path / "old-edited.m44"]


def test_an_export_never_replaces_the_open_file(launch, user, tmp_path, settle):
    files.save(build(), tmp_path / "old.m44")
    (tmp_path / "deeper").mkdir()
    window = launch(tmp_path / "old.m44")
    paint(window)
    user.files, user.answers = [tmp_path / "deeper" / ".." / "old.m44"], ["Yes"]
    window.commands["export-m44"].trigger()
    settle()
    assert ("was not exported" in user.read[-1], files.load(tmp_path / "old.m44")) == (True, build())


@pytest.mark.parametrize(("paper", "height"), [("a4", 842), ("letter", 792)])
def test_a_pdf_is_exported_on_the_paper_last_printed_on(launch, battle, user, settle, paper, height):
    storage.settings().setValue("print/paper", paper)
    user.files = [battle.with_suffix(".pdf")]
    launch(battle).commands["export-pdf"].trigger()
    settle()
    with pypdfium2.PdfDocument(battle.with_suffix(".pdf")) as pdf:
        assert round(max(pdf[0].get_size())) == height


def test_save_as_works_when_the_last_folder_can_no_longer_be_looked_at(launch, user, tmp_path):
    locations.remember(locations.RECENT_FILES, tmp_path / ("x" * 300) / "old.z44")
    window = launch()
    window.tabs.add(Document(build()))
    user.files = [tmp_path / "new.z44"]
    assert window.saver.save(window.tabs.document())


def test_quitting_waits_for_an_export(launch, battle, user, qtbot):
    window = launch(battle)
    user.files = [battle.with_suffix(".svg")]
    window.commands["export-svg"].trigger()
    assert not window.close()
    qtbot.waitUntil(window.isHidden, timeout=60_000)
    assert battle.with_suffix(".svg").exists()


def test_an_export_that_fails_while_quitting_is_told_and_the_window_stays(
    launch, battle, user, settle, qapp, monkeypatch
):
    window = launch(battle)
    targets = [battle.parent / "missing" / "map.m44", battle.with_suffix(".svg")]
    monkeypatch.setattr(file_dialogs, "choose_target", lambda *_: targets.pop(0))
    for kind in ("m44", "svg"):
        window.commands[f"export-{kind}"].trigger()
    window.commands["quit"].trigger()
    settle()
    qapp.processEvents()
    assert "was not exported" in user.read[0]
    assert window.isVisible() and window.tabs.document()
    assert window.close()
