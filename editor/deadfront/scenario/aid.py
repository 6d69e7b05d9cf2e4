"""The house rules as a scenario plays them, in words: only those that it uses, and with its own numbers."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from deadfront.i18n import N_, pgettext, tr
from deadfront.pieces.dice import DieFace
from deadfront.pieces.house import RULE_SETS, PlayLine, RuleSet
from deadfront.pieces.phrasing import with_numbers
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES, UndeadRules, keys_of
from deadfront.pieces.undead_choices import kind_name
from deadfront.pieces.values import Side
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import with_colon
from deadfront.wording import listed

LABELS = {
    "move": N_("Moves"),
    "dice": N_("Dice"),
    "hits_on": N_("Hits on"),
    "hurt_by": N_("Hurt by"),
    "figures": N_("Starts with"),
    "most_figures": N_("Grows to"),
    "grows": N_("Grows"),
    "medals": N_("Worth"),
    "rises_on": N_("Rises on"),
    "units": N_("Leads"),
    "within": N_("Starts within"),
}
_AMOUNTS = {
    "move": N_("{n:hex/hexes}"),
    "within": N_("{n:hex/hexes}"),
    "figures": N_("{n:figure/figures}"),
    "most_figures": N_("{n:figure/figures}"),
    "medals": N_("{n:medal/medals}"),
    "units": N_("{n:unit/units}"),
}


class Paragraph(NamedTuple):
    title: str
    rules: tuple[str, ...]
    rulings: tuple[str, ...] = ()  # points that the source leaves open, as we settle them


class Stat(NamedTuple):
    key: str
    label: str
    value: str
    usual: str  # by the house rules, if that differs

    def __str__(self) -> str:
        if self.usual:
            return tr("{label} {value} (usually {usual})", **self._asdict())
        return pgettext("one of the undead's numbers", "{label} {value}", **self._asdict())


def in_words(key: str, value: Any) -> str:
    """One of the undead's numbers, to follow its label."""
    if isinstance(value, tuple):
        return listed((DieFace(face).label for face in value), "or") if value else tr("nothing")
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if key == "medals" and not value:
        return tr("no medal")
    return tr(_AMOUNTS[key], n=value) if key in _AMOUNTS else str(value)


def stats(undead: UndeadRules, kind: str) -> list[Stat]:
    """A kind's numbers as players need them. Whether and how far it grows are one line."""

    def told(rules: UndeadRules, key: str) -> tuple[str, str]:
        if key == "most_figures" and not rules.value(kind, "grows"):
            return tr("Grows"), tr("never")
        return tr(LABELS[key]), in_words(key, rules.value(kind, key))

    lines = [(key, told(undead, key), told(HOUSE_UNDEAD, key)) for key in keys_of(kind) if key != "grows"]
    return [Stat(key, *own, "" if own == house else house[1]) for key, own, house in lines]


def undead_kinds(scenario: Scenario) -> list[str]:
    """The kinds that start on the board or may come to."""
    kinds = {unit.undead_kind for unit in scenario.all_units if unit.undead}
    kinds |= {"zombie"} if "dogs" in kinds else set()
    kinds |= {"gas"} & scenario.in_use
    return [kind for kind in KIND_NAMES if kind in kinds]


def leaders(scenario: Scenario) -> list[str]:
    return [role for role in ("controller", "handler") if role in scenario.in_use]


def round_order(scenario: Scenario) -> list[str]:
    """Nothing, where a round is just the base game's two turns."""
    arriving = {UNDEAD if each.unit.undead else each.unit.side for each, _ in scenario.arrivals}
    acting = [tr("uncontrolled undead")] * bool(undead_kinds(scenario))
    acting += [tr("any werewolf without its minder")] * ("wulfen" in scenario.in_use)
    acting += [tr("the risen")] * ("halloween" in scenario.in_use)
    if not acting and not arriving:
        return []
    first = scenario.dead_side.enemy if scenario.dead_side else scenario.first
    steps = [tr("The first player's turn."), tr("The second player's turn.")]
    if first in tuple(Side):
        sides = [side for side in (Side(first), Side(first).enemy) if side is not scenario.dead_side]
        steps = [
            tr(
                "The {side.adjective} player's turn.{arrivals:| Arrivals come on first.}",
                side=side,
                arrivals=side in arriving,
            )
            for side in sides
        ]
    if acting:
        phase = (
            N_("The undead phase: arrivals come on, and then {undead} act, one unit at a time.")
            if UNDEAD in arriving
            else N_("The undead phase: {undead} act, one unit at a time.")
        )
        steps.append(tr(phase, undead=pgettext("between the parts of a list", ", then ").join(acting)))
    return steps


def features(scenario: Scenario) -> set[str]:
    """What decides which lines of the aid apply: see `when` in pieces/sets/."""
    families = {family for cell in scenario.cells.values() for family in cell.families}
    present = {
        "undead": bool(undead_kinds(scenario)),
        "growth": any(scenario.undead.stats(kind).grows for kind in undead_kinds(scenario)),
        "arrivals": bool(scenario.arrivals),
        "against-the-dead": bool(scenario.dead_side),
        "two-players": not scenario.dead_side,
        "mines": "minefield" in families,
        "ice": any(
            cell.terrain and cell.terrain.kind.effects == "frozen-river" for cell in scenario.cells.values()
        ),
        "water": any(effects_at(scenario, place).all_water for place in scenario.board.hexes),
    }
    # Nobody leads the dead side's undead.
    unled = {"zombie"} if scenario.dead_side is Side.AXIS else set()
    return {*scenario.in_use - unled, *(name for name, found in present.items() if found)}


def paragraphs(
    rule_set: RuleSet, present: Collection[str] | None, undead: UndeadRules = HOUSE_UNDEAD
) -> list[Paragraph]:
    """Those that apply with these features present; with None, all."""

    def applies(when: tuple[str, ...]) -> bool:
        return present is None or not when or any(each in present for each in when)

    def worded(lines: tuple[PlayLine, ...]) -> tuple[str, ...]:
        return tuple(with_numbers(line.text, undead) for line in lines if applies(line.when))

    return [
        Paragraph(play.title, worded(play.rules), worded(play.rulings))
        for play in rule_set.play
        if applies(play.when)
    ]


def house_rules(scenario: Scenario) -> list[tuple[RuleSet, list[Paragraph]]]:
    present = features(scenario)
    sets = [(rule_set, paragraphs(rule_set, present, scenario.undead)) for rule_set in RULE_SETS.values()]
    return [(rule_set, found) for rule_set, found in sets if found]


def as_text(scenario: Scenario) -> Iterator[str]:
    """The whole aid, a line for each paragraph, for where there is no page to lay it out on."""
    for kind in undead_kinds(scenario):
        yield with_colon(kind_name(kind), " ".join(f"{stat}." for stat in stats(scenario.undead, kind)))
    for _, found in house_rules(scenario):
        for title, rules, rulings in found:
            yield with_colon(title, " ".join(rules + rulings))
