"""The decks, and what each card orders."""

from collections.abc import Sequence
from typing import NamedTuple

from deadfront.engine.names import ANY_NUMBER, NONE, Arm, CardKind
from deadfront.engine.position import append
from deadfront.engine.setup.sides import SIDES
from deadfront.engine.state import Game
from deadfront.engine.tables import CardFace, CardUse, OrderRule
from deadfront.scenario.model import CardRule


class CardType(NamedTuple):
    standard: tuple[int, ...]  # copies; of a section card, for the left, centre and right
    breakthrough: tuple[int, ...]
    units: int = 0
    arm: int = NONE
    bonus: int = 0
    each_section: bool = False
    on_the_move: int = 0  # on Breakthrough


CARD_TYPES = {
    CardKind.RECON: CardType((2, 2, 2), (2, 2, 2), 1, on_the_move=2),
    CardKind.PROBE: CardType((4, 5, 4), (5, 6, 5), 2, on_the_move=2),
    CardKind.ATTACK: CardType((3, 4, 3), (4, 5, 4), 3, on_the_move=1),
    CardKind.ASSAULT: CardType((2, 2, 2), (3, 3, 3), ANY_NUMBER),
    CardKind.RECON_IN_FORCE: CardType((3,), (4,), 1, each_section=True),
    CardKind.PINCER_MOVE: CardType((1,), (2,), 2, each_section=True),
    CardKind.GENERAL_ADVANCE: CardType((1,), (2,), 2, each_section=True),
    CardKind.DIRECT_FROM_HQ: CardType((2,), (3,), 4),
    CardKind.MOVE_OUT: CardType((2,), (3,), 4, Arm.INFANTRY),
    CardKind.INFANTRY_ASSAULT: CardType((2,), (2,), ANY_NUMBER, Arm.INFANTRY),
    CardKind.ARMOR_ASSAULT: CardType((2,), (3,), 4, Arm.ARMOR, bonus=1),
    CardKind.ARTILLERY_BOMBARD: CardType((1,), (2,), ANY_NUMBER, Arm.ARTILLERY),
    CardKind.CLOSE_ASSAULT: CardType((1,), (1,), ANY_NUMBER, bonus=1),
    CardKind.FIREFIGHT: CardType((1,), (2,), 4, bonus=1),
    CardKind.DIG_IN: CardType((1,), (1,), 4, Arm.INFANTRY),
    CardKind.BEHIND_ENEMY_LINES: CardType((1,), (1,), 1, Arm.INFANTRY, bonus=1),
    CardKind.MEDICS: CardType((1,), (1,)),
    CardKind.FINEST_HOUR: CardType((1,), (2,), bonus=1),
    CardKind.BARRAGE: CardType((1,), (1,)),
    CardKind.AIR_POWER: CardType((1,), (1,)),
    CardKind.COUNTER_ATTACK: CardType((2,), (3,)),
    CardKind.AMBUSH: CardType((1,), (2,)),
    CardKind.AIR_STRIKE: CardType((), ()),
    CardKind.ANY_UNIT: CardType((), (), 1),
    CardKind.LONE_UNIT: CardType((), (), 1),
    CardKind.ON_THE_MOVE: CardType((), ()),
}


def lay_out_cards(game: Game, grounded: bool, rules: Sequence[CardRule] = ()) -> None:
    """With the aircraft `grounded`, Air Power is a further Artillery Bombard."""
    breakthrough = game.rules.breakthrough
    for uses, side in zip(game.card_uses, SIDES, strict=True):
        first = {_kind_named(rule.card): rule for rule in reversed(rules) if rule.side in (side, None)}
        uses[:] = [_card_use(first.get(kind)) for kind in CardKind]
    faces: dict[tuple[int, int], int] = {}
    for kind, entry in CARD_TYPES.items():
        printed = CardKind.ARTILLERY_BOMBARD if grounded and kind == CardKind.AIR_POWER else kind
        for section, copies in enumerate(entry.breakthrough if breakthrough else entry.standard):
            card = faces.setdefault((printed, section), len(faces))
            game.card_faces[card] = CardFace(printed, section)
            for _ in range(0 if all(uses[printed].banned for uses in game.card_uses) else copies):
                append(game.full_deck, card)
        game.card_rules[kind] = OrderRule(
            units=entry.units,
            each_section=entry.each_section,
            arm=entry.arm,
            bonus=entry.bonus,
            on_the_move=entry.on_the_move * breakthrough,
            gung_ho=0 < entry.units < ANY_NUMBER and kind != CardKind.LONE_UNIT,
        )


def _kind_named(card: str) -> CardKind:
    return CardKind[card.upper().replace("-", "_")]


def _card_use(rule: CardRule | None) -> CardUse:
    if rule is None or rule.played_as in (None, rule.card):
        return CardUse(banned=bool(rule and not rule.played_as), as_itself=True, substitute=NONE)
    return CardUse(as_itself=rule.optional, substitute=_kind_named(str(rule.played_as)))
