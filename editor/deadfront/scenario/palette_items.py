"""All that a designer can put on the board, sorted into categories, and how to search it."""

from collections.abc import Iterable
from typing import NamedTuple

from deadfront.board.layout import Face
from deadfront.i18n import N_, tr
from deadfront.pieces.catalogue import PIECES, infantry_of, nation_named
from deadfront.pieces.house import ROLES, RULE_SETS
from deadfront.pieces.values import Layer, Piece
from deadfront.scenario.placing import Stamp
from deadfront.scenario.transforms import counterpart, landscape_of
from deadfront.wording import fold

CATEGORIES = N_("Terrain"), N_("Works"), N_("Units"), N_("Undead"), N_("Markers")
TERRAIN, WORKS, UNITS, UNDEAD, MARKERS = CATEGORIES
LANDSCAPES = {
    "countryside": N_("Countryside"),
    "winter": N_("Winter"),
    "desert": N_("Desert"),
    "jungle": N_("Jungle"),
}
BOXES = frozenset(piece.box for piece in PIECES.values() if piece.box)

# Most maps are made of these, or of their counterparts on another face.
_STAPLES = (
    *("forest", "hill", "town", "hedgerow"),
    *("river", "road", "railway", "bridge"),
    *("sandbags", "barbed-wire", "hedgehog", "bunker"),
)
_GROUPS = {  # by family
    **dict.fromkeys(("river", "lake", "dam"), N_("Rivers and lakes")),
    **dict.fromkeys(("bridge", "ford"), N_("Crossings")),
    **dict.fromkeys(("ship", "train"), N_("Ships and trains")),
    "road": N_("Roads"),
    "rail": N_("Railways"),
    "airfield": N_("Airfields"),
    "medal": N_("Medals"),
}
_OTHER_WORDS = {
    # Translators: this and the next few are other words that people may search the pieces for.
    "forest": N_("woods trees"),
    "town": N_("village buildings houses"),
    "armor": N_("tank armour"),
    "elite-armor": N_("tank armour"),
    "artillery": N_("gun cannon"),
    "marsh": N_("swamp bog"),
    "medal": N_("objective goal"),
    "rail": N_("track train"),
}


class Group(NamedTuple):
    category: str
    title: str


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
    if piece.layer is Layer.UNIT:
        return Group(UNITS, nation_named(piece.nation or "").name)
    category, title = {
        Layer.TERRAIN: (TERRAIN, LANDSCAPES.get(piece.landscape or "", N_("Coast"))),
        Layer.BADGE: (UNITS, N_("Badges")),
        Layer.MARKER: (MARKERS, N_("Mines, exits and tokens")),
    }.get(piece.layer, (WORKS, N_("Defences")))
    return Group(category, tr(_GROUPS.get(piece.family, title)))


def _words(stamp: Stamp, group: Group) -> str:
    piece = stamp.kind
    words = [stamp.name, group.title]
    if stamp.role:
        words += [stamp.role, tr(UNDEAD) if ROLES[stamp.role].undead else tr("Role")]
    elif piece:
        words += [piece.id, piece.layer, tr(_OTHER_WORDS.get(piece.family, ""))]
        words += [piece.side, piece.side.adjective] if piece.side else []
    return fold(" ".join(words))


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
    wanted = fold(search).split()
    most_used, own_landscape = (
        Group(TERRAIN, title) for title in (tr("Most used"), tr(LANDSCAPES[landscape_of(face)]))
    )

    def rank(stamp: Stamp) -> tuple[bool, int, bool]:
        piece = stamp.kind
        if stamp.role or piece is None:
            return bool(wanted) and wanted[0] not in fold(stamp.name), len(staples), False
        return (
            bool(wanted) and piece.id not in staples and not fold(stamp.name).startswith(wanted[0]),
            staples.index(piece.id) if piece.id in staples else len(staples),
            piece.layer is not Layer.UNIT and piece.landscape != landscape_of(face),
        )

    groups: dict[Group, list[Stamp]] = {}
    for stamp in sorted(STAMPS, key=rank):
        group = _group(stamp)
        found = not wanted or all(word in _words(stamp, group) for word in wanted)
        if found and _passes(None if stamp.role else stamp.kind, landscape, box):
            if stamp.piece in staples and not wanted:
                groups.setdefault(most_used, []).append(stamp)
                if group == own_landscape:
                    continue  # that comes next, and would show it twice
            groups.setdefault(group, []).append(stamp)
    # The face's own landscape comes before the rivers and roads that the staples brought forward.
    leading = () if wanted else (most_used, own_landscape)
    return {group: groups[group] for group in (*leading, *groups) if group in groups}
