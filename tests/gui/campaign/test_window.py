import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from deadfront.formats.campaign import load_battle, load_campaign, save_campaign
from deadfront.formats.errors import FileError
from deadfront.formats.files import save
from deadfront.gui.documents import locations
from deadfront.gui.printing.dialog import PrintDialog
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import BattleResult, Campaign
from deadfront.scenario.model import Text
from filling import choose, field, has, press, retype
from support import at, build


def titled(title):
    return build(C5="german-armor", G5="zombie", G1="us-infantry", texts={"en": Text(title=title)})


@pytest.fixture
def editor(launch):
    return launch()


@pytest.fixture
def campaigns(editor):
    return editor.opener.campaigns


@pytest.fixture
def scenarios(tmp_path):
    paths = [tmp_path / f"{name}.z44" for name in ("Dusk", "Night", "Dawn")]
    for path in paths:
        save(titled(path.stem), path)
    return paths


@pytest.fixture
def path(scenarios, tmp_path):
    save_campaign(Campaign("War", battles=tuple(map(load_battle, scenarios))), tmp_path / "war.c44")
    return tmp_path / "war.c44"


@pytest.fixture
def window(campaigns, path):
    return campaigns.open(path)


@pytest.fixture
def picking(monkeypatch):
    """Call it with what the next file dialog is to return."""
    return lambda dialog, chosen: monkeypatch.setattr(QFileDialog, dialog, lambda *_: (chosen, ""))


@pytest.fixture
def printed(monkeypatch):
    jobs = []

    class Recording(PrintDialog):
        def __init__(self, scenarios, parent, campaign, folder):
            super().__init__(scenarios, parent, campaign=campaign, folder=folder)
            jobs.append((scenarios, campaign))

        def exec(self):
            self.reject()

    monkeypatch.setattr("deadfront.gui.printing.dialog.PrintDialog", Recording)
    return jobs


def run(window, *commands):
    for command in commands:
        assert window.commands[command].isEnabled()
        window.commands[command].trigger()


def titles(campaign):
    return [scenario.title for scenario in campaign.scenarios]


def click(qtbot, window, name):
    board = window.view.map
    qtbot.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.position_of(at(name)).toPoint())


def test_a_new_campaign_is_put_in_order_and_saved(campaigns, scenarios, tmp_path, picking):
    window = campaigns.open()
    assert not window.commands["booklet"].isEnabled()
    picking("getOpenFileNames", [str(each) for each in scenarios])
    run(window, "add", "down", "down", "up", "undo", "redo")
    assert titles(window.document.value) == ["Night", "Dusk", "Dawn"]
    run(window, "remove")
    retype(window.view.texts, "Title", "<b>War</b> [*]")
    assert window.isWindowModified()
    picking("getSaveFileName", str(tmp_path / "new"))
    run(window, "save")
    saved = load_campaign(tmp_path / "new.c44")
    assert (saved.title, titles(saved), window.isWindowModified()) == (
        "<b>War</b> [*]",
        ["Night", "Dawn"],
        False,
    )


def test_typing_is_one_undo_step(window):
    retype(window.view.texts, "Title", "Peace")
    run(window, "undo")
    assert (field(window.view.texts, "Title").text(), window.document.unsaved) == ("War", False)


def test_bad_and_surplus_scenarios_are_reported_and_the_rest_added(window, scenarios, tmp_path, user):
    window.add_scenarios([tmp_path / "gone.z44", *scenarios * 20])
    assert len(window.document.value.battles) == 49
    assert "gone.z44" in user.read[0]
    assert "at most 50" in user.read[0]


