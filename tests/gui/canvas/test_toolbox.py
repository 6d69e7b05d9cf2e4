import json

from deadfront.board.layout import Face
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.scenario.palette_items import STAMPS, STARTERS
from deadfront.scenario.placing import Stamp


def test_a_piece_keeps_its_key_whatever_is_used_and_on_every_face():
    toolbox = Toolbox()
    for stamp in STAMPS:
        toolbox.set_stamp(stamp)
    for face in (*Face, Face.COUNTRYSIDE):
        toolbox.set_face(face)
    assert toolbox.favourites == list(STARTERS)


def test_its_state_survives_a_restart_and_nonsense_is_ignored():
    toolbox, later = Toolbox(), Toolbox()
    toolbox.set_stamp(Stamp("marsh"))
    toolbox.assign(3)
    toolbox.set_overlay("sight", True)
    later.restore(toolbox.state())
    assert (later.favourites, later.overlays) == (
        [*STARTERS[:3], Stamp("marsh"), *STARTERS[4:]],
        toolbox.overlays,
    )
    later.restore(json.dumps({"overlays": 3, "recent": [["volcano", None], 7, ["marsh", None]]}))
    assert (later.favourites[:3], later.overlays) == ([*STARTERS[:2], Stamp("marsh")], toolbox.overlays)


def test_the_fill_stays_in_hand_for_ground_but_not_for_units():
    toolbox = Toolbox()
    toolbox.set_tool("fill")
    toolbox.set_stamp(Stamp("marsh"))
    assert toolbox.tool.id == "fill"
    toolbox.set_stamp(Stamp("us-armor"))
    assert toolbox.tool.id == "brush"
