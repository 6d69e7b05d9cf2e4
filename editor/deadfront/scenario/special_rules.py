"""Headquarters, recovery, card rules, attrition and exits that a win needs: where they hold, and in words."""

from collections.abc import Hashable

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.cards import CARD_NAMES
from deadfront.pieces.values import Side
from deadfront.scenario.model import CardRule, Scenario
from deadfront.scenario.wording import hex_list

HOSPITAL_DICE = 6


def headquarters(scenario: Scenario) -> dict[Hex, Side]:
    """With their owners. One that states none is its garrison's, or else belongs to the nearer edge."""
    owners = {}
    for place, cell in sorted(scenario.cells.items()):
        if cell.terrain and "headquarters" in cell.behaviours:
            nearer = scenario.top if place.row < scenario.board.rows / 2 else scenario.top.enemy
            garrison = scenario.living().get(place)
            owners[place] = cell.terrain.owner or (garrison and garrison.side) or nearer
    return owners


def recovery_dice(scenario: Scenario) -> dict[Hex, int | None]:
    """Where infantry may recover, and with how many dice. None is a die for each card in hand."""
    return {
        place: HOSPITAL_DICE if hospital else None
        for place, cell in sorted(scenario.cells.items())
        if cell.terrain
        if (hospital := cell.terrain.kind.effects == "hospital") or "recovery" in cell.behaviours
    }


def exits_needed(scenario: Scenario, side: Side) -> int:
    """The units that must have left by an exit before the side can win on medals."""
    rule = scenario.options.get("must_have_unit_exit")
    if not isinstance(rule, dict) or str(rule.get("side")).lower() != side:
        return 0
    count = str(rule.get("min_nbr_units"))
    return int(count) if count.isdecimal() and len(count) < 3 else 1


def card_sentence(rule: CardRule) -> str:
    card = tr(CARD_NAMES[rule.card])
    player = tr("The {side.adjective} player", side=rule.side) if rule.side else tr("Each player")
    if rule.played_as:
        return tr(
            "{player} {optional:plays|may play} {card} as {other}.",
            player=player,
            optional=rule.optional,
            card=card,
            other=tr(CARD_NAMES[rule.played_as]),
        )
    if rule.side:
        return tr(
            "{player} cannot play {card}: whenever it is dealt or drawn, discard it and draw another.",
            player=player,
            card=card,
        )
    return tr("Take every {card} card out of the deck before play.", card=card)


def attrition_sentence(side: Side, dice: int) -> str:
    return tr(
        "As each {side.adjective} turn starts, that player rolls {dice:die/dice}, and for each grenade "
        "removes a figure from a living unit of theirs. A unit lost so is a medal for the enemy.",
        side=side,
        dice=dice,
    )


def scoring_sentences(scenario: Scenario) -> dict[Hashable, str]:
    """By what each is about."""
    lines: dict[Hashable, str] = {}
    for side in Side:
        if scenario.army(side).kills_score_nothing:
            lines["kills", side] = tr("{side:Allies|Axis}: no medal for destroying units.", side=side)
        if needed := exits_needed(scenario, side):
            lines["exit", side] = tr(
                "{side:Allies|Axis}: no win on medals until {units:unit has/units have} left by an exit.",
                side=side,
                units=needed,
            )
    if spared := [place for place, unit in scenario.units.items() if unit.no_medal]:
        lines["no-medal"] = tr(
            "No medal for destroying a unit that starts on {hexes}.", hexes=hex_list(scenario, spared)
        )
    return lines
