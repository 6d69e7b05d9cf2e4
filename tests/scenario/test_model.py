import pytest

from deadfront.board.layout import Face
from deadfront.pieces.values import Layer
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile, Unit
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Army, Scenario, Text
from support import at, build


@pytest.mark.parametrize(
    ("unit", "allies", "axis", "nation"),
    [
        (Unit("german-infantry"), None, None, "DE"),
        (Unit("german-infantry"), None, "FI", "FI"),
        (Unit("german-infantry"), None, "GERMANY", "DE"),
        (Unit("german-infantry", nation="FINNISH"), None, "DE", "FI"),
        (Unit("german-infantry"), None, "US", "DE"),
        (Unit("german-infantry", "italian-army"), None, "DE", "IT"),
        (Unit("german-infantry", "finnish-ski-troops"), None, "DE", "DE"),
        (Unit("german-infantry", nation="DE"), None, "RO", "DE"),
        (Unit("german-infantry", role="zombie"), None, "IT", "DE"),
        (Unit("soviet-infantry"), "US", None, "RU"),
        (Unit("us-infantry"), "RU", None, "US"),
        (Unit("us-infantry", nation="RU"), "RU", None, "RU"),
        (Unit("us-infantry", "british-airborne"), "CA", None, "CA"),
        (Unit("us-infantry", behaviour="resistance"), "US", None, "FR"),
        (Unit("m44:ufo"), "US", "DE", None),
    ],
)
def test_real_nation(unit, allies, axis, nation):
    assert Scenario(allies=Army(country=allies), axis=Army(country=axis)).nation_of(unit) == nation


@pytest.mark.parametrize(("country", "nation"), [(None, "GB"), ("US", "GB"), ("PL", "PL")])
def test_the_briefing_settles_a_missing_or_doubtful_country(country, nation):
    texts = {"en": Text(briefing="Axis Player [Germany]\nAllied Player\n[Great Britain]")}
    assert Scenario(allies=Army(country=country), texts=texts).nation_of(Unit("us-infantry")) == nation


@pytest.mark.parametrize(
    ("briefing", "nation"),
    [
        ("Finnish Player: 4 cards", "FI"),
        ("Axis player (Italy)", "IT"),
        ("German Player\nItalian Player", "DE"),
    ],
)
def test_other_headings_name_a_nation_too(briefing, nation):
    assert Scenario(texts={"en": Text(briefing=briefing)}).nation_of(Unit("german-infantry")) == nation


@pytest.mark.parametrize(("country", "nation"), [(None, "GB"), ("US", "US")])
def test_the_history_settles_only_a_missing_country(country, nation):
    texts = {"en": Text(history="British gliders landed ahead of the US fleet. The British held on.")}
    assert Scenario(allies=Army(country=country), texts=texts).nation_of(Unit("us-infantry")) == nation


@pytest.mark.parametrize(
    ("unit", "figures", "move", "worth"),
    [
        (Unit("us-special-forces", "french-resistance"), 3, 2, 1),
        (Unit("us-armor", "french-resistance"), 3, 3, 1),
        (Unit("german-infantry", "german-sniper"), 1, 2, 0),
        (Unit("german-elite-armor", figures=1, behaviour="two-medals"), 1, 3, 2),
        (Unit("soviet-infantry", role="dogs"), 3, 3, 0),
        (Unit("japanese-infantry", role="stray"), 4, 1, 0),
        (Unit("us-infantry", role="machine-gun"), 2, 2, 1),
    ],
)
def test_a_units_values_follow_badge_and_role(unit, figures, move, worth):
    assert (unit.strength, unit.troops.move, unit.worth) == (figures, move, worth)


def test_texts_fall_back_to_english_and_then_to_any():
    texts = {"fr": Text("Pont"), "de": Text("Brücke")}
    assert (Scenario(texts=texts).title, Scenario(texts=texts).text("de").title) == ("Pont", "Brücke")
    assert Scenario(texts=texts | {"en": Text("Bridge")}).text("pl").title == "Bridge"


def test_a_unit_moved_onto_another_changes_places_with_it():
    moved = edits.move_unit(build(A1="forest us-infantry", B1="us-armor"), at("A1"), at("B1"))
    assert moved == build(A1="forest us-armor", B1="us-infantry")


def test_erasing_the_last_piece_leaves_no_trace():
    assert edits.erase(build(A1="forest"), at("A1"), Layer.TERRAIN) == build()


def test_the_undead_are_held_to_six_figures():
    big = edits.update_unit(build(A1="german-infantry"), at("A1"), figures=9)
    assert edits.give_role(big, at("A1"), "zombie").units[at("A1")].strength == 6


@pytest.mark.parametrize(
    ("pieces", "water"),
    [
        ("river", True),
        ("river bridge", False),
        ("river broken-bridge", True),
        ("river ford", False),
        ("frozen-river", False),
    ],
)
def test_deep_water(pieces, water):
    assert effects_at(build(G5=pieces), at("G5")).all_water is water


def test_a_tile_replaces_the_ocean_and_a_behaviour_opens_a_river():
    scenario = edits.update_cell(
        build(B1="hill", face=Face.BEACH), at("C1"), terrain=Tile("river", 1, "fordable")
    )
    assert [effects_at(scenario, at(name)).all_water for name in ("A1", "B1", "C1")] == [True, False, False]


def test_covers_on_one_hex_do_not_add_up():
    effects = effects_at(build(G5="forest sandbags"), at("G5"))
    assert (effects.cover, effects.ignore_flags) == ((1, 2, 0), 1)
