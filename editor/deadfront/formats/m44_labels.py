"""Labels that show our roles in other programs, and that give them back if those drop our keys."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.pieces.house import ROLES
from deadfront.scenario import edits
from deadfront.scenario.cells import Cell, Label
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import qualifies

_SIGNATURE = "(Deadfront)"
_UNIT_MISSING = "(unit missing)"  # not translated
_ROLE_IDS = {role.english_name.lower(): role.id for role in ROLES.values()}
_ROLE_LABEL = re.compile(
    rf"\b({'|'.join(map(re.escape, _ROLE_IDS))})\s*{re.escape(_SIGNATURE)}", re.IGNORECASE | re.ASCII
)


def role_labels(scenario: Scenario) -> list[tuple[Hex, Label]]:
    units = scenario.units.items()
    return [(place, Label((ROLES[unit.role].english_name, _SIGNATURE))) for place, unit in units if unit.role]


def translated(scenario: Scenario) -> list[Label]:
    """The labels that have translations, and any others of the same words, in reading order."""
    labels = [label for place in sorted(scenario.cells) for label in scenario.cells[place].labels]
    wanted = {label.lines for label in labels if label.translations}
    return [replace(label, extra={}) for label in labels if label.lines in wanted]


def with_translations(cells: Mapping[Hex, Cell], saved: Sequence[Label]) -> dict[Hex, Cell]:
    """The cells that gain some. A label is known by its words, since another program may have moved it."""
    waiting = defaultdict(list)
    for label in saved:
        waiting[label.lines].append(label.translations)

    def restored(label: Label) -> Label:
        return replace(label, translations=waiting[label.lines].pop(0)) if waiting[label.lines] else label

    labelled = sorted(place for place, cell in cells.items() if saved and cell.labels)
    return {at: replace(cells[at], labels=tuple(map(restored, cells[at].labels))) for at in labelled}


def with_roles_from_labels(
    scenario: Scenario, listed: Mapping[str, Sequence[Hex]], keys_dropped: bool
) -> Scenario:
    """Takes our labels off. A role that fewer units have than there were labels for is given back.

    The hexes `listed` in our paragraph make up for labels that were deleted. A label that its unit has left
    stays, reworded, since only the user knows where that unit went.
    """
    scenario, labelled = _without_labels(scenario)
    for role in ROLES:
        wanted = max(len(labelled[role]), len(listed.get(role, ())))
        for place in dict.fromkeys([*labelled[role], *listed.get(role, ())]):
            holders = scenario.with_role(role)
            if len(holders) >= wanted or place in holders:
                continue
            if _can_take(scenario, place, role):
                scenario = edits.update_cell(scenario, place, unit=replace(scenario.units[place], role=role))
            elif place in labelled[role]:
                wanted -= 1
                if keys_dropped:
                    labels = (*scenario.at(place).labels, Label((ROLES[role].english_name, _UNIT_MISSING)))
                    scenario = edits.update_cell(scenario, place, labels=labels)
    return scenario


def _without_labels(scenario: Scenario) -> tuple[Scenario, dict[str, list[Hex]]]:
    """Words that were typed into one of our labels stay."""
    labelled: dict[str, list[Hex]] = defaultdict(list)
    for place, cell in sorted(each for each in scenario.cells.items() if each[1].labels):
        kept = []
        for label in cell.labels:
            text = "\n".join(label.lines)
            if not (names := _ROLE_LABEL.findall(text)):
                kept.append(label)
            elif lines := tuple(filter(None, map(str.strip, _ROLE_LABEL.sub("", text).split("\n")))):
                kept.append(replace(label, lines=lines))
            for name in names:
                labelled[_ROLE_IDS[name.lower()]].append(place)
        if tuple(kept) != cell.labels:
            scenario = edits.update_cell(scenario, place, labels=tuple(kept))
    return scenario, labelled


def _can_take(scenario: Scenario, place: Hex, role: str) -> bool:
    if not (unit := scenario.units.get(place)) or unit.role:
        return False
    unit = replace(unit, role=role).under(scenario.undead)
    return qualifies(scenario, unit, role) and not unit.oversized
