from datetime import date
from pathlib import Path

import pytest

from deadfront.formats import files
from deadfront.gui.zombies.folder_dialog import ConvertFolderDialog
from deadfront.scenario import edits
from support import at, build


@pytest.fixture
def dialog(qtbot, battle):
    files.save(files.load(battle), battle.with_suffix(".m44"))
    files.save(build(G7="german-infantry", start=date(1940, 5, 1)), battle.with_stem("early"))
    battle.with_stem("broken").write_text("{")
    dialog = ConvertFolderDialog(battle.parent, None)
    qtbot.addWidget(dialog)
    return dialog


@pytest.fixture
def run(dialog, settle):
    def run():
        dialog.convert_button.click()
        settle()
        return dialog.summary.text()

    return run


def test_every_file_is_reported_and_no_two_share_an_output(dialog, run):
    assert run() == "Of 4 files: 2 converted, 1 refused, 1 failed."
    assert dialog.progress.value() == dialog.progress.maximum() == dialog.report.count() == 4
    assert "1943" in dialog.report.item(3).text()
    assert "Soviet" not in dialog.report.item(0).text()
    assert [len(files.load(path).with_role("zombie")) for path in dialog.target.iterdir()] == [2, 2]


def test_nothing_is_replaced_unasked(dialog, run):
    run()
    output = dialog.target / "battle.z44"
    output.write_text("mine")
    dialog.options.redate.click()
    assert run() == "Of 4 files: 1 converted, 2 skipped, 1 failed."
    assert output.read_text() == "mine"
    dialog.replace.click()
    assert run() == "Of 4 files: 3 converted, 1 failed."


def test_an_original_is_never_replaced(dialog, run, battle):
    before = battle.read_bytes()
    dialog.into.setText(str(battle.parent))
    dialog.replace.click()
    run()
    assert battle.read_bytes() == before


def test_it_can_be_stopped(dialog, run):
    dialog.convert_button.click()
    assert run().startswith("Stopped.")
    assert dialog.convert_button.text() == "Convert"


def test_a_folder_name_may_start_with_a_tilde(dialog, battle):
    dialog.into.setText("~dead and gone")
    assert dialog.target == battle.parent / "~dead and gone"
    dialog.into.setText("~/dead")
    assert dialog.target == Path.home().resolve() / "dead"


def test_a_problem_left_in_a_result_is_reported(dialog, run, battle):
    files.save(edits.place_piece(files.load(battle), at("A1"), "bridge"), battle)
    run()
    lines = [dialog.report.item(row).text().splitlines() for row in range(2)]
    assert [any(line.startswith("Warning: ") and "A1" in line for line in each) for each in lines] == [
        False,
        True,
    ]
