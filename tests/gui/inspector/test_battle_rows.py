from datetime import date

from PySide6.QtCore import Qt

from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.model import Army, Paradrop, SuddenDeath
from filling import choose, field, has, press, retype, says
from support import at, build


def test_dates_are_typed_freely_and_may_be_unset(battle, qtbot):
    panel, document = battle()
    line = retype(panel, "Last day", "25th Dec 1944")
    assert (document.scenario.end, line.text()) == (date(1944, 12, 25), "25th Dec 1944")
    qtbot.keyClick(line, Qt.Key.Key_Tab)
    assert line.text() == "25 December 1944"
    retype(panel, "First day", "")
    assert (document.scenario.start, document.undo_stack.count()) == (None, 2)


def test_an_ambiguous_date_is_explained_and_changes_nothing(battle, qtbot):
    panel, document = battle()
    qtbot.keyClick(retype(panel, "First day", "6/7/1944"), Qt.Key.Key_Tab)
    assert says(panel, "1944-06-07 or 1944-07-06")
    assert (document.unsaved, document.undo_stack.count()) == (False, 0)


def test_an_end_before_the_start_is_pointed_out(battle):
    assert says(battle(build(end=date(1940, 1, 1)))[0], "before the first")


def test_the_battle_and_its_credit(battle):
    panel, document = battle()
    for name, item in {
        "Front": "Pacific",
        "Kind": "Fictional",
        "First player": "Axis",
        "Top edge": "Allies",
    }.items():
        choose(panel, name, item)
    retype(panel, "Based on", "An old map")
    expected = build(
        front="pacific", kind="fictional", first=Side.AXIS, top=Side.ALLIES, based_on="An old map"
    )
    assert document.scenario == expected


def test_a_side_with_a_hand_that_grows(battle):
    panel, document = battle()
    choose(panel, "Axis: Country", "Finland")
    retype(panel, "Axis: Cards", "2")
    retype(panel, "Axis: Medals to win", "12")
    retype(panel, "Axis: Head start", "1")
    press(panel, "Axis: The hand grows")
    assert (document.scenario.axis, document.scenario.allies) == (Army(2, 12, "FI", 4, 1), Army())
    retype(panel, "Axis: Full hand", "2")
    assert says(panel, "full from the start")
    press(panel, "Axis: The hand grows")
    assert document.scenario.axis.full_hand is None


def test_switches_and_the_halloween_points(battle):
    scenario = build(A1="british-infantry terntadust", A9="german-infantry wulfen")
    panel, document = battle(edits.update_unit(scenario, at("A9"), experienced=True))
    press(panel, "Battle Back")
    assert document.scenario.house_rules == {"battle-back"}
    assert says(panel, "Points: 100")


def test_theatre_options_known_and_unknown(battle):
    panel, document = battle(build(options={"smoke_screen": {"side": "ALLIES"}, "gung_ho": "true"}))
    press(panel, "Theatre options (2)")
    press(panel, "US Marines")
    press(panel, "Reshuffle the deck")
    choose(panel, "Commissar", "Allies")
    retype(panel, "Air spotters", "g5")
    expected = {"deck_reshuffling": False, "russian_commissar_rule": "ALLIES", "hill317": ["G5"]}
    assert document.scenario.options == expected | {"smoke_screen": {"side": "ALLIES"}}


def test_a_paradrop_starts_on_the_selected_hex_and_can_be_aimed_again(battle, picks):
    panel, document = battle(build(), "C3")
    press(panel, "Paradrops")
    press(panel, "Add a paradrop")
    assert document.scenario.paradrops == (Paradrop("us-infantry", 4, at("C3")),)
    choose(panel, "Paradrops: Kind", "British infantry")
    retype(panel, "Units", "99")
    press(panel, "Target: Pick on the map")
    initial, done = picks[0]
    done([*initial, at("H7")])
    assert document.scenario.paradrops == (Paradrop("british-infantry", 9, at("H7")),)
    choose(panel, "When", "In round 4")
    assert document.scenario.paradrops[0].round == 4
    press(panel, "Paradrop 1: Remove")
    assert document.scenario.paradrops == ()


def test_no_more_paradrops_than_a_file_holds(battle):
    assert not has(battle(build(paradrops=(Paradrop("us-infantry", 1, at("C3")),) * 20))[0], "Add a paradrop")


def test_a_sudden_death_on_the_selected_hexes(battle):
    panel, document = battle(build(), "C3 D3")
    press(panel, "Endings")
    choose(panel, "Add an ending", "A side holds hexes (sudden death)")
    choose(panel, "Winner", "Axis")
    assert document.scenario.sudden_death == (SuddenDeath(Side.AXIS, 2, (at("C3"), at("D3"))),)
    retype(panel, "Hexes to hold", "3")
    assert says(panel, "too few hexes")


def test_a_waiver_lasts_until_it_is_lifted(battle):
    panel, document = battle()
    press(panel, "Waivers")
    choose(panel, "Waive a rule", "force-size")
    assert field(panel, "Waive a rule").currentIndex() == -1
    retype(panel, "force-size", "A big night")
    assert document.scenario.waivers == {"force-size": "A big night"}
    retype(panel, "force-size", "")
    assert "force-size" in document.scenario.waivers
    press(panel, "force-size: Remove")
    assert document.scenario.waivers == {}


def test_cards_kills_and_weather_are_folded_away_and_can_be_set(battle):
    panel, document = battle()
    press(panel, "Cards, kills and weather")
    press(panel, "Axis kills score nothing")
    field(panel, "Allied attrition").setValue(2)
    press(panel, "Add a card rule")
    choose(panel, "Played as", "Barrage")
    scenario = document.value
    assert (scenario.axis.kills_score_nothing, scenario.allies.attrition) == (True, 2)
    assert scenario.card_rules == (("air-power", "axis", "barrage", False),)


def test_empty_sections_are_folded_but_not_under_the_users_hand(battle):
    panel, _ = battle()
    assert not any(has(panel, name) for name in ("Add an ending", "Add a paradrop", "Waive a rule"))
    assert not says(panel, "To bring units on later")
    panel, document = battle(build(paradrops=(Paradrop("us-infantry", 1, at("C3")),)))
    press(panel, "Paradrop 1: Remove")
    assert not document.value.paradrops and has(panel, "Add a paradrop")


def test_a_translated_waiver_is_edited_in_the_wording_shown(battle, french):
    reasons = {"open-terrain": {"fr": "Un marais."}}
    panel, document = battle(build(waivers={"open-terrain": "A marsh."}, waiver_translations=reasons))
    retype(panel, "open-terrain", "")
    retype(panel, "open-terrain", "Un lac.")
    assert document.scenario.waivers == {"open-terrain": "A marsh."}
    assert document.scenario.waiver_translations == {"open-terrain": {"fr": "Un lac."}}
