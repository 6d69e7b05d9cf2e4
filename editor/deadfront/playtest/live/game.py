"""A game in which people answer for some sides and the opponent for the rest, told as it goes."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.engine.decisions import IllegalChoiceError
from deadfront.engine.deck import kind_of
from deadfront.engine.endings import is_over
from deadfront.engine.names import NONE, CardKind, Decision
from deadfront.engine.setup.sides import SIDES, side_number
from deadfront.formats import files
from deadfront.pieces.values import Side
from deadfront.playtest.live.cards import card_of
from deadfront.playtest.live.lookahead import SECONDS, Opponent
from deadfront.playtest.live.prompts import FOLLOWS, PromptBuilder, is_idle
from deadfront.playtest.live.values import Action, Card, GameRecord, GameState, Prompt, as_change
from deadfront.playtest.match import automatic_choice
from deadfront.playtest.replay import Bookmark, Narrator
from deadfront.playtest.results import GameEnd, Step
from deadfront.playtest.session import Session


class _Question(NamedTuple):
    """One with a real choice in it, as things stood when it was asked."""

    made: int  # choices before it
    side: int
    decision: int
    options: list[int]
    seen: tuple[int, int]  # changes with each die rolled, card drawn and mine turned over
    bookmark: Bookmark


class LiveGame(Session):
    def __init__(self, record: GameRecord, seconds: float = SECONDS, watched: int = NONE) -> None:
        """It first goes as the playtester's game of that seed and number did, up to the step `watched`."""
        self.people, self._text, self._seconds = record.people, record.scenario, seconds
        self._questions: list[_Question] = []
        self._told = NONE  # choices had been made when the journal was last read
        self._sent: list[Step] = []
        self._offered: Prompt | None = None  # the last that was sent
        self._allowed_turn = NONE  # in which the automatic player may go on
        self._watched = watched
        self._version = record.version
        super().__init__(files.decode(self._text.encode()), (), record.seed, record.number, record.choices)
        self._watched, self._version = NONE, max(record.version, 2)

    @property
    def record(self) -> GameRecord:
        return GameRecord(self._text, self.people, self.seed, self.number, tuple(self.choices), self._version)

    def act(self, action: Action, known: int = 0) -> GameState:
        """Raises IllegalChoiceError, and changes nothing, for an answer that the prompt does not offer.

        Of the first `known` steps, only those that have changed are sent again.
        """
        del self._sent[known:]
        verb, hint, self._allowed_turn = action.verb, None, NONE
        if verb in ("choose", "switch", "rest"):
            prompt = self._offered or self._prompt()
            if not prompt or action not in (each.action for each in prompt.options):
                raise IllegalChoiceError(f"{action} is not on offer.")  # not translated
        if verb in ("back", "switch"):
            self.take_back()
        if verb in ("choose", "switch"):
            self.choose(action.value)
        elif verb == "rest":
            self._settle_rest()
        elif verb == "hint" and self._waits_for_person():
            hint = Action("choose", self.hint())
        elif verb == "advance":
            self._allowed_turn = self.match.turn
            self.play_on()
        return self._state(hint)

    def take_back(self) -> None:
        """Only a person's own choice, and only if nothing has been learnt since."""
        if question := self._to_take_back():
            del self._questions[self._questions.index(question) + 1 :]
            self._narrator.go_back(question.bookmark)
            self._told = question.made
            self.go_back(question.made)

    def play_on(self) -> None:
        self.match.journal.kept = self._told == NONE  # what is played again has been told
        super().play_on()

    def _begin(self) -> None:
        self.match.no_detours = self._version < 3
        self._narrator = Narrator(self.scenario, self.match, self.pieces)
        self._opponent = Opponent(self, self._seconds)
        super()._begin()

    def _on_question(self, made: int) -> None:
        match = self.match
        if made < len(self.choices):
            self._mend_record(made)
        if made == self._told:
            match.journal.kept = True
        elif made > self._told and self._is_real_choice():
            self._narrator.catch_up()
            self._told = made
            side, decision = match.question.side, match.question.decision
            self._questions.append(
                _Question(made, side, decision, list(match.options), self._seen(), self._narrator.bookmark())
            )

    def _mend_record(self, made: int) -> None:
        """A game that an earlier release saved goes on as far as its answers fit."""
        decision, options = self.match.question.decision, list(self.match.options)
        if self._version == 1 and (decision, options) == (Decision.AMBUSH, [0]):
            self.choices.insert(made, 0)
        elif self.choices[made] not in options:
            del self.choices[made:]

    def _on_turn_end(self) -> None:
        self._narrator.read_journal()

    def _is_real_choice(self) -> bool:
        match = self.match
        picks_next = match.question.decision in FOLLOWS.values()
        if picks_next and all(is_idle(match, match.units[each]) for each in match.options):
            return False
        return (match.options.count > 1 or self._may_hide_ambush()) and not is_over(match)

    def _may_hide_ambush(self) -> bool:
        """Whether the person asked might hold one, for all that the other at the screen knows."""
        match = self.match
        if match.question.decision != Decision.AMBUSH or len(self.people) < 2:
            return False
        unseen = Counter(match.full_deck) - Counter(match.secrets.discards)
        return match.hand.size > 0 and any(kind_of(match, card) == CardKind.AMBUSH for card in unseen)

    def _unasked_choice(self) -> int | None:
        match = self.match
        real = self._told == len(self.choices)
        if len(self._narrator.steps) <= self._watched:
            return automatic_choice(match)
        if SIDES[match.question.side] in self.people or is_over(match):
            return None if real else match.options.items[0]
        # It goes on with a turn only when asked: a person sees their answer first, and can take over.
        if real and match.question.side == match.side and match.turn != self._allowed_turn:
            return None
        return self._opponent.choose()

    def _seen(self) -> tuple[int, int]:
        match = self.match
        return match.secrets.generator.bits, sum(cell.mined for cell in match.cells[: match.hex_count])

    def _waits_for_person(self) -> bool:
        return not is_over(self.match) and SIDES[self.match.question.side] in self.people

    def _to_take_back(self) -> _Question | None:
        over = is_over(self.match)
        last = self._questions[-1:] if over else self._questions[-2:-1]
        if not last or SIDES[last[0].side] not in self.people or last[0].seen != self._seen():
            return None
        return last[0] if over or last[0].side == self.match.question.side else None

    def _prompt(self) -> Prompt | None:
        if not self._waits_for_person():
            return None
        question, before = self.match.question, self._to_take_back()
        others = []
        just_picked = before and before.made == len(self.choices) - 1
        if before and just_picked and FOLLOWS.get(Decision(question.decision)) == before.decision:
            others = [unit for unit in before.options if unit != question.unit]
        builder = PromptBuilder(self.match, self.scenario.board, self._narrator.name)
        return builder.secret_ambush() if self._may_hide_ambush() else builder.build(others)

    def _settle_rest(self) -> None:
        """Orders all the units on offer, or lets those that have yet to move or battle do nothing."""
        match, question = self.match, self.match.question
        decision, turn, on_offer = question.decision, match.turn, set(match.options)
        while self._waits_for_person() and match.turn == turn:
            if question.decision == decision and match.options.items[0] in on_offer:
                self.choose(match.options.items[0])
            elif FOLLOWS.get(Decision(question.decision)) == decision:
                staying = match.units[question.unit].hex if question.decision == Decision.MOVE else None
                self.choose(min(match.options) if staying is None else staying)  # NONE, or no
            else:
                return

    def _state(self, hint: Action | None) -> GameState:
        match, hexes, prompt = self.match, self.scenario.board.hexes, self._prompt()
        steps, end = self._narrator.steps, None
        if is_over(match):
            steps, winner = self._narrator.finish()
            end = GameEnd(winner, steps[-1].sentence)
        first = len(list(takewhile(lambda pair: pair[0] is pair[1], zip(self._sent, steps, strict=False))))
        self._sent, self._offered = list(steps), prompt
        holder, cells = self._holder(), zip(hexes, match.cells, strict=False)
        return GameState(
            self.record,
            first,
            list(map(as_change, [None, *steps][first:], steps[first:])),
            prompt,
            end,
            holder,
            self._hand(holder) if holder else (),
            self._set_aside(holder) if holder else None,
            {side: hand.size for side, hand in zip(SIDES, match.secrets.hands, strict=True)},
            self._marked_places() if prompt else (),
            {place: cell.known_mines for place, cell in cells if cell.mined and cell.known_mines},
            self._to_take_back() is not None,
            hint,
        )

    def _marked_places(self) -> tuple[Hex, ...]:
        match = self.match
        units = [match.units[each] for each in match.struck]
        if match.question.decision != Decision.STRIKE:
            ordered = (match.units[each] for each in match.ordered)
            units = [each for each in ordered if each.battle_due and match.question.side == match.side]
        return tuple(self.scenario.board.hexes[each.hex] for each in units if each.hex != NONE)

    def _holder(self) -> Side | None:
        """One person always sees their hand; of two, only the one on turn does, while they are asked."""
        if len(self.people) == 1:
            return self.people[0]
        asked = self.match.question.side
        return SIDES[asked] if self._waits_for_person() and asked == self.match.side else None

    def _hand(self, side: Side) -> tuple[Card, ...]:
        """Section cards come first, in the order of the board."""
        hand = self.match.secrets.hands[side_number(side)]
        cards = [card_of(self.match, side_number(side), card) for card in sorted(hand.cards[: hand.size])]
        cards.sort(key=lambda card: card.fronts.index(max(card.fronts)) if card.fronts.count("") == 2 else 3)
        return tuple(cards)

    def _set_aside(self, side: Side) -> Card | None:
        aside = self.match.secrets.hands[side_number(side)].aside
        return None if aside == NONE else card_of(self.match, side_number(side), aside)