def test_from_a_result_through_the_roll_to_the_printed_set_up(window, qtbot, printed, path):
    view, form = window.view, window.view.details
    choose(form, "Winner", "Allies")
    assert field(form, "Allied medals").value() == 5
    retype(form, "Allied medals", "2")
    press(form, "On to the next battle")
    for face in ("flag", "star", "grenade"):
        press(form, f"Or enter those that you rolled: {face}")
    assert not has(form, "rolled: flag")
    assert (view.map.offered, view.print_button.isVisible()) == ({at("C5")}, False)
    assert not window.commands["set-up"].isEnabled()
    for name in ("G5", "C5", "c6"):
        click(qtbot, window, name)
    assert view.prompt.text() == "Allies, grenade. The Allies choose any enemy unit to lose a figure."
    choose(form, "Click on the map, or choose", "Zombies on G5")
    qtbot.mouseClick(view.print_button, Qt.MouseButton.LeftButton)
    (([scenario], campaign),) = printed
    assert (scenario.title, scenario.axis.cards, campaign) == ("Night", 4, None)
    assert {place: unit.strength for place, unit in scenario.units.items()} == {
        at("c6"): 3,
        at("G5"): 3,
        at("G1"): 4,
    }
    run(window, "save")
    assert load_campaign(path) == window.document.value
    assert load_campaign(path).scenarios[1] == titled("Night")


def test_dice_are_rolled_up_to_each_sides_number_and_can_be_taken_back(window):
    document, form = window.document, window.view.details
    document.apply("Win", replace(document.value, results=(BattleResult(Side.AXIS, 2, 5),)))
    window.view.go_to_next()
    press(form, "Axis: 6 dice: Or enter those that you rolled: armor")
    press(form, "Roll the other 5 dice")
    press(form, "Roll 2 dice")
    assert [die.roller for die in document.value.roll] == [Side.AXIS] * 6 + [Side.ALLIES] * 2
    next(editor for editor in form.editors.values() if editor.buttons).buttons[0].click()
    assert has(form, "Roll the other die")
    press(form, "Clear the roll")
    assert document.value.roll == ()


def test_results_go_in_order_and_can_be_taken_back(window):
    form = window.view.details
    window.view.battles.setCurrentRow(2)
    assert not has(form, "Winner")
    window.view.battles.setCurrentRow(0)
    choose(form, "Winner", "A draw")
    assert window.view.battles.item(0).text() == "1. Dusk\nDrawn, 0–0"
    assert not window.commands["down"].isEnabled()
    choose(form, "Winner", "Not fought yet")
    assert not window.document.unsaved


def test_the_booklet_holds_every_battle(window, printed):
    run(window, "booklet")
    assert printed == [(window.document.value.scenarios, window.document.value)]


def test_a_file_that_is_open_is_not_opened_twice(window, campaigns, path):
    assert campaigns.open(path) is window


def test_a_bad_file_is_reported(editor, campaigns, scenarios, user):
    editor.opener.open([scenarios[0].rename(scenarios[0].with_suffix(".c44"))])
    assert campaigns.windows == []
    assert "is not a campaign" in user.read[0]


def test_scenarios_that_moved_are_found_with_one_question(
    campaigns, path, scenarios, tmp_path, user, picking
):
    (tmp_path / "maps").mkdir()
    moved = [each.rename(tmp_path / "maps" / each.name) for each in scenarios]
    with pytest.raises(FileError, match="missing"):
        campaigns.open(path)
    user.answers, user.read = ["Find It…"], []
    picking("getOpenFileNames", [str(moved[0])])
    window = campaigns.open(path)
    assert (len(user.read), window.document.unsaved) == (1, True)
    run(window, "save")
    assert json.loads(path.read_bytes())["battles"][2] == "maps/Dawn.z44"


def test_a_scenario_edited_meanwhile_is_taken_up_and_is_no_edit(window, scenarios):
    retype(window.view.texts, "Title", "Peace")
    save(titled("Twilight"), scenarios[0])
    window.document.reload_battles()
    run(window, "undo")
    assert (titles(window.document.value)[0], window.document.unsaved) == ("Twilight", False)


@pytest.mark.parametrize(
    ("answers", "closed", "title"),
    [([], False, "War"), (["Don't Save"], True, "War"), (["Save"], True, "Peace")],
)
def test_closing_asks(window, editor, path, user, answers, closed, title):
    retype(window.view.texts, "Title", "Peace")
    user.answers = list(answers)
    assert (editor.opener.close_campaigns(), load_campaign(path).title) == (closed, title)


