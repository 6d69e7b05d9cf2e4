"""The command cards in our own words, with the numbers of the game in hand."""

from deadfront.engine.names import ANY_NUMBER, NONE, CardKind
from deadfront.engine.state import View
from deadfront.playtest.card_names import card_id, kind_name
from deadfront.playtest.live.values import Card
from deadfront.wording import counted

FRONTS = ("left", "centre", "right")

TEXTS = {
    CardKind.RECON: "Order {units} there. Draw {recon}.",
    CardKind.PROBE: "Order {units} there.",
    CardKind.ATTACK: "Order {units} there.",
    CardKind.ASSAULT: "Order every unit there.",
    CardKind.RECON_IN_FORCE: "Order {units} in each section.",
    CardKind.PINCER_MOVE: "Order {units} on {flanks}.",
    CardKind.GENERAL_ADVANCE: "Order {units} in each section.",
    CardKind.DIRECT_FROM_HQ: "Order any {units}.",
    CardKind.MOVE_OUT: "Order any {number} infantry.",
    CardKind.INFANTRY_ASSAULT: "A section's infantry go 2 and battle, or go 3.",
    CardKind.ARMOR_ASSAULT: "Order {number} armor, with a die more up close.",
    CardKind.ARTILLERY_BOMBARD: "Each gun fires twice, or moves 3.",
    CardKind.CLOSE_ASSAULT: "Infantry and armor by an enemy: a die more, no move.",
    CardKind.FIREFIGHT: "{units} clear of the enemy: a die more, no move.",
    CardKind.DIG_IN: "{number} {diggers} put up sandbags.",
    CardKind.BEHIND_ENEMY_LINES: "{number} infantry: go 3, battle with a die more, go 3.",
    CardKind.MEDICS: "Roll to bring figures back. The healed are ordered.",
    CardKind.FINEST_HOUR: "Roll for orders. Each battles with a die more.",
    CardKind.BARRAGE: "4 dice on any enemy, with no cover.",
    CardKind.AIR_POWER: "{air} each on up to 4 enemies that touch.",
    CardKind.COUNTER_ATTACK: "Repeat the enemy's last card.",
    CardKind.AMBUSH: "Keep it, to strike first in a close assault.",
}


def card_of(game: View, side: int, card: int) -> Card:
    """One that the scenario has its holder play as another card shows that card."""
    face = game.card_faces[card]
    printed, use = (
        card_of_kind(game, side, CardKind(face.kind), face.section),
        game.card_uses[side][face.kind],
    )
    if use.substitute == NONE:
        return printed
    other = card_of_kind(game, side, CardKind(use.substitute), 0)
    if use.as_itself:
        return printed._replace(text=f"{printed.text} Or as {other.title}.")
    where = f" {FRONTS[face.section]}" if face.kind <= CardKind.ASSAULT else ""
    return other._replace(subtitle=f"For {printed.title}{where}")


def card_of_kind(game: View, side: int, kind: CardKind, section: int) -> Card:
    army, rules, rule = game.armies[side], game.rules, game.card_rules[kind]
    extra = rule.gung_ho and army.gung_ho
    number = rule.units + (extra and not rule.each_section)
    text = TEXTS[kind].format(
        number=number,
        units=counted(number, "unit"),
        recon="3" if rules.overlord else "2, keep 1",
        flanks="one flank" if rules.overlord else "each flank",
        diggers="infantry or guns" if rules.breakthrough else "infantry",
        air=counted(army.air_dice, "die", "dice"),
    )
    text += f" {rule.on_the_move} more may move." if rule.on_the_move else ""
    text += " And 1 more." if extra and rule.each_section else ""
    mark, subtitle = "All" if number == ANY_NUMBER else str(number), ""
    fronts: tuple[str, ...] = ()
    if kind <= CardKind.ASSAULT:
        fronts = tuple(mark if index == section else "" for index in range(3))
        fronts, subtitle = fronts[:: -1 if army.on_top else 1], f"Your {FRONTS[section]}"
    elif rule.each_section:
        fronts = (mark, "" if kind == CardKind.PINCER_MOVE else mark, mark)
    return Card(card_id(kind), kind_name(kind), subtitle, text, fronts)
