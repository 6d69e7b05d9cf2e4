"""The form for the undead's numbers: a card for each kind, and for each kind of leader."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from deadfront.draw.previews import paint_unit
from deadfront.gui.forms.binding import Binding, ValidationError
from deadfront.gui.forms.click_editors import ComboBox, PushButton, TextLabel
from deadfront.gui.forms.picture_editors import FacesEdit, PictureLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.i18n import N_, tr
from deadfront.pieces.catalogue import infantry_of
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES, LIMITS, keys_of
from deadfront.pieces.undead_choices import PRESETS, kind_name, values_of
from deadfront.scenario import aid, edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario

_ABOUT = {
    "zombie": N_("German zombies, German and Soviet strays, and those that dogs raise."),
    "gas": N_("Those that rise from a gas medal, and Japanese strays."),
}
_TIPS = {
    "dice": N_("In an attack, less the target's cover."),
    "hits_on": N_("The faces that hit when they attack. Click to choose."),
    "hurt_by": N_("The faces that hit them. Click to choose."),
    "grows": N_("By a figure for each that it kills."),
    "medals": N_("For destroying one of their units."),
    "rises_on": N_("A die is rolled for each figure lost on a gas hex. Click to choose."),
}


def undead_sections(scenario: Scenario) -> list[FormSection]:
    in_play, changes = aid.undead_kinds(scenario) + aid.leaders(scenario), scenario.undead.changes()
    cards = [
        FormSection(
            kind,
            tr("{kind} (changed)", kind=kind_name(kind)) if kind in changes else kind_name(kind),
            _card_rows(scenario, kind),
            folded=kind not in in_play,
            card=True,
        )
        for kind in sorted(HOUSE_UNDEAD._fields, key=lambda kind: kind not in in_play)
    ]
    return [FormSection("presets", "", _preset_rows(scenario, bool(in_play))), *cards]


def _preset_rows(scenario: Scenario, in_play: bool) -> Iterator[FormRow]:
    if not in_play:
        yield FormRow(
            TextLabel, tr("This scenario has no undead yet. Place some from the palette, or use Add Zombies.")
        )
    preset = next((each for each in PRESETS if each.undead == scenario.undead), None)
    binding = Binding(preset and preset.undead, edits.set_undead)
    items = tuple(ComboItem(each.undead, each.name, each.summary) for each in PRESETS)
    yield FormRow(
        ComboBox, tr("Preset"), binding, items, hint=tr("Your own"), tip=preset.summary if preset else ""
    )
    back = Binding(None, lambda now, _: edits.set_undead(now, HOUSE_UNDEAD))
    # It is always there, lest the cards jump from under the pointer at the first change.
    yield FormRow(PushButton, tr("Back to the house rules"), back, enabled=scenario.undead != HOUSE_UNDEAD)


def _card_rows(scenario: Scenario, kind: str) -> Iterator[FormRow]:
    if kind in KIND_NAMES:
        unit = edits.undead_of_kind(kind, controlled="zombie" in scenario.in_use).under(scenario.undead)
    else:
        unit = Unit(infantry_of(ROLES[kind].nations[0]).id, role=kind)
    about = tr(_ABOUT.get(kind, "")) or ROLES[kind].summary
    yield FormRow(PictureLabel, about, Binding((paint_unit, unit, unit.kind.nation)))
    for key in sorted(keys_of(kind), key=lambda key: key in ("most_figures", "medals")):  # after "grows"
        value, usual = scenario.undead.value(kind, key), HOUSE_UNDEAD.value(kind, key)
        binding = Binding(value, partial(_set_number, kind, key), key)
        note = tr("usually {value}", value=aid.in_words(key, usual)) if value != usual else ""
        row = FormRow(FacesEdit, tr(aid.LABELS[key]), binding, tip=tr(_TIPS.get(key, "")), note=note)
        if isinstance(value, tuple):
            yield row
        elif key != "most_figures" or note or scenario.undead.stats(kind).grows:
            # Not typed: on the way to 12, a 1 would cut every unit down.
            items = tuple(ComboItem(each, aid.in_words(key, each)) for each in values_of(key))
            yield row._replace(editor=ComboBox, items=items)


def _set_number(kind: str, key: str, scenario: Scenario, value: Any) -> Scenario:
    if value == () and LIMITS[key][0]:
        raise ValidationError(tr("This needs at least one face. Choose another first."))
    return edits.update_undead(scenario, kind, **{key: value})
