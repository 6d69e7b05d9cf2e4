"""The ways in which a game ends besides medals, sudden death among them: each a sentence, and its gaps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.gui.forms.binding import Binding, EditTarget, item_targets
from deadfront.gui.forms.click_editors import ComboBox, MenuButton, TextLabel
from deadfront.gui.forms.row import ComboItem, FormRow
from deadfront.gui.forms.text_editors import SpinBox
from deadfront.gui.inspector.common_rows import hexes_row, sides
from deadfront.i18n import N_, tr
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Side
from deadfront.scenario import aid
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.endings import ending_sentence, is_void, sudden_death_sentence, winner_of
from deadfront.scenario.model import MAX_ENTRIES, MAX_ROUNDS, MOST_MEDALS, Ending, Scenario, SuddenDeath

_KINDS = (
    ("round", N_("A round is over"), N_("Hold until dawn, or race the clock.")),
    ("role", N_("No unit of a kind is left"), N_("Such as the controller, or all the undead.")),
    ("units", N_("Certain units are destroyed"), N_("Those that start on the hexes that you pick.")),
    ("reached", N_("A unit reaches a hex"), N_("It need only end a move there.")),
    ("held", N_("A side holds hexes (sudden death)"), N_("It wins outright by holding them.")),
)
_WITHOUT_HEXES = ("round", "role")
_FIRST_CHOICE_OF_ROUND = 10


class EndingMenu(MenuButton):
    """Its value is the selection. With none, an ending that needs hexes has them picked on the map."""

    def _choose(self, index: int) -> None:
        kind, selected = self.row.items[index].value, self.row.binding.value
        if selected or kind in _WITHOUT_HEXES:
            self.submit(kind)
        else:
            self.revert()
            self.host.pick(self.title(), Binding((), lambda now, places: _add(places, now, kind)))


def ending_rows(scenario: Scenario, selected: Sequence[Hex]) -> Iterator[FormRow]:
    for name, rows_of in (("sudden_death", _sudden_death_rows), ("endings", _ending_rows)):
        for index, target in enumerate(item_targets(scenario, name)):
            yield from (row._replace(key=(name, index)) for row in rows_of(target))
    kinds = tuple(
        ComboItem(kind, tr(name), tr(tip))
        for kind, name, tip in _KINDS
        if len(scenario.sudden_death if kind == "held" else scenario.endings) < MAX_ENTRIES
    )
    if kinds:
        tip = tr("The first ending to come about ends the game, unless medals have already.")
        yield FormRow(
            EndingMenu, tr("Add an ending"), Binding(selected, partial(_add, selected)), kinds, tip=tip
        )


def _add(places: Sequence[Hex], scenario: Scenario, kind: str) -> Scenario:
    """Won by whoever most likely would: the top side usually defends."""
    dead, hexes = scenario.dead_side, tuple(places)
    attacker = dead.enemy if dead else scenario.top.enemy
    if kind == "held":
        held = SuddenDeath(attacker, min(len(hexes), 99), hexes)
        return replace(scenario, sudden_death=(*scenario.sudden_death, held)) if hexes else scenario
    if kind == "round":
        new = Ending("round", attacker if dead else attacker.enemy, _FIRST_CHOICE_OF_ROUND)
    elif kind == "role":
        role = next(iter(aid.leaders(scenario)), UNDEAD)
        new = Ending("destroyed", _enemy_of(scenario, scenario.with_role(role)) or attacker, role=role)
    elif kind == "units":
        new = Ending("destroyed", _enemy_of(scenario, hexes) or attacker, hexes=hexes)
    else:
        new = Ending("reached", attacker, by=attacker, hexes=hexes)
    return (
        replace(scenario, endings=(*scenario.endings, new)) if hexes or kind in _WITHOUT_HEXES else scenario
    )


def _enemy_of(scenario: Scenario, places: Sequence[Hex]) -> Side | None:
    return next((unit.side.enemy for at in places if (unit := scenario.at(at).unit) and unit.side), None)


def _players(scenario: Scenario) -> tuple[ComboItem, ...]:
    return tuple(side for side in sides() if side.value is not scenario.dead_side)


def _sentence_row(sentence: str, target: EditTarget[Ending] | EditTarget[SuddenDeath]) -> FormRow:
    return FormRow(TextLabel, sentence, look="heading", remove=target.removal)


def _ending_rows(target: EditTarget[Ending]) -> Iterator[FormRow]:
    scenario, (ending,) = target.root, target.objects
    yield _sentence_row(ending_sentence(scenario, ending), target)
    runners = (*_players(scenario), ComboItem(UNDEAD, tr("The dead")))
    winner = target.field("winner")._replace(value=winner_of(scenario, ending))
    yield FormRow(ComboBox, tr("Winner"), winner, (*runners, ComboItem(MOST_MEDALS, tr("Most medals"))))
    if ending.round:
        yield FormRow(SpinBox, tr("After round"), target.field("round"), limits=(1, MAX_ROUNDS))
    if ending.role:
        doomed = (
            ComboItem(UNDEAD, tr("All the undead")),
            *(ComboItem(role.id, role.name) for role in ROLES.values()),
        )
        yield FormRow(ComboBox, tr("None left of"), target.field("role"), doomed)
    if ending.by:
        yield FormRow(ComboBox, tr("Reached by"), target.bind(lambda each: each.by, _reached_by), runners)
    if ending.hexes:
        # It cannot do without hexes, so it keeps the old ones while the field is empty.
        hexes = target.bind(lambda each: each.hexes, lambda each, new: each._replace(hexes=new or each.hexes))
        yield hexes_row(tr("Hexes") if ending.by else tr("Units on"), hexes, scenario.board)
    if is_void(scenario, ending):
        yield FormRow(TextLabel, tr("There is no such unit yet, so this is not played."), look="warning")


def _reached_by(ending: Ending, by: str) -> Ending:
    """A race is won by whoever runs it, unless the designer has said otherwise."""
    return ending._replace(by=by, winner=by if ending.winner == ending.by else ending.winner)


def _sudden_death_rows(target: EditTarget[SuddenDeath]) -> Iterator[FormRow]:
    scenario, (stated,) = target.root, target.objects
    yield _sentence_row(sudden_death_sentence(scenario, stated), target)
    yield FormRow(ComboBox, tr("Winner"), target.field("side"), _players(scenario))
    yield hexes_row(tr("Hexes"), target.field("hexes"), scenario.board)
    yield FormRow(SpinBox, tr("Hexes to hold"), target.field("needed"))
    if stated.needed > len(stated.hexes):
        yield FormRow(TextLabel, tr("It has too few hexes to be won."), look="warning")
