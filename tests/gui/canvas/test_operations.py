from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from deadfront.board.layout import OVERLORD, STANDARD, Face
from deadfront.formats import files
from deadfront.gui.canvas.operations import CLIP_TYPE
from deadfront.gui.canvas.tools import TOOLS
from deadfront.pieces.values import Side
from deadfront.scenario.model import Paradrop, SuddenDeath
from deadfront.scenario.palette_items import STAMPS
from support import at, build


def test_hexes_are_cut_from_one_scenario_and_pasted_into_another(edit):
    source, target = edit(build(OVERLORD, X5="forest zombie", Y5="hill")), edit(build())
    source.run("select-all", "cut")
    target.run("paste")
    target.move("C5")
    assert target.steps == 0
    target.click("E5")
    assert (source.scenario, target.scenario) == (build(OVERLORD), build(E5="forest zombie", F5="hill"))
    assert target.selected == {"E5", "F5"}


def test_a_spoilt_clipboard_pastes_nothing_and_says_so(edit):
    hand, data = edit(build()), QMimeData()
    data.setData(CLIP_TYPE, b"{")
    QGuiApplication.clipboard().setMimeData(data)
    hand.run("paste")
    assert "nothing to paste" in hand.view.toast.text.text()


def test_a_duplicate_can_be_turned_or_dropped(edit):
    hand = edit(build(E5="river"))
    hand.click("E5")
    hand.run("duplicate")
    hand.type("Escape")
    hand.click("E5")
    hand.run("duplicate", "rotate-back")
    hand.click("A9")
    assert (hand.scenario, hand.steps) == (build(E5="river", A9="river:2"), 1)


def test_six_turns_restore_a_tile(edit):
    hand = edit(build(E5="river-fork-left"))
    hand.move("E5")
    hand.run("rotate")
    assert hand.scenario == build(E5="river-fork-left:6")
    hand.run(*["rotate"] * 5)
    assert hand.scenario == build(E5="river-fork-left")


def test_six_turns_restore_a_group_and_what_it_swept_over(edit):
    scenario = build(F5="river", G5="river-bend:3 us-infantry", f6="town", e6="german-armor")
    hand = edit(scenario)
    hand.document.select([at("F5"), at("G5")])
    hand.run("rotate-back")
    assert hand.scenario == build(F5="river:2", f6="river-bend:4 us-infantry", e6="german-armor")
    hand.run(*["rotate-back"] * 5)
    assert hand.scenario == scenario


def test_the_piece_in_hand_turns_from_the_way_it_would_have_lain(edit):
    hand = edit(build())
    hand.set_stamp("sandbags")
    hand.move("G1")
    hand.run("rotate")
    hand.click("G1")
    assert hand.scenario == build(G1="sandbags:1")


def test_delete_takes_the_top_of_one_hex_and_the_whole_of_several(edit):
    hand = edit(build(E5="forest us-infantry", F5="hill us-armor"))
    hand.click("E5")
    hand.run("delete")
    assert hand.scenario == build(E5="forest", F5="hill us-armor")
    hand.run("select-all", "delete")
    assert hand.scenario == build()


def test_shrinking_overlord_and_undoing_brings_everything_back(edit):
    far = at("Z1", OVERLORD)
    scenario = build(
        OVERLORD, A9="town", B9="hill", Z1="us-armor", sudden_death=(SuddenDeath(Side.AXIS, 1, (far,)),)
    )
    hand = edit(scenario)
    hand.run("size-standard")
    assert hand.scenario == build(A9="town", B9="hill")
    assert "did not fit" in hand.view.toast.text.text()
    hand.document.undo_stack.undo()
    assert hand.scenario == scenario
    hand.click("Z1")
    assert hand.selected == {"Z1"}


def test_changing_the_face_offers_the_matching_tiles(edit, user):
    hand = edit(build(E5="forest"))
    user.answers = ["Cancel", "Keep the tiles", "Change the tiles"]
    hand.run("face-winter")
    assert hand.steps == 0
    hand.run("face-desert")
    assert hand.scenario == build(E5="forest", face=Face.DESERT)
    hand.run("face-winter")
    assert hand.scenario == build(E5="winter-forest", face=Face.WINTER)


def test_the_right_click_menu_gives_roles_turns_and_removes(edit):
    hand = edit(build(E5="river bridge german-infantry minefield exit"))
    for title in ("Controller", "Turn River", "Remove Bridge", "Remove Minefield"):
        hand.click("E5", button=Qt.MouseButton.RightButton)
        menu = QApplication.activePopupWidget()
        next(action for action in menu.actions() if action.text() == title).trigger()
        menu.close()
    assert hand.scenario == build(E5="river:3 german-infantry controller exit")


spots = st.sampled_from(STANDARD.names(STANDARD.within(at("c4"), 3)))
COMMANDS = (
    *("cut", "copy", "paste", "duplicate", "delete", "rotate", "select-all", "mirror", "swap-sides"),
    *(
        "size-standard",
        "size-overlord",
        "size-breakthrough",
        *(f"tool-{tool}" for tool in TOOLS.keys() - {"label"}),
    ),
)
moves = st.tuples(
    st.sampled_from(STAMPS) | st.sampled_from(sorted(COMMANDS)), st.lists(spots, min_size=1, max_size=3)
)


def test_random_edits_can_all_be_saved_and_undone(edit):
    original = build(
        C5="forest german-infantry controller",
        D5="river zombie",
        c4="town allied-medal",
        paradrops=(Paradrop("us-infantry", 2, at("C3")),),
        options={"hill317": "C5"},
    )
    hand = edit(original)

    @settings(max_examples=40, suppress_health_check=[HealthCheck.too_slow])
    @given(st.lists(moves, min_size=4, max_size=10))
    def edit_and_undo(steps):
        hand.view.cancel()
        hand.run("tool-select", "select-none")
        try:
            for choice, trail in steps:
                before = hand.steps
                hand.run(choice) if isinstance(choice, str) else hand.toolbox.set_stamp(choice)
                hand.drag(*trail)
                assert hand.steps - before <= 2
            assert files.decode(files.encode(hand.scenario, "z44")) == hand.scenario
        finally:
            hand.document.undo_stack.setIndex(0)
        assert hand.scenario == original

    edit_and_undo()


def test_shrinking_keeps_a_paradrop_if_it_can_and_otherwise_says_so(edit):
    drops = (Paradrop("us-infantry", 4, at("A9")),)
    hand = edit(build(OVERLORD, paradrops=drops))
    hand.run("size-standard")
    assert (hand.scenario.paradrops, hand.view.toast.isHidden()) == (drops, True)
    hand = edit(build(OVERLORD, Y9="town", Z9="town", paradrops=drops))
    hand.run("size-standard")
    assert (hand.scenario.paradrops, hand.view.toast.isHidden()) == ((), False)
