"""Labels and rule text that show our roles in programs that know nothing of them.

They are added on writing and taken off on reading, so they never pile up.
"""

import re
from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.scenario.cells import Label
from deadfront.scenario.model import MOST_PROSE, Scenario, Text

_SIGNATURE = "(Deadfront)"
_OPENING, _CLOSING = "[Deadfront house rules]", "[End of Deadfront house rules]"
_NOTICE = re.compile(
    rf"(\r?\n\r?\n)?{re.escape(_OPENING)}(?:(?!\[Deadfront).)*?{re.escape(_CLOSING)}", re.DOTALL
)
_ROLE_LABELS = {role.id: (role.name, _SIGNATURE) for role in ROLES.values()}


def role_labels(scenario: Scenario) -> list[tuple[Hex, Label]]:
    return [(place, Label(_ROLE_LABELS[unit.role])) for place, unit in scenario.units.items() if unit.role]


def is_role_label(label: Label) -> bool:
    return tuple(filter(None, label.lines)) in _ROLE_LABELS.values()


def with_notice(scenario: Scenario) -> dict[str, Text]:
    lines = [
        f"{role.name} ({', '.join(scenario.board.names(places))}): {role.summary}"
        for role in ROLES.values()
        if (places := scenario.with_role(role.id))
    ]
    # Other programs know Blitz by its option.
    lines += [
        f"{SWITCHES[on].name}: {SWITCHES[on].summary}" for on in sorted(scenario.house_rules - {"blitz"})
    ]
    lines += [scenario.based_on.replace("[", "(").replace("]", ")")] if scenario.based_on else []
    if not lines:
        return dict(scenario.texts)
    notice = "\n".join([_OPENING, *lines, _CLOSING])
    return {language: _noticed(text, notice) for language, text in (scenario.texts or {"en": Text()}).items()}


def _noticed(text: Text, notice: str) -> Text:
    rules = f"{text.rules}\n\n{notice}" if text.rules else notice
    return replace(text, rules=rules) if len(rules) <= MOST_PROSE else text


def without_notice(rules: str) -> str:
    return _NOTICE.sub("", rules) if _OPENING in rules else rules
