"""Finds the hexes and units that a clause speaks of."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, TypeVar

from deadfront.board.hexes import Hex
from deadfront.board.layout import Surface
from deadfront.pieces.values import Piece, Side
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.parsing import parse
from deadfront.scenario.prose.statements import grows_in_text_only, statements
from deadfront.scenario.prose.tagging import plain_tags, stem

T = TypeVar("T")

_ALIKE = 6  # letters; authors misspell the ends of long names


class NotUnderstood(Exception):
    """The words are known, but not what they mean on this map."""


def sure(value: T | None) -> T:
    """For what a rule cannot do without."""
    if not value:
        raise NotUnderstood
    return value


class LabelledPlace(NamedTuple):
    place: Hex
    words: str

    @property
    def stems(self) -> frozenset[str]:
        return _stems(self.words)

    @property
    def names(self) -> frozenset[str]:
        """Those of its words that are no common ones."""
        return _clipped(tag[5:] for tag in plain_tags(self.words, opens=False) if tag.startswith("name:"))


@lru_cache(maxsize=1024)
def _stems(words: str) -> frozenset[str]:
    return _clipped(map(stem, re.findall(r"\w{2,}", words)))


def _clipped(stems: Iterable[str]) -> frozenset[str]:
    """The start of each, so that "Chef-du-Pont" is also "Chef du Pont"."""
    return frozenset(each.partition("-")[0][:_ALIKE] for each in stems)


@cache
def _kinds_of(piece: Piece) -> set[str]:
    """What vocabulary.toml may call it."""
    kinds = {piece.family, piece.id, piece.effects or piece.id, piece.id.rpartition("-")[2]}
    return kinds | {"town"} if piece.family == "landmark" else kinds


class Lookup:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.board = scenario, scenario.board

    @cached_property
    def _kinds(self) -> dict[str, set[Hex]]:
        kinds = defaultdict(set)
        for place, cell in self.scenario.cells.items():
            for tile in cell.tiles:
                for kind in _kinds_of(tile.kind):
                    kinds[kind].add(place)
        return kinds

    @cached_property
    def _labels(self) -> list[LabelledPlace]:
        return [
            LabelledPlace(place, re.sub(r"(?<=\w)- +| +-(?=\w)", "-", " ".join(lines)[:200]))
            for place, cell in self.scenario.cells.items()
            for label in cell.labels
            for lines in label.wordings
        ]

    def of_kind(self, *kinds: str) -> set[Hex]:
        return {place for kind in kinds for place in self._kinds.get(kind, ())}

    def named_hexes(self, clause: Clause) -> list[Hex]:
        return list(dict.fromkeys(sure(self.board.find(name)) for name in clause.values("at")))

    def labelled(self, clause: Clause) -> list[Hex]:
        """The hexes of the labels that it names. "Mill" is not "Mill Lane" where the map has both."""
        names, stems = _clipped(clause.values("name")), _clipped(clause.stems)
        near = [label for label in self._labels if label.stems & stems] if names else []
        found = [label for label in near if label.names & names]
        whole = [label for label in found if label.stems <= stems]
        told = frozenset().union(*(label.names for label in whole))
        longest = [label for label in whole if not any(label.stems < other.stems for other in whole)]
        return sorted({label.place for label in found if label in longest or label.names & names - told})

    def has_names(self, clause: Clause) -> bool:
        """Whether each word of it that we do not know is in the name of a piece on the map, or in a label."""
        if not (unknown := _clipped(clause.values("name") + clause.values("word") + clause.values("noun"))):
            return True
        pieces = {piece.english_name for cell in self.scenario.cells.values() for piece in cell.pieces()}
        known = [*map(_stems, pieces)] + [label.stems for label in self._labels]
        return unknown <= frozenset().union(*known)

    def called(self, tag: str) -> list[Hex]:
        """The hexes whose label has that tag, as "Impassable" has."""
        return sorted({label.place for label in self._labels if tag in plain_tags(label.words)})

    def features(self, labels: Iterable[Hex], among: Collection[Hex] = ()) -> set[Hex]:
        """What labels stand for: the joined hexes of one kind that each is on, or else beside."""
        places: set[Hex] = set()
        for label in labels:
            kind = among or self.alike(label) or self.of_kind("town")
            starts = [label] if label in kind else [at for at in self.board.neighbours[label] if at in kind]
            places |= self.board.joined_to(starts, kind)
        return places

    def alike(self, place: Hex) -> set[Hex]:
        cell = self.scenario.at(place)
        tile = cell.structure or cell.terrain
        return self.of_kind("town" if tile.kind.family == "landmark" else tile.kind.family) if tile else set()

    def is_one_feature(self, places: Collection[Hex]) -> bool:
        return len(self.board.joined_to([min(places)], places)) == len(places)

    def places(self, clause: Clause, kinds: Iterable[str]) -> tuple[tuple[Hex, ...], bool]:
        """The hexes of those kinds that it speaks of, and whether that is a guess."""
        if stated_hexes := self.named_hexes(clause):
            return tuple(stated_hexes), False
        kinds = list(kinds)
        places, guess = self.of_kind(*kinds), False
        labels = self.labelled(clause)
        if (places or not kinds) and (named := self.features(labels, places)):
            places = named
        elif labels and not kinds:
            places = set(labels)
        elif places and clause.has("name|adj|part|marked"):
            guess = not self.is_one_feature(places) or clause.has("part")
        stated = None if clause.has("move|cost|climb") else clause.number("hexes")
        return tuple(sorted(sure(places))), guess or stated not in (None, len(places))

    def beside_beach(self, places: Iterable[Hex]) -> list[Hex]:
        def is_beach(place: Hex) -> bool:
            if tile := self.scenario.at(place).terrain:
                return tile.kind.family == "beach"
            return self.board.surface(place, self.scenario.face) is Surface.BEACH

        return [place for place in places if any(map(is_beach, self.board.neighbours[place]))]

    def baseline(self, side: Side) -> list[Hex]:
        row = 0 if self.scenario.top is side else self.board.rows - 1
        return [place for place in self.board.hexes if place.row == row]

    def units(self, clause: Clause) -> dict[Hex, Unit]:
        """The living ones of the side, nation, arms and hexes that it names."""
        units = dict(self.scenario.living(clause.side))
        if named := self.named_hexes(clause):
            units = {place: units[place] for place in named if place in units}
        if arms := clause.values("arm"):
            units = {place: unit for place, unit in units.items() if unit.troops and unit.troops.arm in arms}
        nations = clause.values("nation")
        own = {at: unit for at, unit in units.items() if nations and self.scenario.nation_of(unit) in nations}
        return own or units

    def is_told(self, rule: str, phrase: str) -> bool:
        """Whether some sentence of the special rules gives that rule, with those tags."""
        sentences = (each for text in self.scenario.texts.values() for each in parse(text.rules))
        clauses = (clause for each in sentences for clause in each.clauses or ())
        return any(clause.rule == rule and clause.has(phrase) for clause in clauses)

    def hand(self, side: Side) -> tuple[int, int | None]:
        """The cards that it starts with, and those that its texts say it will come to hold."""
        told = [each for each in statements(self.scenario) if each.claim.whose == side]
        full = next((each.claim.value for each in told if each.claim.setting == "full_hand"), None)
        cards = self.scenario.army(side).cards  # a file may have the full hand here
        starts = (
            each.claim.value for each in told if cards == full and grows_in_text_only(self.scenario, each)
        )
        return next(starts, cards), full
