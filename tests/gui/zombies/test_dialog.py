from collections import Counter
from datetime import date

import pytest
from PySide6.QtWidgets import QWidget

from deadfront.formats import files
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.zombies.dialog import AddZombiesDialog
from deadfront.pieces.values import Side
from deadfront.playtest.results import Result
from support import at, build

ARMIES = {"G7": "german-infantry", "C7": "german-infantry", "G2": "soviet-infantry"}


@pytest.fixture
def dialog_for(qtbot, settle):
    parent = QWidget()
    qtbot.addWidget(parent)

    def dialog_for(scenario):
        dialog = AddZombiesDialog(scenario, Playtester(parent), parent)
        dialog.show()
        settle()
        return dialog

    return dialog_for


def roles(dialog):
    return dialog.preview.scenario.in_use


def test_it_previews_and_steps_through_alternatives(dialog_for):
    dialog = dialog_for(build(**ARMIES))
    first = dialog.preview.scenario
    assert roles(dialog) == {"controller", "zombie", "handler", "dogs"}
    dialog.next.click()
    assert dialog.conversion.scenario == dialog.preview.scenario != first
    dialog.previous.click()
    assert dialog.conversion.scenario == first


def rate(dialog, *figures):
    """Allied wins in 1,000 games and kills a game for the first placements; the others are walkovers."""
    connection = dialog.parent().findChild(Playtester).connection
    request = connection.asked(tasks.rate)[-1]
    [scenarios] = request.arguments
    results = [
        Result(
            1000,
            Counter({Side.ALLIES: wins, Side.AXIS: 1000 - wins}),
            undead_kills=Counter({Side.ALLIES: 1000 * kills}),
        )
        for wins, kills in [*figures, *[(990, 5)] * len(scenarios)][: len(scenarios)]
    ]
    connection.report(request, "item", results)
    return scenarios, results


def test_each_placement_shows_its_figures_and_the_fair_lively_one_is_taken(dialog_for):
    dialog = dialog_for(build(**ARMIES))
    scenarios, results = rate(dialog, (800, 4), (500, 0), (530, 3))
    assert [row.result for row in dialog.placements.rows] == results
    assert dialog.conversion.scenario == dialog.preview.scenario == scenarios[2]
    assert results[2].summary in dialog.report.text() and "kill 3.0 figures" in dialog.report.text()
    assert [row.isChecked() for row in dialog.placements.rows[:3]] == [False, False, True]


def test_later_figures_leave_the_users_choice_alone(dialog_for):
    dialog = dialog_for(build(**ARMIES))
    dialog.placements.rows[1].click()
    scenarios, _ = rate(dialog, (500, 4), (800, 0))
    assert dialog.conversion.scenario == scenarios[1] and "hardly matter" in dialog.report.text()


def test_the_user_picks_armies_and_leader(dialog_for, settle):
    dialog = dialog_for(build(**ARMIES))
    dialog.options.armies["soviet"].click()
    leaders = dialog.options.leaders["german"]
    for name in ("G7", "C7"):
        leaders.setCurrentText(f"Controller: {name}")
        leaders.activated.emit(leaders.currentIndex())
        settle()
        assert dialog.conversion.scenario.with_role("controller", "handler") == [at(name)]
    dialog.options.armies["german"].click()
    assert (dialog.add.isEnabled(), roles(dialog)) == (False, set())


def test_an_early_battle_is_offered_a_what_if_date(dialog_for, settle):
    dialog = dialog_for(build(start=date(1940, 5, 21), **ARMIES))
    assert not dialog.add.isEnabled()
    assert "1943" in dialog.report.text()
    dialog.options.redate.click()
    dialog.options.date.line.setText("3 février 1946")
    settle()
    assert dialog.conversion.scenario.start == date(1946, 2, 3)


def test_caves_are_offered_where_the_japanese_hold_nothing_else(dialog_for, settle):
    dialog = dialog_for(build(G7="hill-cave japanese-infantry", G2="us-infantry"))
    assert dialog.conversion is None
    dialog.options.caves.click()
    settle()
    assert dialog.conversion.scenario.with_role("gas") == [at("G7")]


def test_it_says_why_no_army_will_do(dialog_for):
    assert "No army qualifies" in dialog_for(build(G2="us-infantry")).report.text()


def test_the_result_is_one_undo_step_and_a_new_file(launch, battle, user):
    before = battle.read_bytes()
    window = launch(battle)
    document = window.tabs.document()
    user.steps = [lambda dialog: dialog.conversion and dialog.reject()]
    window.commands["add-zombies"].trigger()
    assert document.undo_stack.count() == 0
    user.steps = [lambda dialog: dialog.add.click()]
    window.commands["add-zombies"].trigger()
    user.files = [new := battle.with_stem("battle-zombies")]
    window.commands["save"].trigger()
    assert (user.offered, battle.read_bytes(), document.undo_stack.count()) == ([new], before, 1)
    assert len(files.load(new).with_role("zombie")) == 2


def test_an_untitled_battle_goes_by_its_file(launch, tmp_path, user):
    files.save(build(**ARMIES), tmp_path / "mill.z44")
    window = launch(tmp_path / "mill.z44")
    user.steps = [lambda dialog: dialog.add.click()]
    window.commands["add-zombies"].trigger()
    assert window.tabs.document().name == "mill (Zombies)"
