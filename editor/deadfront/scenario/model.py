"""A scenario: an immutable value. Its mappings are never changed in place; see `edits`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from deadfront.board.hexes import Hex
from deadfront.board.layout import STANDARD, Board, Face
from deadfront.i18n import language, text_language, tr
from deadfront.pieces.catalogue import PIECES, in_layer
from deadfront.pieces.undead import HOUSE_UNDEAD, UndeadRules
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.cells import EMPTY, UNDEAD, Arrival, Cell, Extra, Marker, Unit
from deadfront.scenario.nations import STAND_INS, nation_code, stand_in_nation

FRONTS = ("western", "eastern", "pacific", "mediterranean")
KINDS = ("historical", "fictional")
SPECIAL_START = "special"
MOST_MEDALS = "most-medals"
WINNERS = (*Side, UNDEAD, MOST_MEDALS)
ENDING_KINDS = ("round", "destroyed", "reached")

# Characters in a title or a line of a label, lines in a label, and characters in a longer text.
MAX_LINE, MAX_LABEL_LINES, MAX_PROSE = 500, 10, 50_000
MAX_MARKERS, MAX_ARRIVALS = 20, 10  # on one hex
MAX_ENTRIES = 20  # paradrops, units in one, sudden deaths, endings, and card rules
MAX_ROUNDS = 99
MAX_ATTRITION = 6
MAX_IGNORED = 1000  # sentences

HEX_NAME = re.compile(r"\b[A-Za-z]\d{1,2}\b")

# What the official editor leaves in a text that its user never wrote.
_PLACEHOLDER = re.compile(
    r"\s*(?:my (?:(?:sub)?title|description|(?:special )?rules|historical background|victory conditions"
    r"|bibliography)|mon (?:(?:sous-)?titre|contexte historique)|ma (?:description|bibliographie)"
    r"|mes (?:r\S{1,2}gles(?: sp\S+)?|conditions de victoire))\.?\s*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Text:
    """A scenario's prose in one language."""

    title: str = ""
    subtitle: str = ""
    date: str = ""
    history: str = ""
    briefing: str = ""
    victory: str = ""
    rules: str = ""
    bibliography: str = ""
    extra: Extra = field(default_factory=dict, hash=False)

    @cached_property
    def written(self) -> "Text":
        """Without the official editor's placeholders, which count as empty but stay in the file."""
        kept = {
            name: words for name in TEXT_FIELDS if not _PLACEHOLDER.fullmatch(words := getattr(self, name))
        }
        return Text(**kept)


TEXT_FIELDS = tuple(each.name for each in fields(Text) if each.name != "extra")


def credit_line(title: str, author: str | None) -> str:
    if author:
        return tr("Based on “{title}” by {author}.", title=title, author=author)
    return tr("Based on “{title}”.", title=title)


class Army(NamedTuple):
    cards: int = 5
    medals: int = 5  # needed to win
    country: str | None = None
    full_hand: int | None = None  # it draws two cards a turn until it holds this many
    medals_won: int = 0  # before the first turn
    kills_score_nothing: bool = False  # only objectives and exits win it medals
    attrition: int = 0  # dice that it rolls as its turn starts, losing a figure for each grenade


class CardRule(NamedTuple):
    """A command card that is banned, or is played as another."""

    card: str  # a key of CARD_NAMES
    side: Side | None = None  # None: both
    played_as: str | None = None  # a key of SUBSTITUTES; None: it is banned
    optional: bool = False  # it may still be played as itself


@dataclass(frozen=True)
class SuddenDeath:
    """A side wins outright by holding `needed` of these hexes."""

    side: Side
    needed: int
    hexes: tuple[Hex, ...] = ()
    extra: Extra = field(default_factory=dict, hash=False)


class Paradrop(NamedTuple):
    """Units dropped around a hex."""

    piece: str
    units: int
    target: Hex
    scatter: int = 3  # random steps from the target
    round: int | None = None  # as their side's turn of it starts; None: before the first turn


class Wave(NamedTuple):
    """One arrival, and all the hexes that it is on."""

    arrival: Arrival
    hexes: tuple[Hex, ...]


