"""The command cards in our own words, with the numbers of the game in hand."""

from deadfront.engine.names import ANY_NUMBER, NONE, CardKind
from deadfront.engine.orders import ASSAULT_PACE, FAST_PACE
from deadfront.engine.state import View
from deadfront.engine.strikes import AIR_TARGETS, BARRAGE_DICE
from deadfront.i18n import N_, ngettext, pgettext, tr
from deadfront.playtest.card_names import card_id, card_name, kind_name
from deadfront.playtest.live.values import Card

FRONTS = (N_("Your left"), N_("Your centre"), N_("Your right"))

TEXTS = {
    CardKind.RECON: N_("Order {number:unit/units} there. Draw {overlord:2, keep 1|3}."),
    CardKind.PROBE: N_("Order {number:unit/units} there."),
    CardKind.ATTACK: N_("Order {number:unit/units} there."),
    CardKind.ASSAULT: N_("Order every unit there."),
    CardKind.RECON_IN_FORCE: N_("Order {number:unit/units} in each section."),
    CardKind.PINCER_MOVE: N_("Order {number:unit/units} on {overlord:each flank|one flank}."),
    CardKind.GENERAL_ADVANCE: N_("Order {number:unit/units} in each section."),
    CardKind.DIRECT_FROM_HQ: N_("Order any {number:unit/units}."),
    CardKind.MOVE_OUT: N_("Order any {number} infantry."),
    CardKind.INFANTRY_ASSAULT: N_("A section's infantry go {assault} and battle, or go {fast}."),
    CardKind.ARMOR_ASSAULT: N_("Order {number} armor, with a die more up close."),
    CardKind.ARTILLERY_BOMBARD: N_("Each gun fires twice, or moves {fast}."),
    CardKind.CLOSE_ASSAULT: N_("Infantry and armor by an enemy: a die more, no move."),
    CardKind.FIREFIGHT: N_("{number:unit/units} clear of the enemy: a die more, no move."),
    CardKind.DIG_IN: N_("{number} {breakthrough:infantry|infantry or guns} put up sandbags."),
    CardKind.BEHIND_ENEMY_LINES: N_("{number} infantry: go {fast}, battle with a die more, go {fast}."),
    CardKind.MEDICS: N_("Roll to bring figures back. The healed are ordered."),
    CardKind.FINEST_HOUR: N_("Roll for orders. Each battles with a die more."),
    CardKind.BARRAGE: N_("{dice:die/dice} on any enemy, with no cover."),
    CardKind.AIR_POWER: N_("{dice:die/dice} each on up to {targets} enemies that touch."),
    CardKind.COUNTER_ATTACK: N_("Repeat the enemy's last card."),
    CardKind.AMBUSH: N_("Keep it, to strike first in a close assault."),
}


def card_of(game: View, side: int, card: int) -> Card:
    """One that the scenario has its holder play as another card shows that card."""
    face = game.card_faces[card]
    printed = card_of_kind(game, side, CardKind(face.kind), face.section)
    use = game.card_uses[side][face.kind]
    if use.substitute == NONE:
        return printed
    other = card_of_kind(game, side, CardKind(use.substitute), 0)
    if use.as_itself:
        return printed._replace(text=printed.text + " " + tr("Or as {card}.", card=other.title))
    return other._replace(subtitle=tr("For {card}", card=card_name(game, card)))


def card_of_kind(game: View, side: int, kind: CardKind, section: int) -> Card:
    army, rules, rule = game.armies[side], game.rules, game.card_rules[kind]
    extra = rule.gung_ho and army.gung_ho
    number = rule.units + (extra and not rule.each_section)
    text = tr(
        TEXTS[kind],
        number=number,
        dice=BARRAGE_DICE if kind == CardKind.BARRAGE else army.air_dice,
        targets=AIR_TARGETS,
        fast=FAST_PACE,
        assault=ASSAULT_PACE,
        overlord=rules.overlord,
        breakthrough=rules.breakthrough,
    )
    if rule.on_the_move:
        text += " " + ngettext("{n} more may move.", "{n} more may move.", rule.on_the_move)
    if extra and rule.each_section:
        text += " " + tr("And 1 more.")
    mark, subtitle = pgettext("units on a card", "All") if number == ANY_NUMBER else str(number), ""
    fronts: tuple[str, ...] = ()
    if kind <= CardKind.ASSAULT:
        fronts = tuple(mark if index == section else "" for index in range(3))
        fronts, subtitle = fronts[:: -1 if army.on_top else 1], tr(FRONTS[section])
    elif rule.each_section:
        fronts = (mark, "" if kind == CardKind.PINCER_MOVE else mark, mark)
    return Card(card_id(kind), kind_name(kind), subtitle, text, fronts)
