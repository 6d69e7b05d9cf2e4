from deadfront.board.layout import Face
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.house import ROLES
from deadfront.scenario.palette_items import TERRAIN, Group, grouped

MOST_USED = Group(TERRAIN, "Most used")


def stamps(face=Face.COUNTRYSIDE, **filters):
    return [stamp for group in grouped(face, **filters).values() for stamp in group]


def test_every_piece_and_role_is_offered():
    assert {stamp.piece for stamp in stamps() if not stamp.role} == set(PIECES)
    assert {stamp.role for stamp in stamps() if stamp.role} == set(ROLES)


def test_the_face_s_pieces_come_first():
    first, second, *_ = groups = grouped(Face.WINTER)
    assert (first, second.title) == (MOST_USED, "Winter")
    assert [stamp.piece for stamp in groups[first][:3]] == ["winter-forest", "winter-hill", "winter-village"]


def test_a_search_puts_the_likeliest_first():
    assert stamps(search="bridge")[0].piece == "bridge"
    assert stamps(Face.DESERT, search="town")[0].piece == "desert-town"
    assert stamps(search="German TANK")[0].piece == "german-armor"
    assert stamps(search="zomb")[0].role == "zombie"
    assert stamps(search="no such thing") == []


def test_filters_leave_only_their_landscape_or_box_and_the_roles():
    assert {stamp.kind.landscape for stamp in stamps(landscape="desert") if not stamp.role} == {
        "desert",
        None,
    }
    assert {stamp.kind.box for stamp in stamps(box="base") if not stamp.role} == {"base"}
    assert any(stamp.role == "dogs" for stamp in stamps(box="base"))


def test_french_names_are_found_without_their_accents(french):
    found = [stamp.piece for stamps in grouped(Face.COUNTRYSIDE, "EGLISE").values() for stamp in stamps]
    assert "church" in found
    assert Group(TERRAIN, "Les plus utilisés") in grouped(Face.COUNTRYSIDE)
