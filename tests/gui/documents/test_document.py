from pathlib import Path

from deadfront.gui.documents.document import Document
from deadfront.gui.documents.file_document import FileState
from deadfront.pieces.values import Side
from deadfront.scenario.edits import update_army
from deadfront.scenario.model import Army, Text
from support import at, build

BLANK, WOODED, HILLY = build(), build(G5="forest"), build(G5="hill")


def test_a_gesture_is_one_step_and_a_cancelled_one_is_none():
    document = Document(BLANK)
    document.preview(HILLY)
    document.cancel_preview()
    document.apply("Nothing", build())
    assert (document.undo_stack.count(), document.scenario, document.unsaved) == (0, BLANK, False)
    document.preview(HILLY)
    document.apply("Paint", WOODED)
    document.undo_stack.undo()
    assert (document.undo_stack.count(), document.scenario) == (1, BLANK)


def test_merged_steps_that_come_to_nothing_leave_no_step():
    document = Document(BLANK)
    document.apply("Type", WOODED, merge_key="title")
    document.apply("Type", HILLY, merge_key="title")
    assert document.undo_stack.count() == 1
    document.apply("Type", BLANK, merge_key="title")
    assert document.undo_stack.count() == 0


def test_it_is_unsaved_whenever_it_differs_from_its_file():
    document = Document(BLANK)
    document.apply("Type", WOODED, merge_key="title")
    document.set_file_state(FileState(Path("a.z44"), WOODED))
    assert not document.unsaved
    document.apply("Type", HILLY, merge_key="title")
    assert document.unsaved


def test_a_fork_gives_up_the_file_and_undo_takes_it_back():
    document = Document(BLANK, FileState(Path("a.z44"), BLANK))
    document.apply_as_new("Add Zombies", WOODED, Path("b.z44"))
    assert (document.path, document.unsaved) == (None, True)
    document.set_file_state(FileState(Path("b.z44"), WOODED))
    document.undo_stack.undo()
    assert (document.path, document.unsaved) == (Path("a.z44"), False)
    document.undo_stack.redo()
    assert (document.path, document.unsaved) == (Path("b.z44"), False)


def test_the_selection_stays_on_the_board():
    document = Document(BLANK)
    document.select([at("G5"), at("G5").shifted(0, 100)])
    assert document.selection == {at("G5")}


def test_an_edit_to_the_cards_updates_the_stock_sentence_in_the_same_undo_step():
    before = build(axis=Army(4, 6), texts={"en": Text(briefing="Axis Player: Take 4 Command cards.")})
    document = Document(before)
    document.apply("Fewer cards", update_army(before, Side.AXIS, cards=3))
    assert document.scenario.text().briefing == "Axis Player: Take 3 Command cards."
    document.undo_stack.undo()
    assert document.scenario == before
