"""Changing a few words of the texts, and leaving the rest as typed."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from deadfront.scenario.model import MAX_PROSE, Scenario
from deadfront.scenario.prose.reading import Span


class Splice(NamedTuple):
    language: str
    field: str
    span: Span
    words: str


def spliced(scenario: Scenario, splices: Iterable[Splice]) -> Scenario:
    texts = dict(scenario.texts)
    for language, field, (start, end), words in sorted(set(splices), reverse=True):  # later spans first
        old = getattr(texts[language], field)
        if len(new := old[:start] + words + old[end:]) <= MAX_PROSE:
            texts[language] = replace(texts[language], **{field: new})
    return scenario if texts == scenario.texts else replace(scenario, texts=texts)
