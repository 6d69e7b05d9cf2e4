"""The rows that say which rules a battle is played by: house rules, theatre options and waivers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from deadfront.gui.forms.binding import Binding, root_target
from deadfront.gui.forms.click_editors import CheckBox, ComboBox, MenuButton, TextLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import WideLineEdit
from deadfront.gui.inspector import common_rows as common
from deadfront.gui.inspector.extra_rows import tree_row
from deadfront.i18n import N_, in_language, text_language, tr
from deadfront.pieces.house import RULE_SETS
from deadfront.rules.checker import RULES
from deadfront.scenario import edits, options
from deadfront.scenario.model import Scenario
from deadfront.scenario.options import OPTIONS
from deadfront.scenario.translations import translate_waiver
from deadfront.sheets.content.inventory import points_by_side, points_roster

_MAX_REASON = 2000
_CHOICE_NAMES = {
    "ALLIES": N_("Allies"),
    "AXIS": N_("Axis"),
    "ALL": N_("Both sides"),
    "AIR_POWER_AS_ARTILLERY_BOMBARD_DECK": N_("No Air Power"),
}


def house_rule_rows(scenario: Scenario) -> Iterator[FormRow]:
    for rule_set in (each for each in RULE_SETS.values() if each.roles or each.switches):
        yield FormRow(TextLabel, rule_set.name, tip=rule_set.origin)
        for switch in rule_set.switches:
            binding = Binding(switch.id in scenario.house_rules, partial(_set_switch, switch.id), switch.id)
            yield FormRow(CheckBox, switch.name, binding, tip=switch.summary)
        if not rule_set.switches:
            yield FormRow(TextLabel, tr("Give a unit one of these roles."), look="plain")
        if any(role.points for role in rule_set.roles):
            yield FormRow(TextLabel, _points(scenario, rule_set.id), look="plain")


def _set_switch(switch: str, scenario: Scenario, on: bool) -> Scenario:
    return edits.set_switch(scenario, switch, on)


def _points(scenario: Scenario, rule_set: str) -> str:
    roster = [each for each in points_roster(scenario) if each.role.rule_set == rule_set]
    total = sum(each.points for each in roster)
    if not roster:
        return tr("Points: {total}", total=total)
    return tr("Points: {total} in all. {by_side}", total=total, by_side=points_by_side(roster))


def theatre_section(scenario: Scenario) -> FormSection:
    title = common.title_with_count(tr("Theatre options"), len(scenario.options))
    return FormSection("theatre", title, _theatre_rows(scenario), folded=True)


def _theatre_rows(scenario: Scenario) -> Iterator[FormRow]:
    flags_first = sorted(OPTIONS, key=lambda key: OPTIONS[key].takes != "flag")
    yield from (_option_row(scenario, key) for key in flags_first)
    stated = root_target(scenario).part("options")
    kept = tree_row(tr("Options for other programs"), stated, partial(options.is_understood, scenario))
    yield kept._replace(tip=tr("Saved with the scenario. The Balance panel names those that are not played."))


def _option_row(scenario: Scenario, key: str) -> FormRow:
    option = OPTIONS[key]
    name, tip = option.name, option.summary
    if option.takes == "flag":
        flag = Binding(options.flag(scenario, key), partial(_set_flag, key), key)
        return FormRow(CheckBox, name, flag, tip=tip)
    if option.takes == "choice":
        items = (ComboItem(each, tr(_CHOICE_NAMES.get(each, each.title()))) for each in option.choices)
        choice = Binding(options.choice(scenario, key), partial(_set_option, key), key)
        return FormRow(ComboBox, name, choice, (common.none(), *items), tip=tip)
    binding = Binding(
        tuple(options.hexes(scenario, key)),
        lambda now, places: _set_option(key, now, now.board.names(places) or None),
        key,
    )
    return common.hexes_row(name, binding, scenario.board, tip=tip)


def _set_flag(key: str, scenario: Scenario, on: bool) -> Scenario:
    return _set_option(key, scenario, None if on == options.flag(Scenario(), key) else on)


def _set_option(key: str, scenario: Scenario, value: Any) -> Scenario:
    stated = {**scenario.options, key: value}
    if value is None:
        del stated[key]
    return replace(scenario, options=stated)


def waiver_rows(scenario: Scenario) -> Iterator[FormRow]:
    for rule in scenario.waivers:
        reason = scenario.waiver(rule)
        binding = Binding(
            "" if reason == _no_reason(scenario, rule) else reason, partial(_give_reason, rule), rule
        )
        tip, lift = RULES[rule].summary, partial(_remove_waiver, rule)
        yield FormRow(
            WideLineEdit, rule, binding, limits=(0, _MAX_REASON), hint=tr("Say why"), tip=tip, remove=lift
        )
    held = tuple(
        ComboItem(rule.id, rule.id, rule.summary)
        for rule in RULES.values()
        if rule.id not in scenario.waivers
    )
    yield FormRow(
        MenuButton, tr("Waive a rule"), Binding(None, lambda now, rule: _give_reason(rule, now, "")), held
    )


def waiver_translation_rows(scenario: Scenario, language: str) -> Iterator[FormRow]:
    for rule, reason in scenario.waivers.items():
        own = scenario.waiver_translations.get(rule, {}).get(language, "")
        binding = Binding(own, partial(translate_waiver, rule, language), rule)
        yield FormRow(WideLineEdit, rule, binding, limits=(0, _MAX_REASON), hint=reason)


def _give_reason(rule: str, scenario: Scenario, reason: str) -> Scenario:
    """The waiver outlasts its reason being cleared, which is only the start of typing another."""
    reason = reason.strip() or _no_reason(scenario, rule)
    if _is_translated(scenario, rule):
        return translate_waiver(rule, text_language(), scenario, reason)
    return edits.waive(scenario, rule, reason)


def _is_translated(scenario: Scenario, rule: str) -> bool:
    return rule in scenario.waivers and text_language() in scenario.waiver_translations.get(rule, {})


def _no_reason(scenario: Scenario, rule: str) -> str:
    """It is printed with the scenario's texts."""
    with in_language(text_language() if _is_translated(scenario, rule) else scenario.language()):
        return tr("No reason given.")


def _remove_waiver(rule: str, scenario: Scenario, _: None) -> Scenario:
    return edits.waive(scenario, rule, "")
