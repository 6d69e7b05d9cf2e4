"""The engine's question, as a person sees it. Each kind of option has a method, whatever the question."""

from collections.abc import Callable, Iterator

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.engine.battle import list_targets
from deadfront.engine.board import is_alive
from deadfront.engine.chance import count_sides
from deadfront.engine.detours import avoid, find_safest
from deadfront.engine.firepower import battle_dice, hitting_faces
from deadfront.engine.hazards import risk_on
from deadfront.engine.names import ANY_NUMBER, NONE, CardKind, Decision, Symbol
from deadfront.engine.orders import front, list_orderable, whole_board
from deadfront.engine.position import IndexList, Play, UnitState
from deadfront.engine.routes import range_after, route_to
from deadfront.engine.setup.sides import SIDES
from deadfront.engine.state import Detour, RouteList, View
from deadfront.engine.strikes import strike_dice, strike_faces
from deadfront.engine.tactics import list_patients
from deadfront.engine.undead.leaders import most_led
from deadfront.i18n import N_, tr
from deadfront.pieces.dice import DIE_FACES
from deadfront.playtest.card_names import kind_name
from deadfront.playtest.live.cards import TEXTS, card_of, card_of_kind
from deadfront.playtest.live.values import Action, Answer, Look, Prompt
from deadfront.playtest.live.wording import WORDINGS
from deadfront.playtest.sentences import capitalised
from deadfront.wording import listed

# The questions that follow the pick of a unit, in which another may be picked instead.
FOLLOWS = {
    Decision.MOVE: Decision.NEXT_MOVE,
    Decision.LEAD: Decision.NEXT_MOVE,
    Decision.RECOVER: Decision.NEXT_MOVE,
    Decision.TARGET: Decision.NEXT_BATTLE,
}
_ROUTED = (Decision.MOVE, Decision.RETREAT, Decision.RUN_PACK)
_FRONTS = (N_("left"), N_("centre"), N_("right"))
_REST = {Decision.NEXT_MOVE: N_("Done Moving"), Decision.NEXT_BATTLE: N_("Done Battling")}


def is_idle(game: View, unit: UnitState) -> bool:
    """For the question of which unit goes next: whether this one can neither move nor attack."""
    decision = FOLLOWS.get(Decision(game.question.decision), game.question.decision)
    if decision == Decision.NEXT_MOVE:
        return unit.pace == 0 and not most_led(game, unit)
    if decision != Decision.NEXT_BATTLE:
        return False
    if not is_alive(unit):
        return all(near == NONE or game.cells[near].unit == NONE for near in game.terrain[unit.hex].near)
    targets = IndexList()
    list_targets(game, unit, targets)
    return targets.count == 0


def _units_for(game: View, play: Play) -> list[int] | None:
    """Those that a card could order or heal; None for one that strikes or rolls for its orders."""
    units = IndexList()
    if play.kind == CardKind.MEDICS:
        list_patients(game, play.zone, Symbol.STAR, NONE, units)
    elif game.card_rules[play.kind].units:
        list_orderable(game, play.kind, play.zone, NONE, units)
    elif play.kind != CardKind.AMBUSH:
        return None
    return list(units)


