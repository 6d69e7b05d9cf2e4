import pytest

from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker, Objective
from deadfront.scenario.model import SuddenDeath
from deadfront.sheets.content import victory
from support import at, build


def marked(marker):
    return edits.update_cell(build(), at("G5"), markers=(marker,))


def test_a_bare_medal_is_always_listed_and_an_author_has_the_last_word_on_it():
    scenario = build(A1="allied-medal", G5="church allied-medal")
    line = "Allies: 1 medal for holding each of A1 and the church (G5); kept while held"
    assert victory.ways_to_score(scenario, has_prose=False) == [f"{line}."]
    assert victory.ways_to_score(scenario, has_prose=True) == [f"{line}, unless the text says otherwise."]


@pytest.mark.parametrize(
    ("objective", "said"),
    [
        (
            Objective(2, 2, permanent=True),
            "Either side: 2 medals for holding any 2 hexes of G5, H5, I5; kept for good.",
        ),
        (
            Objective(majority=True, turn_start=True),
            "more hexes than the enemy of G5, H5, I5, at the start of its turn",
        ),
        (
            Objective(side=Side.AXIS, sole_control=True),
            "Axis: 1 medal for holding any 1 hex of G5, H5, I5, with no enemy",
        ),
        (Objective(worth=0), "0 medals"),
        (Objective(last_to_occupy=True), "kept until the enemy takes it"),
    ],
)
def test_objectives(objective, said):
    (line,) = victory.ways_to_score(
        marked(Marker("either-side-medal", group=(at("I5"), at("H5")), objective=objective)), False
    )
    assert said in line


def test_exits_and_sudden_death():
    leaving = marked(Marker("exit", side=Side.AXIS, group=(at("H5"),)))
    assert victory.ways_to_score(leaving, False) == ["Axis: 1 medal for each unit that leaves by G5, H5."]
    sudden = build(sudden_death=(SuddenDeath(Side.ALLIES, 1, (at("A1"), at("B1"))),))
    assert [each.text for each in victory.sudden_deaths(sudden)] == [
        "Allies: victory at once on holding any 1 hex of A1, B1."
    ]
