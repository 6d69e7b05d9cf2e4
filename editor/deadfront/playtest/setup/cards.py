"""The decks, and what each card orders."""

from typing import NamedTuple

from deadfront.playtest.engine.names import ANY_NUMBER, NONE, Arm, Card
from deadfront.playtest.engine.state import CardRule, Game


class Entry(NamedTuple):
    name: str
    standard: tuple[int, ...]  # copies; of a section card, for the left, centre and right
    breakthrough: tuple[int, ...]
    promise: float  # see CardRule
    units: int = 0
    arm: int = NONE
    bonus: int = 0
    each_section: bool = False
    on_the_move: int = 0  # on Breakthrough


CARDS = {
    Card.RECON: Entry("Recon", (2, 2, 2), (2, 2, 2), 1, 1, on_the_move=2),
    Card.PROBE: Entry("Probe", (4, 5, 4), (5, 6, 5), 2, 2, on_the_move=2),
    Card.ATTACK: Entry("Attack", (3, 4, 3), (4, 5, 4), 3, 3, on_the_move=1),
    Card.ASSAULT: Entry("Assault", (2, 2, 2), (3, 3, 3), 4, ANY_NUMBER),
    Card.RECON_IN_FORCE: Entry("Recon in Force", (3,), (4,), 3.5, 1, each_section=True),
    Card.PINCER_MOVE: Entry("Pincer Move", (1,), (2,), 4, 2, each_section=True),
    Card.GENERAL_ADVANCE: Entry("General Advance", (1,), (2,), 4.5, 2, each_section=True),
    Card.DIRECT_FROM_HQ: Entry("Direct from HQ", (2,), (3,), 7, 4),
    Card.MOVE_OUT: Entry("Move Out!", (2,), (3,), 4.5, 4, Arm.INFANTRY),
    Card.INFANTRY_ASSAULT: Entry("Infantry Assault", (2,), (2,), 3.5, ANY_NUMBER, Arm.INFANTRY),
    Card.ARMOR_ASSAULT: Entry("Armor Assault", (2,), (3,), 6.5, 4, Arm.ARMOR, bonus=1),
    Card.ARTILLERY_BOMBARD: Entry("Artillery Bombard", (1,), (2,), 1.5, ANY_NUMBER, Arm.ARTILLERY),
    Card.CLOSE_ASSAULT: Entry("Close Assault", (1,), (1,), 3.5, ANY_NUMBER, bonus=1),
    Card.FIREFIGHT: Entry("Firefight", (1,), (2,), 4, 4, bonus=1),
    Card.DIG_IN: Entry("Dig-In", (1,), (1,), 1.5, 4, Arm.INFANTRY),
    Card.BEHIND_ENEMY_LINES: Entry("Behind Enemy Lines", (1,), (1,), 1.5, 1, Arm.INFANTRY, bonus=1),
    Card.MEDICS: Entry("Medics & Mechanics", (1,), (1,), 0.5),
    Card.FINEST_HOUR: Entry("Their Finest Hour", (1,), (2,), 5, bonus=1),
    Card.BARRAGE: Entry("Barrage", (1,), (1,), 3.5),
    Card.AIR_POWER: Entry("Air Power", (1,), (1,), 3.5),
    Card.COUNTER_ATTACK: Entry("Counter-Attack", (2,), (3,), 4),
    Card.AMBUSH: Entry("Ambush", (1,), (2,), 4),
    Card.AIR_STRIKE: Entry("an air strike", (), (), 0),
    Card.ANY_UNIT: Entry("an order to one unit", (), (), 1, 1),
    Card.LONE_UNIT: Entry("an order to one unit", (), (), 1, 1),
    Card.ON_THE_MOVE: Entry("on the move", (), (), 0),
}


def lay_out_cards(game: Game, grounded: bool) -> None:
    """With the aircraft `grounded`, Air Power is a further Artillery Bombard."""
    breakthrough, deck = game.rules.breakthrough, []
    for kind, entry in CARDS.items():
        printed = Card.ARTILLERY_BOMBARD if grounded and kind == Card.AIR_POWER else kind
        for section, copies in enumerate(entry.breakthrough if breakthrough else entry.standard):
            deck += [4 * printed + section] * copies
        game.card_rules[kind] = CardRule(
            units=entry.units,
            each_section=entry.each_section,
            arm=entry.arm,
            bonus=entry.bonus,
            on_the_move=entry.on_the_move * breakthrough,
            gung_ho=0 < entry.units < ANY_NUMBER and kind != Card.LONE_UNIT,
            promise=entry.promise,
        )
    game.card_count, game.cards[: len(deck)] = len(deck), deck


def card_name(card: int) -> str:
    kind, section = Card(card >> 2), ("left", "centre", "right")[card & 3]
    return f"{CARDS[kind].name} {section}" if kind <= Card.ASSAULT else CARDS[kind].name
