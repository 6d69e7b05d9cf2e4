from deadfront.scenario.model import MAX_ENTRIES, Ending
from filling import choose, field, has, press, retype, says
from support import at, build

TWO = {"A1": "us-infantry", "G5": "german-infantry controller", "H5": "zombie"}
SOLO = build(A1="us-infantry", H5="stray")


def items(box):
    return [box.itemText(index) for index in range(box.count())]


def test_an_ending_reads_as_a_sentence_while_it_is_built(battle):
    panel, document = battle(build(**TWO))
    press(panel, "Endings")
    choose(panel, "Add an ending", "A round is over")
    retype(panel, "After round", "12")
    assert says(panel, "The Axis wins at the end of round 12.")
    choose(panel, "Winner", "Most medals")
    assert document.value.endings == (Ending("round", "most-medals", 12),)
    press(panel, "The side with more medals wins (a tie is a draw) at the end of round 12.: Remove")
    choose(panel, "Add an ending", "No unit of a kind is left")
    assert says(panel, "The Allies win when no controller unit is left.")
    choose(panel, "None left of", "Dog handler")
    assert says(panel, "There is no such unit")


def test_the_selected_units_are_their_enemys_target(battle):
    panel, document = battle(build(**TWO), "A1")
    press(panel, "Endings")
    choose(panel, "Add an ending", "Certain units are destroyed")
    retype(panel, "Units on", "")
    assert document.value.endings == (Ending("destroyed", "axis", hexes=(at("A1"),)),)


def test_with_no_selection_the_hexes_are_picked_first(battle, picks):
    panel, document = battle(build(**TWO))
    press(panel, "Endings")
    choose(panel, "Add an ending", "A unit reaches a hex")
    ((_, done),) = picks
    done([])
    assert not document.unsaved
    done([at("G7")])
    panel.refresh()
    choose(panel, "Reached by", "The dead")
    assert document.value.endings == (Ending("reached", "undead", by="undead", hexes=(at("G7"),)),)


def test_no_more_endings_than_a_file_holds(battle):
    panel, _ = battle(build(endings=(Ending("round", "axis", 9),) * MAX_ENTRIES))
    assert items(field(panel, "Add an ending")) == ["A side holds hexes (sudden death)"]


def test_against_the_dead_they_have_medals_but_no_cards_and_no_turn(battle):
    panel, _ = battle(SOLO)
    assert has(panel, "The dead: Medals to win") and has(panel, "Allies: Cards")
    assert not any(has(panel, name) for name in ("The dead: Cards", "Axis", "First player"))
    press(panel, "Endings")
    choose(panel, "Add an ending", "A round is over")
    assert says(panel, "The Allies win at the end of round 10.")
    assert items(field(panel, "Winner")) == ["Allies", "The dead", "Most medals"]
