"""How a behaviour changes a piece's effects, and how the effects on one hex go together."""

from functools import cache

from deadfront.pieces.catalogue import BEHAVIOURS, EFFECTS
from deadfront.pieces.values import ARMS, Effects, Piece

_OF_SHALLOW_WATER = {"ford": EFFECTS["ford"], "fordable": Effects(must_stop=ARMS)}


def effects_of(piece: Piece, behaviour_id: str | None = None) -> Effects:
    effects = EFFECTS.get(piece.effects or "") or Effects()
    behaviour = BEHAVIOURS.get(behaviour_id or "")
    if behaviour is None:
        return effects
    if behaviour.id in _OF_SHALLOW_WATER and piece.family in ("river", "lake"):
        return _OF_SHALLOW_WATER[behaviour.id]._replace(english_note=behaviour.english_note)
    if behaviour.id == "safe-ice" and piece.effects == "frozen-river":
        return Effects(english_note=behaviour.english_note)
    if behaviour.id in ("impassable", "impassable-blocking"):
        effects = effects._replace(impassable=ARMS)
    return effects._replace(english_note=f"{effects.english_note}\n{behaviour.english_note}".strip())


@cache
def combined(ground: Effects, *on_it: Effects) -> Effects:
    """Effects on one hex never add up: the largest counts."""
    parts = (ground, *on_it)
    return ground._replace(
        cover=tuple(map(max, zip(*(part.cover for part in parts), strict=True))),
        handicap=tuple(map(max, zip(*(part.handicap for part in parts), strict=True))),
        must_stop=_any_of([part.must_stop for part in parts]),
        no_battle_on_entry=_any_of([part.no_battle_on_entry for part in parts]),
        impassable=_any_of([part.impassable for part in parts]),
        blocks_sight=any(part.blocks_sight for part in parts),
        ignore_flags=max(part.ignore_flags for part in parts),
        english_note="\n".join(part.english_note for part in parts if part.english_note),
    )


def _any_of(affected: list[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(arm for arm in ARMS if any(arm in arms for arms in affected))
