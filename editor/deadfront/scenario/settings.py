"""The numbers that balancing may change, and the record of what they were."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from deadfront.i18n import N_, tr
from deadfront.pieces.undead import KIND_NAMES
from deadfront.pieces.undead_choices import kind_name
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.statements import with_texts_in_step

_CHANGES = {
    "cards": N_("The {side.adjective} player takes {new:card/cards} instead of {old}"),
    "medals": N_("The {side.adjective} player needs {new:medal/medals} instead of {old}"),
    "dice": N_("{undead} roll {new:die/dice} instead of {old}"),
    "move": N_("{undead} move {new:hex/hexes} instead of {old}"),
}


class Setting(NamedTuple):
    owner: str  # a Side, or a kind of undead
    key: str

    @property
    def name(self) -> str:
        return f"{self.owner}.{self.key}"

    def value(self, scenario: Scenario) -> int:
        record = (
            scenario.army(self.owner) if isinstance(self.owner, Side) else scenario.undead.stats(self.owner)
        )
        return int(getattr(record, self.key))

    def updated(self, scenario: Scenario, value: int) -> Scenario:
        update = edits.update_army if isinstance(self.owner, Side) else edits.update_undead
        return update(scenario, self.owner, **{self.key: value})  # type: ignore[arg-type]

    def change_text(self, scenario: Scenario, old: int, new: int) -> str:
        if self.owner is scenario.dead_side:
            return tr("The dead need {new:medal/medals} instead of {old}", old=old, new=new)
        who = {"side": self.owner} if isinstance(self.owner, Side) else {"undead": kind_name(self.owner)}
        return tr(_CHANGES[self.key], old=old, new=new, **who)


SETTINGS = (
    *(Setting(side, key) for key in ("cards", "medals") for side in Side),
    *(Setting(kind, key) for kind in KIND_NAMES for key in ("dice", "move")),
)


def rebalanced(scenario: Scenario, values: Mapping[Setting, int]) -> Scenario:
    """With these values, in its stock sentences too. It remembers the first value that each one had."""
    changed = scenario
    for setting, value in values.items():
        changed = setting.updated(changed, value)
    first = {each.name: each.value(scenario) for each in values} | dict(scenario.before_balancing)
    record = {
        each.name: first[each.name]
        for each in SETTINGS
        if first.get(each.name, each.value(changed)) != each.value(changed)
    }
    return replace(with_texts_in_step(scenario, changed), before_balancing=record)


def balance_changes(scenario: Scenario) -> list[str]:
    """Sentences on how it now differs from what it was before balancing."""
    return [
        f"{each.change_text(scenario, old, each.value(scenario))}."
        for each in SETTINGS
        if (old := scenario.before_balancing.get(each.name, each.value(scenario))) != each.value(scenario)
    ]