class Ending(NamedTuple):
    """A way for the game to end besides medals and sudden death. Each kind has only its own fields."""

    when: str  # one of ENDING_KINDS
    winner: str  # one of WINNERS
    round: int | None = None  # "round": it is over
    role: str | None = None  # "destroyed": no unit of this role, or with UNDEAD no undead, is left or due
    by: str | None = None  # "reached": a unit of this side, or an UNDEAD one, ends a move on a hex
    hexes: tuple[Hex, ...] = ()  # those to reach; or, in place of a role, where the doomed units start


@dataclass(frozen=True)
class Scenario:
    board: Board = STANDARD
    face: Face = Face.COUNTRYSIDE
    top: Side = Side.AXIS
    cells: Mapping[Hex, Cell] = field(default_factory=dict)  # no empty ones
    allies: Army = field(default_factory=Army)
    axis: Army = field(default_factory=Army)
    first: str | None = None  # a Side, or SPECIAL_START
    start: date | None = None
    end: date | None = None
    front: str | None = None
    kind: str | None = None
    texts: Mapping[str, Text] = field(default_factory=dict)  # by language
    house_rules: frozenset[str] = frozenset()  # the switches that are on
    waivers: Mapping[str, str] = field(default_factory=dict)  # rule id to reason
    waiver_translations: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by rule and language
    options: Mapping[str, Any] = field(default_factory=dict)  # see `options.OPTIONS`
    sudden_death: tuple[SuddenDeath, ...] = ()
    paradrops: tuple[Paradrop, ...] = ()
    endings: tuple[Ending, ...] = ()
    card_rules: tuple[CardRule, ...] = ()
    undead: UndeadRules = HOUSE_UNDEAD
    ignored_sentences: frozenset[str] = frozenset()  # of the texts, which the user says play no part
    based_on: str | None = None  # credit to the scenario that this one was made from
    before_balancing: Mapping[str, int] = field(default_factory=dict)  # see `settings`
    designer: str = ""
    scenario_version: str = ""  # as the designer counts them
    extra: Extra = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        """Hands the undead its numbers, so that a unit's own figures and moves are right wherever asked."""
        renumbered = {
            place: cell.with_units(lambda unit: unit.under(self.undead))
            for place, cell in self.cells.items()
            for unit in cell.all_units
            if unit.under(self.undead) is not unit
        }
        if renumbered:
            object.__setattr__(self, "cells", {**self.cells, **renumbered})

    def at(self, place: Hex) -> Cell:
        return self.cells.get(place, EMPTY)

    def army(self, side: Side) -> Army:
        return self.allies if side is Side.ALLIES else self.axis

    @cached_property
    def units(self) -> dict[Hex, Unit]:
        """In reading order, so that whatever is worked out from them is the same each time."""
        return {place: unit for place in sorted(self.cells) if (unit := self.cells[place].unit)}

    @cached_property
    def markers(self) -> list[tuple[Hex, Marker]]:
        return [(place, marker) for place in sorted(self.cells) for marker in self.cells[place].markers]

    def living(self, side: Side | None = None) -> Mapping[Hex, Unit]:
        """The living units of one side, or of both."""
        return self._living[side]

    @cached_property
    def _living(self) -> dict[Side | None, dict[Hex, Unit]]:
        both = {place: unit for place, unit in self.units.items() if not unit.undead}
        return {None: both} | {
            side: {place: unit for place, unit in both.items() if unit.side is side} for side in Side
        }

    def with_role(self, *roles: str) -> list[Hex]:
        return [place for place, role in self._roles.items() if role in roles]

    @cached_property
    def _roles(self) -> dict[Hex, str]:
        return {place: unit.role for place, unit in self.units.items() if unit.role}

    @cached_property
    def arrivals(self) -> tuple[Wave, ...]:
        """By their first round, then in reading order."""
        places: dict[tuple[Arrival, int], list[Hex]] = {}
        for place in sorted(place for place, cell in self.cells.items() if cell.arrivals):
            here = self.cells[place].arrivals
            for index, arrival in enumerate(here):  # the same one twice on a hex is two waves
                places.setdefault((arrival, here[:index].count(arrival)), []).append(place)
        waves = (Wave(arrival, tuple(hexes)) for (arrival, _), hexes in places.items())
        return tuple(sorted(waves, key=lambda wave: wave.arrival.round))

    @cached_property
    def all_paradrops(self) -> tuple[Paradrop, ...]:
        return self.paradrops + self.airdrops

    @cached_property
    def airdrops(self) -> tuple[Paradrop, ...]:
        """What an .m44 file's `airdrop` option says, unless it says it in a way that we do not know."""
        drop: Any = self.options.get("airdrop")
        try:
            unit, counts = drop["unit"]["name"], drop["nbr_units"]
            piece = next(piece for piece in in_layer(Layer.UNIT) if piece.m44 == unit)
            named = filter(None, map(self.board.find, HEX_NAME.findall(drop.get("center", ""))))
            targets = list(named) or [self.board.hexes[len(self.board.hexes) // 2]]
            scatter = min(max(int(drop.get("range", 3)), 0), 9)
            drops = tuple(
                Paradrop(piece.id, int(count), targets[index % len(targets)], scatter)
                for index, count in enumerate(counts if isinstance(counts, list) else [counts])
            )
        except (KeyError, TypeError, ValueError, OverflowError, StopIteration):
            return ()
        return drops if len(drops) <= MAX_ENTRIES and all(0 < each.units <= 99 for each in drops) else ()

    @cached_property
    def all_units(self) -> tuple[Unit, ...]:
        """Those on the board, then one for each wave and each paradrop."""
        arriving = (wave.arrival.unit for wave in self.arrivals)
        return (*self.units.values(), *arriving, *(Unit(drop.piece) for drop in self.all_paradrops))

    @cached_property
    def dead_side(self) -> Side | None:
        """In a game against the dead, the side that has no living unit and whose medal target is theirs."""
        sides = {unit.side for unit in self.all_units if unit.side and not unit.undead}
        if len(sides) != 1:
            return None
        # Undead that want a leader may only be waiting for their army to be placed, so they count if the
        # scenario has a variant too. Those that the living lead are nobody to fight.
        dead, varied = sides.pop().enemy, bool(self.arrivals or self.endings or self.undead != HOUSE_UNDEAD)
        foes = (
            unit.role == "stray" or (unit.side is dead and varied) for unit in self.all_units if unit.undead
        )
        return dead if any(foes) else None

    @cached_property
    def in_use(self) -> frozenset[str]:
        """The roles on the board or to arrive, and the switches that are on."""
        return self.house_rules | {unit.role for unit in self.all_units if unit.role}

    def text(self, language: str | None = None) -> Text:
        """The texts in that language or else in English, or else in any."""
        return self.texts.get(self.language(language), Text()).written

    def language(self, wanted: str | None = None) -> str:
        codes = [code for code in (wanted, "en", *self.texts) if code and code in self.texts]
        return next((code for code in codes if self.texts[code].written != Text()), next(iter(codes), "en"))

    @property
    def title(self) -> str:
        """In the language in use, if it has one in that."""
        texts = (self.text(language()), self.text(), *self.texts.values())
        return next(filter(None, (text.written.title.strip() for text in texts)), "") or tr("Untitled")

    def waiver(self, rule: str) -> str | None:
        """Why the rule is waived, if it is, in the language in use."""
        reason = self.waivers.get(rule)
        return reason and self.waiver_translations.get(rule, {}).get(text_language(), reason)

    @property
    def credit(self) -> str | None:
        """`based_on`, which files keep in English, in the language in use."""
        found = re.fullmatch(r"Based on “(.*)”(?: by (.*))?\.", self.based_on or "")
        return credit_line(found[1], found[2]) if found else self.based_on

    def nation_of(self, unit: Unit) -> str | None:
        """A unit's real nation, as a country code. German and US figures often stand in for others."""
        kind, badge = unit.kind, PIECES.get(unit.badge or "")
        if unit.nation:
            return nation_code(unit.nation)
        if badge and badge.sets_nation:
            return badge.nation
        if unit.behaviour == "resistance":
            return "FR"
        if kind.side is None or kind.nation not in STAND_INS.values() or unit.undead:
            return kind.nation
        return self._stand_in_nations[kind.side]

    @cached_property
    def _stand_in_nations(self) -> dict[Side, str]:
        text = self.text()
        return {
            side: stand_in_nation(side, self.army(side).country, text.briefing, text.history) for side in Side
        }
