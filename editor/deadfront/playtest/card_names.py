"""What the engine's cards and orders are called."""

from deadfront.engine.names import CardKind
from deadfront.engine.position import Play
from deadfront.engine.state import View
from deadfront.i18n import N_, tr
from deadfront.pieces.cards import CARD_NAMES

_ORDERS: dict[int, str] = {
    CardKind.AIR_STRIKE: N_("an air strike"),
    CardKind.ANY_UNIT: N_("an order to one unit"),
    CardKind.LONE_UNIT: N_("an order to one unit"),
    CardKind.ON_THE_MOVE: N_("on the move"),
}
_SECTIONS = (N_("{card} left"), N_("{card} centre"), N_("{card} right"))


def card_id(kind: int) -> str:
    return CardKind(kind).name.lower().replace("_", "-")


def kind_name(kind: int) -> str:
    return tr(_ORDERS.get(kind) or CARD_NAMES[card_id(kind)])


def card_name(game: View, card: int) -> str:
    face = game.card_faces[card]
    name = kind_name(face.kind)
    return tr(_SECTIONS[face.section], card=name) if face.kind <= CardKind.ASSAULT else name


def play_name(game: View, play: Play) -> str:
    name = card_name(game, play.card)
    if play.kind == CardKind.AMBUSH:
        return tr("{card}, to no effect", card=name)
    if play.kind == game.card_faces[play.card].kind:
        return name
    return tr("{card} as {other}", card=name, other=kind_name(play.kind))
