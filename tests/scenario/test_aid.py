import pytest

from deadfront.board.layout import Face
from deadfront.pieces.dice import faces
from deadfront.scenario import aid, edits
from support import build


def told(scenario):
    return " ".join(aid.as_text(scenario))


def test_house_rules_follow_what_is_in_use():
    scenario = build(G5="japanese-infantry gas", house_rules=frozenset({"exposed-artillery"}))
    titles = [each.title for _, found in aid.house_rules(scenario) for each in found]
    assert titles == ["All undead", "Japanese gas", "Exposed artillery"]


def test_a_japanese_stray_has_the_speed_that_is_played():
    scenario = build(G5="japanese-infantry stray")
    assert aid.undead_kinds(scenario) == ["gas"]
    assert "Moves 1 hex." in told(scenario)
    assert "Moves 2" not in told(scenario)


def test_dogs_bring_the_zombies_that_they_raise():
    assert aid.undead_kinds(build(G5="dogs")) == ["zombie", "dogs"]


@pytest.mark.parametrize(
    ("words", "ground"),
    [
        ("frozen river", {"A1": "frozen-river"}),
        ("minefield", {"A1": "minefield"}),
        ("deep water", {"A1": "river"}),
        ("deep water", {"face": Face.BEACH}),
    ],
)
def test_rules_for_ground_that_the_map_lacks_are_left_out(words, ground):
    assert words not in told(build(G5="stray"))
    assert words in told(build(G5="stray", **ground))


def test_a_changed_number_is_given_with_the_usual_one():
    scenario = build(G5="zombie")
    scenario = edits.update_undead(
        scenario, "zombie", move=3, hits_on=faces(["star", "grenade"]), grows=False
    )
    scenario = edits.update_undead(scenario, "controller", units=3)
    assert (
        "Zombies: Moves 3 hexes (usually 2 hexes). Dice 3. Hits on grenade or star (usually grenade). "
        "Hurt by grenade. Starts with 4 figures. Grows never (usually 6 figures). Worth no medal."
    ) in told(scenario)
    assert "activate up to 3 zombie units" in told(scenario)