def test_a_failed_save_keeps_the_window_and_the_work(window, editor, path, user):
    retype(window.view.texts, "Title", "Peace")
    window.document.file_state.path = path.parent / "gone" / "war.c44"
    user.answers = ["Save"]
    assert not editor.opener.close_campaigns()
    assert "was not saved" in user.read[-1]
    assert window.document.unsaved


def test_another_programs_change_is_not_overwritten_unasked(window, path, user):
    save_campaign(Campaign("Theirs"), path)
    run(window, "save")
    assert load_campaign(path).title == "Theirs"
    user.answers = ["Replace"]
    run(window, "save")
    assert load_campaign(path).title == "War"


def test_a_shipped_campaign_is_saved_elsewhere(campaigns, path, tmp_path, picking, monkeypatch):
    monkeypatch.setattr(locations, "package_folder", lambda _: path.parent)
    window = campaigns.open(path)
    retype(window.view.texts, "Title", "Ours")
    picking("getSaveFileName", str(tmp_path / "ours.c44"))
    run(window, "save")
    assert (load_campaign(path).title, load_campaign(tmp_path / "ours.c44").title) == ("War", "Ours")


def test_unsaved_work_comes_back_after_a_crash(window, campaigns, launch, path, home, user, qtbot):
    retype(window.view.texts, "Title", "Peace")
    qtbot.waitUntil(lambda: bool(list(home.glob("recovery/[!.]*.c44"))))
    assert launch().opener.campaigns.windows == []  # its editor is alive, so it is left alone
    window.file_status.autosave._draft._lock.unlock()
    (recovered,) = launch(path).opener.campaigns.windows
    assert (recovered.document.value, recovered.document.unsaved) == (window.document.value, True)
    assert recovered.document.path == path
    user.answers = ["Don't Save"]
    assert recovered.close()
    assert list((home / "recovery").iterdir()) == []


def test_a_damaged_draft_is_reported_once(launch, home, user):
    (home / "recovery").mkdir()
    (home / "recovery" / "a.c44").write_text("{")
    launch()
    launch()
    assert len(user.read) == 1


def test_a_battle_opens_in_the_editor_and_comes_back_changed(window, editor, scenarios, qtbot):
    window.view.battles.setCurrentRow(1)
    run(window, "edit")
    assert editor.tabs.document().path == scenarios[1]
    assert window.parent() is None  # or it would stay in front of the editor
    qtbot.waitUntil(editor.isActiveWindow)
    editor.tabs.document().apply("Rename", titled("Midnight"))
    editor.commands["save"].trigger()
    window.activateWindow()
    qtbot.waitUntil(lambda: titles(window.document.value)[1] == "Midnight")
    assert not window.document.unsaved


def test_another_programs_change_is_noticed(window, path, qtbot):
    save_campaign(Campaign("Theirs"), path)
    qtbot.waitUntil(lambda: "Reload" in window.file_status.buttons)
    window.file_status.buttons["Reload"].click()
    assert (window.document.title, window.document.unsaved) == ("Theirs", False)


def test_a_new_campaign_is_offered_a_place_beside_its_scenarios(campaigns, scenarios, user):
    window = campaigns.open()
    window.add_scenarios(scenarios)
    retype(window.view.texts, "Title", "War: a story")
    run(window, "save")
    assert user.offered == [scenarios[0].with_name("War a story.c44")]


def test_a_battle_is_replaced_and_keeps_its_result(window, scenarios, tmp_path, picking, user):
    choose(window.view.details, "Winner", "Allies")
    for path in (scenarios[2], tmp_path / "gone.z44"):
        picking("getOpenFileNames", [str(path)])
        run(window, "replace")
    campaign = window.document.value
    assert (titles(campaign), campaign.results) == (
        ["Dawn", "Night", "Dawn"],
        (BattleResult(Side.ALLIES, 5),),
    )
    assert "gone.z44" in user.read[0]


def test_a_die_is_chosen_for_again(window, qtbot):
    form = window.view.details
    choose(form, "Winner", "Allies")
    press(form, "On to the next battle")
    press(form, "Or enter those that you rolled: grenade")
    click(qtbot, window, "C5")
    choose(form, "Choose again for a die", "1. Allies, grenade")
    click(qtbot, window, "G5")
    assert [die.target for die in window.document.value.roll] == [at("G5")]