class PromptBuilder:
    def __init__(self, game: View, board: Board, name: Callable[[int], str]) -> None:
        """`name` words a piece."""
        self._game, self._board, self._name = game, board, name
        self._question, self._decision = game.question, Decision(game.question.decision)
        self._wording = WORDINGS[self._decision]
        self._unit = None if game.question.unit == NONE else game.units[game.question.unit]

    def build(self, others: list[int]) -> Prompt:
        """`others` are the units that might have been picked in place of the one that is asked about."""
        option = {
            "units": self._unit_option,
            "targets": self._target_option,
            "hexes": self._hex_option,
            "cards": self._card_option,
            "plays": self._play_option,
            "yes-no": self._yes_option,
            "flags": self._flags_option,
        }[self._wording.options]
        no = 0 if self._wording.options in ("yes-no", "flags") else NONE
        options = [self._declining(value) if value == no else option(value) for value in self._game.options]
        options += self._shortcuts(options, others)
        places = (self._unit.hex if self._unit else NONE, self._question.place)
        hexes = tuple(dict.fromkeys(self._board.hexes[place] for place in places if place != NONE))
        return Prompt(SIDES[self._question.side], self._text(), self._tip(), tuple(options), hexes)

    def secret_ambush(self) -> Prompt:
        """It looks the same with the card and without it, where yes means no."""
        no, yes = self._declining(0), self._yes_option(1)
        yes = yes._replace(action=Action("choose", max(self._game.options)), label=tr("Ambush, If Held"))
        tip = tr("You are asked with or without the card, so the question gives nothing away.")
        return self.build([])._replace(options=(no, yes), tip=tip)

    def _text(self) -> str:
        game, question, number = self._game, self._question, self._question.number
        there = NONE if question.place == NONE else game.cells[question.place].unit
        text = tr(
            self._wording.text,
            who=self._unit and self._named(self._unit),
            whom="" if there == NONE else self._named(game.units[there]),
            place=self._board.name(self._board.hexes[question.place]),
            order=kind_name(number) if number in list(CardKind) else "",
            front=self._zone_name(number),
            number=number,
        )
        return capitalised(text)

    def _tip(self) -> str:
        side, kind = self._question.side, self._question.number
        if self._decision in (Decision.ORDER, Decision.STRIKE) and kind in TEXTS:
            return card_of_kind(self._game, side, CardKind(kind), 0).text
        return tr(self._wording.tip)

    def _named(self, unit: UnitState) -> str:
        return tr(
            "{unit} on {hex}", unit=self._name(unit.piece), hex=self._board.name(self._board.hexes[unit.hex])
        )

    def _shortcuts(self, options: list[Answer], others: list[int]) -> Iterator[Answer]:
        game, taken = self._game, {option.place for option in options}
        for other in map(self._unit_option, others):
            if other.place not in taken:
                look: Look = "idle" if is_idle(game, game.units[other.action.value]) else "other"
                yield other._replace(action=Action("switch", other.action.value), look=look)
        if self._decision in _REST:
            yield Answer(Action("rest"), tr(_REST[self._decision]), look="pass")
        elif self._decision == Decision.ORDER and game.options.count > 2:
            rule = game.card_rules[self._question.number]
            room = rule.units - (0 if rule.units == ANY_NUMBER else game.ordered.count)
            if room >= game.options.count - 1:
                yield Answer(Action("rest"), tr("Order All"), look="yes")
        elif self._decision == Decision.NEXT_RISEN:
            yield Answer(Action("rest"), tr("Any Order"), look="pass")

    def _declining(self, value: int) -> Answer:
        path = self._path(self._game.routes, self._question.place) if self._decision == Decision.AVOID else ()
        return Answer(Action("choose", value), tr(self._wording.no), look="pass", path=path)

    def _unit_option(self, value: int) -> Answer:
        unit = self._game.units[value]
        look: Look = "idle" if self._decision in _REST and is_idle(self._game, unit) else "plain"
        label = capitalised(self._named(unit))
        return Answer(Action("choose", value), label, self._board.hexes[unit.hex], look=look)

    def _target_option(self, value: int) -> Answer:
        game, unit, target, kind = self._game, self._unit, self._game.units[value], self._question.number
        if unit:
            dice = battle_dice(game, unit, unit.hex, target)
            faces = hitting_faces(game, unit, unit.hex, target)
        else:
            dice, faces = strike_dice(game, kind), strike_faces(game, kind, target)
        odds, option = 1 - (1 - count_sides(faces) / 6) ** dice, self._unit_option(value)
        symbols = dict.fromkeys(face.label for side, face in enumerate(DIE_FACES) if faces >> side & 1)
        label = tr(
            "{unit}: {dice:die/dice}, {odds:.0%} to hit, on {faces}",
            unit=option.label,
            dice=dice,
            odds=odds,
            faces=listed(symbols, "or"),
        )
        return option._replace(label=label, look="target", dice=dice, odds=odds)

    def _hex_option(self, value: int) -> Answer:
        game, unit, place = self._game, self._unit, self._board.hexes[value]
        if unit and value == unit.hex:  # not by a click on the unit, which would be meant to select it
            return self._declining(value)
        option = Answer(Action("choose", value), self._board.name(place), place)
        if not unit or self._decision not in (*_ROUTED, Decision.AVOID):
            return option
        detour, routes = self._way(unit, value)
        route = routes.found[route_to(routes, detour.place)]
        option = option._replace(path=self._path(routes, detour.place))
        if self._decision == Decision.AVOID:
            option = option._replace(label=tr("Going round {hex}", hex=option.label), look="hazard")
        if detour.decision == Decision.MOVE and range_after(game, unit, route):
            option = option._replace(label=tr("{hex}: it may still battle", hex=option.label))
        elif detour.decision == Decision.MOVE:
            label = tr("{hex}: no battle after this move", hex=option.label)
            option = option._replace(label=label, look="march" if option.look == "plain" else option.look)
        at_end = risk_on(game, unit, detour.place, detour.decision == Decision.RETREAT)
        hazards = [*detour.hazards, detour.place] if at_end else [*detour.hazards]
        return option._replace(hazards=tuple(self._board.hexes[each] for each in hazards))

    def _way(self, unit: UnitState, value: int) -> tuple[Detour, RouteList]:
        """The one that the engine would take after this answer."""
        game = self._game
        routes = RouteList.from_buffer_copy(game.routes)
        if self._decision == Decision.AVOID:
            detour = Detour.from_buffer_copy(game.detour)
            avoid(game, unit, detour, routes, value)
        else:
            detour = Detour(self._decision, value)
            find_safest(game, unit, detour, routes)
        return detour, routes

    def _path(self, routes: RouteList, place: int) -> tuple[Hex, ...]:
        index = route_to(routes, place)
        places = []
        while index != NONE:
            places.append(self._board.hexes[routes.found[index].hex])
            index = routes.found[index].previous
        return tuple(reversed(places))

    def _card_option(self, value: int) -> Answer:
        card = card_of(self._game, self._question.side, value)
        return Answer(Action("choose", value), card.title, card=card)

    def _play_option(self, value: int) -> Answer:
        game, play, hexes = self._game, self._game.plays.items[value], self._board.hexes
        option, whole = self._card_option(play.card), play.zone == whole_board(game)
        words = [] if whole else [self._zone_name(play.zone)]
        if play.kind not in (game.card_faces[play.card].kind, CardKind.AMBUSH):
            words.insert(0, tr("as {card}", card=kind_name(play.kind)))
        label, units = ", ".join(words) or option.label, _units_for(game, play)
        idle = units == [] and not game.card_rules[play.kind].on_the_move
        zone = (place for index, place in enumerate(hexes) if game.terrain[index].sections & play.zone)
        return option._replace(
            action=Action("choose", value),
            label=capitalised(tr("{play}, for nothing", play=label) if idle else label),
            look="idle" if idle else "plain",
            area=() if whole else tuple(zone),
            units=tuple(hexes[game.units[each].hex] for each in units or ()),
        )

    def _yes_option(self, value: int) -> Answer:
        place, unit = self._question.place, self._unit
        there = self._board.hexes[place] if unit and place not in (NONE, unit.hex) else None
        return Answer(Action("choose", value), tr(self._wording.yes), there, look="yes")

    def _flags_option(self, value: int) -> Answer:
        return Answer(Action("choose", value), tr("Ignore {n:Flag/Flags}", n=value), look="yes")

    def _zone_name(self, zone: int) -> str:
        """From the seat of the side that is asked."""
        order = -1 if self._game.armies[self._question.side].on_top else 1
        names = {1 << index: each.label for index, each in enumerate(self._board.sections[::order])}
        names |= {front(self._game, index): tr(name) for index, name in enumerate(_FRONTS[::order])}
        return names.get(zone, tr("both flanks"))
