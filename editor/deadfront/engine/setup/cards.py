"""The decks, and what each card orders."""

from collections.abc import Sequence
from typing import NamedTuple

from deadfront.engine.names import ANY_NUMBER, NONE, Arm, CardKind
from deadfront.engine.position import Play, append
from deadfront.engine.setup.sides import SIDES
from deadfront.engine.state import Game, View
from deadfront.engine.tables import CardFace, CardUse, OrderRule
from deadfront.scenario.model import CardRule


class CardType(NamedTuple):
    name: str
    standard: tuple[int, ...]  # copies; of a section card, for the left, centre and right
    breakthrough: tuple[int, ...]
    units: int = 0
    arm: int = NONE
    bonus: int = 0
    each_section: bool = False
    on_the_move: int = 0  # on Breakthrough


CARD_TYPES = {
    CardKind.RECON: CardType("Recon", (2, 2, 2), (2, 2, 2), 1, on_the_move=2),
    CardKind.PROBE: CardType("Probe", (4, 5, 4), (5, 6, 5), 2, on_the_move=2),
    CardKind.ATTACK: CardType("Attack", (3, 4, 3), (4, 5, 4), 3, on_the_move=1),
    CardKind.ASSAULT: CardType("Assault", (2, 2, 2), (3, 3, 3), ANY_NUMBER),
    CardKind.RECON_IN_FORCE: CardType("Recon in Force", (3,), (4,), 1, each_section=True),
    CardKind.PINCER_MOVE: CardType("Pincer Move", (1,), (2,), 2, each_section=True),
    CardKind.GENERAL_ADVANCE: CardType("General Advance", (1,), (2,), 2, each_section=True),
    CardKind.DIRECT_FROM_HQ: CardType("Direct from HQ", (2,), (3,), 4),
    CardKind.MOVE_OUT: CardType("Move Out!", (2,), (3,), 4, Arm.INFANTRY),
    CardKind.INFANTRY_ASSAULT: CardType("Infantry Assault", (2,), (2,), ANY_NUMBER, Arm.INFANTRY),
    CardKind.ARMOR_ASSAULT: CardType("Armor Assault", (2,), (3,), 4, Arm.ARMOR, bonus=1),
    CardKind.ARTILLERY_BOMBARD: CardType("Artillery Bombard", (1,), (2,), ANY_NUMBER, Arm.ARTILLERY),
    CardKind.CLOSE_ASSAULT: CardType("Close Assault", (1,), (1,), ANY_NUMBER, bonus=1),
    CardKind.FIREFIGHT: CardType("Firefight", (1,), (2,), 4, bonus=1),
    CardKind.DIG_IN: CardType("Dig-In", (1,), (1,), 4, Arm.INFANTRY),
    CardKind.BEHIND_ENEMY_LINES: CardType("Behind Enemy Lines", (1,), (1,), 1, Arm.INFANTRY, bonus=1),
    CardKind.MEDICS: CardType("Medics & Mechanics", (1,), (1,)),
    CardKind.FINEST_HOUR: CardType("Their Finest Hour", (1,), (2,), bonus=1),
    CardKind.BARRAGE: CardType("Barrage", (1,), (1,)),
    CardKind.AIR_POWER: CardType("Air Power", (1,), (1,)),
    CardKind.COUNTER_ATTACK: CardType("Counter-Attack", (2,), (3,)),
    CardKind.AMBUSH: CardType("Ambush", (1,), (2,)),
    CardKind.AIR_STRIKE: CardType("an air strike", (), ()),
    CardKind.ANY_UNIT: CardType("an order to one unit", (), (), 1),
    CardKind.LONE_UNIT: CardType("an order to one unit", (), (), 1),
    CardKind.ON_THE_MOVE: CardType("on the move", (), ()),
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


def play_name(game: View, play: Play) -> str:
    face = game.card_faces[play.card]
    name = CARD_TYPES[CardKind(face.kind)].name
    if face.kind <= CardKind.ASSAULT:
        name += (" left", " centre", " right")[face.section]
    if play.kind == CardKind.AMBUSH:
        return f"{name}, to no effect"
    return name if play.kind == face.kind else f"{name} as {CARD_TYPES[CardKind(play.kind)].name}"
