"""One game, played again and told step by step."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.engine.game import play_turn
from deadfront.engine.journal import note_changes
from deadfront.engine.medals import holder_of, wins_outright
from deadfront.engine.names import NONE, EndReason, EventKind
from deadfront.engine.setup.sides import SIDES, side_numbered
from deadfront.engine.setup.terrain import SEALED, is_removable
from deadfront.engine.state import Event, Game
from deadfront.engine.structs import Array
from deadfront.i18n import tr
from deadfront.pieces.catalogue import nation_named
from deadfront.pieces.dice import DIE_FACES, DieFace
from deadfront.pieces.house import ROLES
from deadfront.playtest import program
from deadfront.playtest.card_names import play_name
from deadfront.playtest.match import Match, begin_match
from deadfront.playtest.program import set_up
from deadfront.playtest.results import Replay, Step
from deadfront.playtest.sentences import DICE_SHOWN, SENTENCES, UNIT_NAMES, WINS, capitalised, game_end
from deadfront.scenario import edits
from deadfront.scenario.cells import Cell, Tile, Unit
from deadfront.scenario.gas_labels import gas_label, has_gas_label
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_played
from deadfront.wording import listed


def record(scenario: Scenario, number: int, seed: int = 0) -> Replay:
    """The very game that has this number in a playtest with this seed."""
    game, scenario = Match(), as_played(scenario).scenario
    narrator = Narrator(scenario, game, set_up(game, scenario).pieces)
    game.journal.kept = True
    program.call(begin_match, game, seed, number)
    narrator.read_journal()
    while game.winner == NONE:
        program.call(play_turn, game)
        narrator.read_journal()
    return narrator.finish()


class Bookmark(NamedTuple):
    """How much of a game had been told."""

    steps: int
    last: Step
    shown: Array[Event]  # the journal's


class Narrator:
    """Turns events into steps. The changes that follow an event are its effects, and go into its step."""

    def __init__(self, scenario: Scenario, game: Game, pieces: Sequence[Unit]) -> None:
        self._start, self.game, self._pieces = scenario, game, pieces
        self._risen = {risen.piece for risen in game.risen}
        self._piece_on: dict[int, int] = {}  # of the unit on each hex
        self._dead_have_attacked = self._flags_explained = False
        medals = {side: scenario.army(side).medals_won for side in SIDES}
        self.steps = [Step(tr("The battle is set up."), scenario, 0, None, None, (), medals, ())]

    def read_journal(self) -> None:
        journal = self.game.journal
        for event in journal.events[: journal.length]:
            last = self.steps[-1]
            if event.kind == EventKind.CHANGE:
                self._piece_on[event.end] = event.piece
                self.steps[-1] = last._replace(scenario=self._changed(last.scenario, event))
            else:
                self.steps[-1] = last._replace(medals=dict(zip(SIDES, event.medals, strict=True)))
                step = self._step(self.steps[-1], event)
                if event.kind == EventKind.TURN and last.round and not (last.side or last.hexes):
                    self.steps.pop()  # the phase of the undead, in which nothing happened
                self.steps.append(step)
        journal.length = 0

    def catch_up(self) -> None:
        """Tells all that has happened, in the middle of a turn too."""
        note_changes(self.game)
        self.read_journal()
        medals = {side: army.medals for side, army in zip(SIDES, self.game.armies, strict=True)}
        if medals != self.steps[-1].medals:
            self.steps[-1] = self.steps[-1]._replace(medals=medals)

    def bookmark(self) -> Bookmark:
        return Bookmark(len(self.steps), self.steps[-1], copy(self.game.journal.shown))

    def go_back(self, bookmark: Bookmark) -> None:
        self.steps[bookmark.steps - 1 :] = [bookmark.last]
        self.game.journal.shown = bookmark.shown
        self._piece_on = {place: event.piece for place, event in enumerate(bookmark.shown)}

    def finish(self) -> Replay:
        self.catch_up()
        game, last = self.game, self.steps[-1]
        winner, sentence = game_end(self._start, game.winner, game.end_reason)
        if game.end_reason == EndReason.MEDALS:
            won, lost = (game.armies[side].medals for side in (game.winner, 1 - game.winner))
            sentence = tr("{wins} on medals, {won} to {lost}.", wins=tr(WINS[winner]), won=won, lost=lost)
        elif game.end_reason == EndReason.SUDDEN_DEATH:
            held = listed(self._start.board.names(self._sudden_death_hexes()))
            sentence = tr("{wins} by sudden death, holding {hexes}.", wins=tr(WINS[winner]), hexes=held)
        return Replay([*self.steps, last._replace(sentence=sentence, card=None, dice=(), hexes=())], winner)

    def _sudden_death_hexes(self) -> list[Hex]:
        game = self.game
        goals = game.goals[: game.goal_count]
        met = next(each for each in goals if wins_outright(game, each))
        held = [place for place in met.hexes[: met.size] if holder_of(game, place) == game.winner]
        return [self._start.board.hexes[place] for place in held]

    def _step(self, last: Step, event: Event) -> Step:
        kind, board, side = EventKind(event.kind), self._start.board, side_numbered(self.game.side)
        card = None if kind in (EventKind.TURN, EventKind.UNDEAD_PHASE) else last.card
        card = play_name(self.game, event.play) if kind is EventKind.PLAY else card
        ends = {"start": event.start, "end": event.end}
        places = {key: board.hexes[index] for key, index in ends.items() if index != NONE}
        sentence = tr(
            SENTENCES[kind],
            who=self.name(event.piece),
            whom=self.name(self._piece_on.get(event.end, NONE)),
            side=side,
            owner=side_numbered(event.number),
            round=self.game.round,
            card=card,
            number=event.number,
            hits=tr("{n:hit/hits}", n=event.number) if event.number else tr("no hits"),
            medals=tr("{n:medal/medals}", n=event.number) if event.number else tr("no medals"),
            **{key: board.name(place) for key, place in places.items()},
        )
        dice = [face for face, count in zip(DIE_FACES, event.dice, strict=True) for _ in range(count)]
        if kind is EventKind.ATTACK and self._pieces[event.piece].undead and event.piece not in self._risen:
            flags = DieFace.FLAG in dice and DieFace.FLAG not in self._pieces[event.piece].stats.hits_on
            if flags and self._dead_have_attacked and not self._flags_explained:
                sentence += " " + tr("Their flags count only in the first attack of the game.")
                self._flags_explained = True
            self._dead_have_attacked = True
        return last._replace(
            sentence=capitalised(sentence).replace("!.", "!"),
            round=self.game.round,
            side=side,
            card=card,
            dice=tuple(dice) if kind in DICE_SHOWN else (),
            hexes=tuple(dict.fromkeys(places.values())),
        )

    def name(self, piece: int) -> str:
        if piece == NONE:
            return ""
        if piece in self._risen:
            return tr("a band of the risen")
        unit = self._pieces[piece]
        nation = nation_named(self._start.nation_of(unit) or "")
        kind = unit.role if unit.role not in (None, "gas") else unit.troops and unit.troops.arm
        if kind in UNIT_NAMES:
            return tr(UNIT_NAMES[kind], nation=nation)
        return tr("the {nation.adjective} {role}", nation=nation, role=ROLES[str(kind)].name.lower())

    def _changed(self, scenario: Scenario, event: Event) -> Scenario:
        place = scenario.board.hexes[event.end]
        cell = replace(_ground(self._start.at(place), event), unit=self._unit(event))
        if has_gas_label(cell):
            cell = replace(cell, labels=())
        if event.cell.gas and not (cell.unit and cell.unit.role == "gas"):
            cell = replace(cell, labels=(*cell.labels, gas_label()))
        return edits.set_cells(scenario, {place: cell})

    def _unit(self, event: Event) -> Unit | None:
        if event.piece == NONE:
            return None
        unit = self._pieces[event.piece]
        if unit.role == "gas" and not event.cell.gas:
            unit = replace(unit, role=None)
        return unit if unit.strength == event.number else replace(unit, figures=event.number)


def _ground(first: Cell, event: Event) -> Cell:
    """A hex of the set-up, less what has been cleared from it since, and with any new sandbags."""
    now, obstacle, terrain = event.cell, first.obstacle, first.terrain
    if any(is_removable(obstacle, kind) and not getattr(now, kind) for kind in ("wire", "sandbags")):
        obstacle = None
    if now.sandbags and obstacle is None:
        obstacle = Tile("sandbags")
    if terrain and terrain.piece in SEALED and not now.cave:
        terrain = Tile(SEALED[terrain.piece])
    markers = tuple(each for each in first.markers if now.mined or each.kind.family != "minefield")
    return replace(first, terrain=terrain, obstacle=obstacle, markers=markers)
