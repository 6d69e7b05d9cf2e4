"""All that a designer can put on the board, sorted into categories, and how to search it."""

from collections.abc import Iterable
from typing import NamedTuple

from deadfront.board.layout import Face
from deadfront.pieces.catalogue import PIECES, infantry_of, nation_named
from deadfront.pieces.house import ROLES, RULE_SETS
from deadfront.pieces.values import Layer, Piece
from deadfront.scenario.placing import Stamp
from deadfront.scenario.transforms import counterpart, landscape_of

CATEGORIES = TERRAIN, WORKS, UNITS, UNDEAD, MARKERS = ("Terrain", "Works", "Units", "Undead", "Markers")
LANDSCAPES = tuple(dict.fromkeys(piece.landscape for piece in PIECES.values() if piece.landscape))
BOXES = frozenset(piece.box for piece in PIECES.values() if piece.box)

# Most maps are made of these, or of their counterparts on another face.
_STAPLES = (
    *("forest", "hill", "town", "hedgerow"),
    *("river", "road", "railway", "bridge"),
    *("sandbags", "barbed-wire", "hedgehog", "bunker"),
)
_NETWORKS = {
    "river": "Rivers and lakes",
    "lake": "Rivers and lakes",
    "dam": "Rivers and lakes",
    "road": "Roads",
    "rail": "Railways",
    "airfield": "Airfields",
}
_WORKS = {"bridge": "Crossings", "ford": "Crossings", "ship": "Ships and trains", "train": "Ships and trains"}
_OTHER_WORDS = {
    "forest": "woods trees",
    "town": "village buildings houses",
    "armor": "tank armour",
    "elite-armor": "tank armour",
    "artillery": "gun",
    "marsh": "swamp",
    "medal": "objective",
    "rail": "track",
}


class Group(NamedTuple):
    category: str
    title: str


MOST_USED = Group(TERRAIN, "Most used")


def _role_stamps() -> Iterable[Stamp]:
    for role in ROLES.values():
        if role.undead:
            yield from (Stamp(infantry_of(nation).id, role.id) for nation in role.nations)
        else:
            yield Stamp(role=role.id)


STAMPS = (*map(Stamp, PIECES), *_role_stamps())
STARTERS = (
    *map(Stamp, ("forest", "hill", "town", "us-infantry", "german-infantry")),
    Stamp(role="controller"),
    Stamp("german-infantry", "zombie"),
    *map(Stamp, ("us-armor", "german-armor")),
)


def suited(stamp: Stamp, face: Face) -> Stamp:
    """The stamp of the same thing for another face."""
    other = counterpart(stamp.kind, face).id if stamp.kind else stamp.piece
    return stamp if other == stamp.piece else Stamp(other)


def _group(stamp: Stamp) -> Group:
    piece = stamp.kind
    if stamp.role or piece is None:
        return Group(UNDEAD, RULE_SETS[ROLES[stamp.role or ""].rule_set].name)
    if piece.layer is Layer.TERRAIN:
        return Group(TERRAIN, _NETWORKS.get(piece.family) or (piece.landscape or "coast").capitalize())
    if piece.layer is Layer.UNIT:
        return Group(UNITS, nation_named(piece.nation or "").name)
    if piece.layer is Layer.BADGE:
        return Group(UNITS, "Badges")
    if piece.layer is Layer.MARKER:
        return Group(MARKERS, "Medals" if piece.family == "medal" else "Mines, exits and tokens")
    return Group(WORKS, _WORKS.get(piece.family, "Defences"))


def _words(stamp: Stamp, group: Group) -> str:
    piece = stamp.kind
    words = [stamp.name, group.title]
    if stamp.role:
        words += [stamp.role, "undead" if ROLES[stamp.role].undead else "role"]
    elif piece:
        words += [piece.id, piece.layer, _OTHER_WORDS.get(piece.family, ""), piece.side or ""]
    return " ".join(words).casefold()


def _passes(piece: Piece | None, landscape: str | None, box: str | None) -> bool:
    """Roles need no box, and what has no landscape suits all."""
    if piece is None:
        return True
    return (landscape is None or piece.landscape in (landscape, None)) and box in (None, piece.box)


def grouped(
    face: Face, search: str = "", landscape: str | None = None, box: str | None = None
) -> dict[Group, list[Stamp]]:
    """The stamps that pass the filters, with those that suit the face first."""
    staples = [counterpart(PIECES[piece], face).id for piece in _STAPLES]
    wanted, own_landscape = search.casefold().split(), Group(TERRAIN, landscape_of(face).capitalize())

    def rank(stamp: Stamp) -> tuple[bool, int, bool]:
        piece = stamp.kind
        if stamp.role or piece is None:
            return bool(wanted) and wanted[0] not in stamp.name.casefold(), len(staples), False
        return (
            bool(wanted) and piece.id not in staples and not stamp.name.casefold().startswith(wanted[0]),
            staples.index(piece.id) if piece.id in staples else len(staples),
            piece.layer is not Layer.UNIT and piece.landscape != landscape_of(face),
        )

    groups: dict[Group, list[Stamp]] = {}
    for stamp in sorted(STAMPS, key=rank):
        group = _group(stamp)
        found = not wanted or all(word in _words(stamp, group) for word in wanted)
        if found and _passes(None if stamp.role else stamp.kind, landscape, box):
            if stamp.piece in staples and not wanted:
                groups.setdefault(MOST_USED, []).append(stamp)
                if group == own_landscape:
                    continue  # that comes next, and would show it twice
            groups.setdefault(group, []).append(stamp)
    # The face's own landscape comes before the rivers and roads that the staples brought forward.
    leading = () if wanted else (MOST_USED, own_landscape)
    return {group: groups[group] for group in (*leading, *groups) if group in groups}
