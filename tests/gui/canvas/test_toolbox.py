import json

from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.scenario.placing import Stamp


def test_a_recent_piece_keeps_its_key_until_it_is_the_longest_unused():
    toolbox = Toolbox()
    first = list(toolbox.recent)
    toolbox.hold(first[8])
    toolbox.hold(Stamp("marsh"))
    toolbox.hold(Stamp("marsh"))
    assert toolbox.recent == [*first[:7], Stamp("marsh"), first[8]]


def test_its_state_survives_a_restart_and_nonsense_is_ignored():
    toolbox, later = Toolbox(), Toolbox()
    toolbox.hold(Stamp("marsh"))
    toolbox.show("sight", True)
    later.restore(toolbox.state())
    assert (later.recent, later.overlays) == (toolbox.recent, toolbox.overlays)
    later.restore(json.dumps({"overlays": 3, "recent": [["volcano", None], 7]}))
    assert (later.recent, later.overlays) == (Toolbox().recent, toolbox.overlays)


def test_the_fill_stays_in_hand_for_ground_but_not_for_units():
    toolbox = Toolbox()
    toolbox.use("fill")
    toolbox.hold(Stamp("marsh"))
    assert toolbox.tool.id == "fill"
    toolbox.hold(Stamp("us-armor"))
    assert toolbox.tool.id == "brush"
