import pytest

from deadfront.formats.files import decode, encode
from deadfront.pieces.undead import HOUSE_UNDEAD
from deadfront.pieces.undead_choices import PRESETS
from deadfront.scenario import edits
from filling import choose, field, has, press, says
from support import at, build

TEAM = build(G5="german-infantry controller", H5="zombie")


def test_only_the_kinds_in_play_are_unfolded(undead):
    panel, document = undead(TEAM)
    assert has(panel, "Zombies: Moves") and has(panel, "Controller: Leads")
    assert has(panel, "Dog packs") and not has(panel, "Dog packs: Moves")
    document.apply("Dogs", edits.update_cell(TEAM, at("A1"), unit=edits.undead_unit("dogs")))
    panel.refresh()
    assert has(panel, "Dog packs: Moves")


def test_a_changed_number_is_marked_until_the_house_rules_are_back(undead):
    panel, document = undead(TEAM)
    assert not (field(panel, "Back to the house rules").isEnabled() or says(panel, "usually"))
    choose(panel, "Moves", "3 hexes")
    press(panel, "Hits on: star")
    choose(panel, "Leads", "3 units")
    changes = {"zombie": {"move": 3, "hits_on": ("grenade", "star")}, "controller": {"units": 3}}
    assert document.value.undead.changes() == changes
    assert (
        says(panel, "usually 2 hexes") and says(panel, "usually grenade") and has(panel, "Zombies (changed)")
    )
    press(panel, "Back to the house rules")
    assert (document.value, document.undo_stack.count()) == (TEAM, 4)
    assert not (says(panel, "usually") or field(panel, "Hits on: star").isChecked())


def test_they_must_hit_on_something_but_need_be_hurt_by_nothing(undead):
    panel, document = undead(TEAM)
    press(panel, "Hits on: grenade")
    assert says(panel, "at least one face") and field(panel, "Hits on: grenade").isChecked()
    press(panel, "Hurt by: grenade")
    assert document.value.undead.changes() == {"zombie": {"hurt_by": ()}}


@pytest.mark.parametrize("preset", PRESETS[1:], ids=lambda preset: preset.name)
def test_a_preset_is_one_step_and_can_be_saved(undead, preset):
    panel, document = undead(TEAM)
    choose(panel, "Preset", preset.name)
    assert document.value.undead == preset.undead != HOUSE_UNDEAD
    assert (document.undo_stack.count(), decode(encode(document.value, "z44"))) == (1, document.value)
    choose(panel, "Dice", "1")
    assert (field(panel, "Preset").currentIndex(), field(panel, "Preset").placeholderText()) == (
        -1,
        "Your own",
    )


def test_the_hex_panel_tells_the_scenarios_numbers(inspector):
    panel, _ = inspector(edits.update_undead(TEAM, "zombie", move=5), "H5")
    assert says(panel, "Moves 5 hexes (usually 2 hexes)")
