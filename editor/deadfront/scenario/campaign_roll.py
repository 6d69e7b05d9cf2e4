"""The roll between two battles of a campaign, and what each die does to the next set-up."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.board.layout import Surface
from deadfront.i18n import N_, in_language, tr
from deadfront.pieces.dice import DIE_FACES, DieFace
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.gas_labels import gas_label
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.statements import with_texts_in_step
from deadfront.scenario.wording import with_colon

_MAX_MEDALS = 99


class Die(NamedTuple):
    roller: Side
    face: DieFace
    target: Hex | None = None  # the unit chosen to suffer it
    retreat: Hex | None = None  # where a flag sends that unit

    @property
    def name(self) -> str:
        return f"{self.roller.label}, {self.face.label}"

    @property
    def chooser(self) -> Side:
        return self.roller if self.face is DieFace.GRENADE else self.roller.enemy


class RollProgress(NamedTuple):
    """How far a roll has been applied: the set-up by now, and what each die so far has done."""

    scenario: Scenario
    report: tuple[str, ...]
    waiting: Die | None  # the next die, which needs a choice; it holds as much of one as is legal


def roll_dice(roller: Side, count: int, random: Random) -> list[Die]:
    return [Die(roller, random.choice(DIE_FACES)) for _ in range(count)]


def targets(scenario: Scenario, die: Die) -> list[Hex]:
    """The units that may be chosen for a die."""
    enemy = die.roller.enemy
    if die.face is DieFace.GRENADE:
        return [place for place, unit in scenario.units.items() if unit.side is enemy]
    arms = {place: unit.troops.arm for place, unit in scenario.living(enemy).items() if unit.troops}
    return [place for place, arm in arms.items() if die.face in (arm, DieFace.FLAG)]


def retreats(scenario: Scenario, place: Hex) -> list[Hex]:
    """Where a unit can fall back to. With nowhere to go, a flag costs it a figure."""
    unit = scenario.units[place]
    arm = unit.troops and unit.troops.arm
    if arm == "artillery" and arm in effects_at(scenario, place).impassable:
        return []  # guns set up in a bunker or on a mountain never leave
    row = place.row + (-1 if unit.side is scenario.top else 1)
    return [
        near
        for near in scenario.board.neighbours[place]
        if near.row == row
        and near not in scenario.units
        and arm not in effects_at(scenario, near).impassable
        and (scenario.at(near).terrain or scenario.board.surface(near, scenario.face) is not Surface.OCEAN)
    ]


def options(scenario: Scenario, die: Die) -> list[Hex]:
    """The hexes to choose among next: a target, then for a flag its retreat. None if the die is ready."""
    if die.target is None:
        return targets(scenario, die)
    return retreats(scenario, die.target) if die.face is DieFace.FLAG and die.retreat is None else []


def question(die: Die) -> str:
    """What a waiting die asks, and of whom."""
    if die.face is DieFace.GRENADE:
        message = N_("The {side:Allies|Axis} choose any enemy unit to lose a figure.")
    elif die.face is not DieFace.FLAG:
        message = N_("The {side:Allies|Axis} choose {arm} of their own to lose a figure.")
    elif die.target:
        message = N_("The {side:Allies|Axis} choose the hex that it falls back to.")
    else:
        message = N_("The {side:Allies|Axis} choose a unit of their own to fall back.")
    return tr(message, side=die.chooser, arm=die.face.label)


def choose(die: Die, place: Hex) -> Die:
    return die._replace(retreat=place) if die.target else die._replace(target=place)


def apply_roll(scenario: Scenario, dice: Sequence[Die]) -> RollProgress:
    """Applies the dice in order, up to the first that still needs a choice."""
    report: list[str] = []
    for stated in dice:
        # A choice may have become illegal: an earlier die, or the scenario's file, has changed.
        die = Die(stated.roller, stated.face)
        for place in (stated.target, stated.retreat):
            if place is None or place not in options(scenario, die):
                break
            die = choose(die, place)
        if options(scenario, die):
            return RollProgress(scenario, tuple(report), die)
        scenario, outcome = _apply_die(scenario, die)
        report.append(outcome)
    return RollProgress(scenario, tuple(report), None)


def changed_set_up(scenario: Scenario, dice: Sequence[Die], language: str | None = None) -> Scenario:
    """The set-up to print. Its special rules list the changes, since the author's briefing predates them.

    They are in `language`, or else in each text's own.
    """
    changed, report, _ = apply_roll(scenario, dice)
    if not report:
        return changed
    untranslated = changed.text().rules
    for code in changed.texts or ["en"]:
        with in_language(language or code):
            lines = [tr("Changed by the roll between battles (this overrides the briefing):")]
            lines += map(with_colon, (die.name for die in dice), apply_roll(scenario, dice).report)
        lines += ["", changed.text(code).rules.strip() or untranslated]
        changed = edits.update_text(changed, code, rules="\n".join(lines).strip())
    return changed


def _apply_die(scenario: Scenario, die: Die) -> tuple[Scenario, str]:
    if die.face is DieFace.STAR:
        return _lose_card(scenario, die.roller.enemy)
    if die.target is None:
        return scenario, tr("No enemy unit can suffer it.")
    if die.retreat:
        return _retreat(scenario, die.target, die.retreat)
    return _lose_figure(scenario, die.target, die.roller)


def _lose_card(scenario: Scenario, side: Side) -> tuple[Scenario, str]:
    army = scenario.army(side)
    if army.cards <= 1:
        return scenario, tr("The {side:Allies|Axis} hand can be no smaller.", side=side)
    cards, full = army.cards - 1, max(army.full_hand or 0, army.cards)
    outcome = tr(
        "Starting hand of the {side:Allies|Axis}: {cards}, drawing two a turn up to {full}.",
        side=side,
        cards=cards,
        full=full,
    )
    after = edits.update_army(scenario, side, cards=cards, full_hand=full)
    return with_texts_in_step(scenario, after), outcome


def _lose_figure(scenario: Scenario, place: Hex, roller: Side) -> tuple[Scenario, str]:
    unit, who = scenario.units[place], describe(scenario, place)
    if left := unit.strength - 1:
        outcome = tr("{unit}, down to {left}.", unit=who, left=left)
        return edits.update_cell(scenario, place, unit=_reduced(unit, left)), outcome
    army = scenario.army(roller)
    won = min(army.medals_won + unit.worth * (not army.kills_score_nothing), _MAX_MEDALS)
    scenario = edits.update_army(_vacated(scenario, place), roller, medals_won=won)
    outcome = N_("{unit}, wiped out, for {medals:no medal|a medal|two medals|three medals}.")
    return scenario, tr(outcome, unit=who, medals=unit.worth)


def _reduced(unit: Unit, figures: int) -> Unit:
    # One figure of German elite armor means a Tiger; what is left here is an ordinary tank.
    tiger = (unit.piece, figures) == ("german-elite-armor", 1)
    return replace(unit, figures=figures, piece="german-armor" if tiger else unit.piece)


def _retreat(scenario: Scenario, start: Hex, end: Hex) -> tuple[Scenario, str]:
    unit = scenario.units[start]
    outcome = tr("{unit}, back to {hex}.", unit=describe(scenario, start), hex=scenario.board.name(end))
    if unit.role == "gas":
        # The medal stays behind, and only a label can show one without a unit.
        labels = (*scenario.at(start).labels, gas_label())
        scenario, unit = edits.update_cell(scenario, start, labels=labels), replace(unit, role=None)
    elif unit.role == "machine-gun":
        unit = replace(unit, role=None, figures=unit.strength)
    return edits.update_cell(_vacated(scenario, start), end, unit=unit), outcome


def _vacated(scenario: Scenario, place: Hex) -> Scenario:
    """Sandbags go with their unit; a sea wall stays."""
    obstacle = scenario.at(place).obstacle
    loose = obstacle and obstacle.kind.family == "sandbags" and obstacle.behaviour != "sea-wall"
    return edits.update_cell(scenario, place, unit=None, obstacle=None if loose else obstacle)


def describe(scenario: Scenario, place: Hex) -> str:
    if (unit := scenario.units.get(place)) is None:
        return scenario.board.name(place)
    name = ROLES[unit.role].name if unit.role and unit.undead else unit.kind.name
    return tr("{unit} on {hex}", unit=name, hex=scenario.board.name(place))
