"""Sentences that put a paradrop, an exit, an objective or a role on another hex than the data does."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.pieces.house import ROLES
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker
from deadfront.scenario.ground import exit_hexes, objective_hexes
from deadfront.scenario.model import MAX_MARKERS, Scenario
from deadfront.scenario.prose import phrases
from deadfront.scenario.prose.hex_names import mentions
from deadfront.scenario.prose.reading import FIELDS, read
from deadfront.scenario.prose.splicing import Splice


class WrongHex(NamedTuple):
    topic: str  # paradrop, exit, objective, or a role
    said: Hex
    actual: Hex
    quote: str
    splice: Splice  # which mends the text


def _hexes_by_topic(scenario: Scenario, words: str) -> dict[str, set[Hex]]:
    """For each thing that the words speak of and the scenario has."""
    data = {
        "paradrop": {drop.target for drop in scenario.paradrops},
        "exit": exit_hexes(scenario),
        "objective": objective_hexes(scenario),
    }
    found = {topic: data[topic] for topic, phrase in phrases.topics().items() if phrase.search(words)}
    for role in scenario.in_use & ROLES.keys():
        # Only where it is said to stand: "zombies rise on G5" is about others.
        stands = rf"\b{re.escape(role)}s? (?:(?:is|are|starts?|stands?|begins?) )?(?:on|at|in|\()"
        if re.search(stands, words, re.IGNORECASE):
            found[role] = set(scenario.with_role(role))
    return {topic: places for topic, places in found.items() if places}


def wrong_hexes_in(scenario: Scenario, language: str, field: str, text: str) -> Iterator[WrongHex]:
    """A name is wrong only if the data has a hex for the same thing that the text names nowhere."""
    named = [each for each in mentions(text, scenario.board) if each.sure]
    if not named:
        return
    spoken_for, starts = {each.place for each in named}, [each.span[0] for each in named]
    for start, end in (sentence.span for passage in read(text) for sentence in passage.sentences):
        here = named[bisect_left(starts, start) : bisect_left(starts, end)]
        topics = _hexes_by_topic(scenario, text[start:end]) if here else {}
        known = set().union(*topics.values())
        if not topics or (any(each.place in known for each in here) and len(topics) > 1):
            continue
        topic, places = next(iter(topics.items()))
        for mention in here:
            if mention.place not in known and (left := places - spoken_for):
                actual = min(sorted(left), key=mention.place.distance)
                spoken_for.add(actual)
                splice = Splice(language, field, mention.span, scenario.board.name(actual))
                yield WrongHex(topic, mention.place, actual, " ".join(text[start:end].split()), splice)


def wrong_hexes(scenario: Scenario) -> Iterator[WrongHex]:
    for language, texts in scenario.texts.items():
        for field in FIELDS:
            yield from wrong_hexes_in(scenario, language, field, getattr(texts, field))


def moved_as_said(scenario: Scenario, wrong: WrongHex) -> Scenario:
    """With the thing on the hex that the text names."""

    def goes(place: Hex) -> Hex:
        return wrong.said if place == wrong.actual else place

    def meant(marker: Marker) -> bool:
        return marker.kind.family == ("exit" if wrong.topic == "exit" else "medal")

    if wrong.topic in ROLES:
        return edits.move_unit(scenario, wrong.actual, wrong.said)
    if wrong.topic == "paradrop":
        drops = tuple(drop._replace(target=goes(drop.target)) for drop in scenario.paradrops)
        return replace(scenario, paradrops=drops)
    after = scenario
    for place, marker in scenario.markers:
        if meant(marker) and wrong.actual in (place, *marker.group):
            others = tuple(each for each in after.at(place).markers if each is not marker)
            after = edits.update_cell(after, place, markers=others)
            markers = (*after.at(goes(place)).markers, replace(marker, group=tuple(map(goes, marker.group))))
            after = edits.update_cell(after, goes(place), markers=markers[-MAX_MARKERS:])
    if wrong.topic == "objective":
        deaths = tuple(replace(each, hexes=tuple(map(goes, each.hexes))) for each in after.sudden_death)
        endings = tuple(
            each._replace(hexes=tuple(map(goes, each.hexes))) if each.when == "reached" else each
            for each in after.endings
        )
        after = replace(after, sudden_death=deaths, endings=endings)
    return after
