from deadfront.board.layout import OVERLORD, STANDARD
from deadfront.scenario import transforms
from deadfront.scenario.model import Text
from deadfront.scenario.prose.hex_names import renamed, renamings
from support import at, build

TEXT = Text(history="An M3 stalled.", rules="Drop on e6, B5 or G5, by the M3 tanks.")
BATTLE = build(texts={"en": TEXT, "fr": Text(victory="Le pont (A1).")}, B5="forest")


def test_names_follow_their_hexes_and_a_tank_is_in_doubt():
    offered = list(renamings(BATTLE, transforms.mirror_map(STANDARD), STANDARD))
    assert [(each.old, each.splice.words, each.sure) for each in offered] == [
        ("M3", "A3", False),
        ("e6", "h6", True),
        ("B5", "L5", True),
        ("M3", "A3", False),
        ("A1", "M1", True),
    ]
    texts = renamed(BATTLE, [each for each in offered if each.sure]).texts
    assert texts["en"] == Text(history="An M3 stalled.", rules="Drop on h6, L5 or G5, by the M3 tanks.")
    assert texts["fr"].victory == "Le pont (M1)."


def test_on_a_new_board_a_name_is_that_of_the_hex_that_its_piece_went_to():
    offered = renamings(BATTLE, transforms.resize_map(BATTLE, OVERLORD), OVERLORD)
    new = next(each.splice.words for each in offered if each.old == "B5")
    assert list(transforms.resize(BATTLE, OVERLORD).cells) == [at(new, OVERLORD)]
