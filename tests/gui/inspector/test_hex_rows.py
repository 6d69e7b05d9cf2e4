import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Label, Marker, Objective, Tile, Unit
from deadfront.scenario.edits import update_unit
from filling import choose, field, has, press, retype, says
from support import at, build


def cell(document, name):
    return document.scenario.at(at(name))


def test_every_field_of_a_unit(inspector):
    panel, document = inspector(build(G5="german-infantry"), "G5")
    choose(panel, "Kind", "German special forces")
    choose(panel, "Badge", "Brandenburgers")
    choose(panel, "Role", "Wulfen")
    press(panel, "Experienced")
    retype(panel, "Figures", "12")
    choose(panel, "Nation", "Italy")
    choose(panel, "Behaviour", "Worth two medals")
    retype(panel, "Equipment", "skis")
    expected = Unit("german-special-forces", "brandenburgers", 12, "wulfen", True, "IT", "two-medals", "skis")
    assert cell(document, "G5").unit == expected
    assert document.undo_stack.count() == 8


def test_the_nation_shows_what_is_worked_out_and_takes_any_code(inspector):
    panel, document = inspector(build(G5="german-infantry italian-army"), "G5")
    assert field(panel, "Nation").lineEdit().placeholderText() == "Auto: Italy"
    retype(panel, "Nation", "bg")
    assert cell(document, "G5").unit.nation == "BG"
    choose(panel, "Nation", "Automatic")
    assert cell(document, "G5").unit.nation is None


def test_the_usual_number_of_figures_is_not_stated(inspector):
    panel, document = inspector(build(G5="us-armor"), "G5")
    retype(panel, "Figures", "2")
    retype(panel, "Figures", "3")
    assert cell(document, "G5").unit.figures is None


def test_the_undead_never_pass_six_figures(inspector):
    panel, document = inspector(build(G5="zombie", H5="german-infantry"), "G5 H5")
    assert field(panel, "Figures").value() == 4
    retype(panel, "Figures", "9")
    assert [unit.strength for unit in document.scenario.units.values()] == [6, 9]
    choose(panel, "Role", "Strays")
    assert [unit.strength for unit in document.scenario.units.values()] == [6, 6]


def test_differing_values_show_as_mixed_and_are_set_together(inspector):
    panel, document = inspector(build(G5="us-armor", H5="us-infantry"), "G5 H5")
    assert (field(panel, "Figures").text(), field(panel, "Kind").placeholderText()) == ("Mixed", "Mixed")
    retype(panel, "Figures", "2")
    assert [unit.strength for unit in document.scenario.units.values()] == [2, 2]


def test_a_loose_selection_gives_behaviours_and_roles_only_where_they_suit(inspector):
    scenario = build(A5="hill us-infantry", B5="hill us-armor", C5="forest", D5="road")
    panel, document = inspector(scenario, "A5 B5 C5 D5 E5")
    choose(panel, "4 terrain tiles: Behaviour", "Cliff")
    choose(panel, "2 units: Behaviour", "Resistance")
    choose(panel, "Role", "Anti-tank infantry")
    assert [cell(document, f"{name}5").terrain.behaviour for name in "ABCD"] == ["cliff", "cliff", None, None]
    units = [(unit.behaviour, unit.role) for unit in document.scenario.units.values()]
    assert units == [("resistance", "anti-tank"), (None, None)]
    assert document.undo_stack.count() == 3


def test_every_field_of_a_tile(inspector, qtbot):
    panel, document = inspector(build(G5="bridge"), "G5")
    qtbot.keyClick(field(panel, "Orientation"), Qt.Key.Key_Down)
    choose(panel, "Behaviour", "Can be blown")
    choose(panel, "And also", "A medal if blown")
    choose(panel, "Owner", "Axis")
    assert cell(document, "G5").structure == Tile("bridge", 6, "can-be-blown", "medal-if-blown", Side.AXIS)
    press(panel, "Bridge: Remove")
    assert document.scenario.cells == {}


def test_an_objective_with_its_hexes_picked_on_the_map(inspector, picks):
    panel, document = inspector(build(), "G5")
    choose(panel, "Add a marker", "Either-side medal")
    retype(panel, "Medals", "2")
    retype(panel, "Hexes to hold", "3")
    choose(panel, "Won by", "Allies")
    press(panel, "Kept for good")
    press(panel, "Pick on the map")
    document.select([at("A1")])
    picks[0][1]([at("H5"), at("G5"), at("F5")])
    objective = Objective(2, 3, permanent=True, side=Side.ALLIES)
    assert cell(document, "G5").markers == (
        Marker("either-side-medal", None, None, (at("F5"), at("H5")), objective),
    )


def test_an_objective_put_back_as_it_was_is_a_bare_medal_again(inspector):
    panel, document = inspector(scenario := build(G5="allied-medal"), "G5")
    press(panel, "Won by a majority")
    press(panel, "Won by a majority")
    assert document.scenario == scenario


def test_hexes_can_be_typed_or_taken_from_the_selection(inspector):
    panel, document = inspector(build(G9="exit"), "F9 G9")
    press(panel, "Use the selected hexes")
    assert field(panel, "More hexes").text() == "F9, G9"
    retype(panel, "More hexes", "a9 B9")
    assert cell(document, "G9").markers[0].group == (at("A9"), at("B9"))
    retype(panel, "More hexes", "Z99")
    assert says(panel, '"Z99" is not a hex of this board.')
    assert cell(document, "G9").markers[0].group == (at("F9"), at("G9"))


def test_many_minefields_take_a_side_at_once(inspector):
    panel, document = inspector(build(), "G5 H5")
    choose(panel, "Add a marker", "Minefield")
    choose(panel, "Laid by", "Allies")
    choose(panel, "Laid by", "Axis")
    assert [marker for _, marker in document.scenario.markers] == [
        Marker("minefield", "minefield", Side.AXIS)
    ] * 2


def test_two_medals_of_one_kind_are_edited_apart(inspector):
    medal = Marker("axis-medal")
    panel, document = inspector(edits.update_cell(build(), at("G5"), markers=(medal, medal)), "G5")
    second = [editor for editor in panel.editors.values() if editor.row.label == "Medals"][1]
    second.control.setValue(3)
    assert [marker.worth for marker in cell(document, "G5").markers] == [1, 3]


def test_a_label_is_typed_line_by_line_up_to_its_limit(inspector, qtbot):
    panel, document = inspector(build(), "G5")
    box = retype(panel, "Label", "Hill")
    qtbot.keyClick(box, Qt.Key.Key_Return)
    qtbot.keyClicks(box, "400")
    assert cell(document, "G5").labels == (Label(("Hill", "400")),)
    box.insertPlainText("\nx" * 9)
    assert says(panel, "at most 10 lines")
    assert box.toPlainText() == "Hill\n400"
    retype(panel, "Label", "")
    assert document.scenario.cells == {}


def test_a_hex_takes_a_second_label_which_the_label_tool_leaves_alone(inspector):
    panel, document = inspector(build(), "G5")
    assert not has(panel, "Add another label")
    retype(panel, "Label", "Hill")
    press(panel, "Add another label")
    retype(panel, "Label 2", "Farm")
    assert cell(document, "G5").labels == (Label(("Hill",)), Label(("Farm",)))
    assert edits.set_label(document.scenario, at("G5"), "Mill").at(at("G5")).labels[1:] == (Label(("Farm",)),)
    press(panel, "Label: Remove")
    assert cell(document, "G5").labels == (Label(("Farm",)),)


def test_a_marker_is_doubled_only_once_every_selected_hex_has_one(inspector):
    panel, document = inspector(build(G5="axis-medal"), "G5 H5")
    for number in (1, 2):
        choose(panel, "Add a marker", "Axis medal")
        assert [len(cell(document, name).markers) for name in ("G5", "H5")] == [number, number]


def test_any_unit_can_be_kept_from_the_exits(inspector):
    panel, document = inspector(build(G5="german-armor"), "G5")
    choose(panel, "Behaviour", "Cannot exit")
    assert cell(document, "G5").unit.behaviour == "cannot-exit"


def test_names_that_only_other_programs_know_are_typed(inspector, user):
    lava = {"terrain": Tile("m44:lava", behaviour="m44:HOT"), "markers": (Marker("m44:tag9"),)}
    panel, document = inspector(edits.update_cell(build(G5="us-infantry"), at("G5"), **lava), "G5")
    assert field(panel, "Other behaviour").text() == "HOT"
    retype(panel, "Other behaviour", "COLD")
    retype(panel, "lava: Name", "ash")
    retype(panel, "tag9: Name", "tag10")
    user.steps = [lambda dialog: (dialog.findChild(QLineEdit).setText("badge9"), dialog.accept())]
    choose(panel, "Badge", "Other…")
    retype(panel, "Other badge", "badge99")
    changed = cell(document, "G5")
    assert (changed.terrain, changed.markers) == (
        Tile("m44:ash", behaviour="m44:COLD"),
        (Marker("m44:tag10"),),
    )
    assert (changed.unit.badge, document.undo_stack.count()) == ("m44:badge99", 5)


def test_roles_and_markers_arrive_as_they_do_from_the_palette(inspector):
    panel, document = inspector(build(G7="german-infantry"), "G7")
    choose(panel, "Role", "Wulfen")
    choose(panel, "Add a marker", "Minefield")
    assert "halloween" in document.scenario.house_rules
    assert cell(document, "G7").markers[0].side is Side.AXIS


@pytest.mark.parametrize("name", ["Kind", "Badge", "Behaviour"])
def test_other_changes_nothing_until_it_has_a_name(inspector, user, name):
    panel, document = inspector(build(G5="us-infantry"), "G5")
    shown = field(panel, name).currentText()
    user.steps = [lambda dialog: dialog.accept()]
    choose(panel, name, "Other…")
    assert (document.undo_stack.count(), field(panel, name).currentText()) == (0, shown)


def test_a_foreign_name_stays_until_another_is_typed(inspector):
    panel, document = inspector(update_unit(build(G5="us-infantry"), at("G5"), behaviour="m44:COLD"), "G5")
    retype(panel, "Other behaviour", "")
    assert (document.undo_stack.count(), field(panel, "Behaviour").currentText()) == (0, "Other…")


def test_a_translated_label_is_retyped_as_shown_and_loses_no_other_wording(inspector, french):
    label = Label(("Mill",), translations={"fr": ("Moulin",)})
    panel, document = inspector(edits.update_cell(build(), at("G5"), labels=(label,)), "G5")
    retype(panel, "Étiquette", "")
    assert cell(document, "G5").labels == (label,)
    retype(panel, "Étiquette", "Ferme")
    retype(panel, "Texte original", "Farm")
    assert cell(document, "G5").labels[0].wordings == (("Farm",), ("Ferme",))
