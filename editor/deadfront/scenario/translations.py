"""Edits to the wordings that labels and waivers have in other languages."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from deadfront.scenario.cells import Label
from deadfront.scenario.model import Scenario

T = TypeVar("T")


def reword_label(label: Label, language: str, text: str) -> Label:
    """Changes what a reader of that language sees: its translation if it has one, or else the original."""
    if language in label.translations:
        return translate_label(label, language, text)
    return replace(label, lines=_lines(text))


def translate_label(label: Label, language: str, text: str) -> Label:
    return replace(label, translations=_filled({**label.translations, language: _lines(text)}))


def translate_waiver(rule: str, language: str, scenario: Scenario, reason: str) -> Scenario:
    reasons = _filled({**scenario.waiver_translations.get(rule, {}), language: reason.strip()})
    return replace(scenario, waiver_translations=_filled({**scenario.waiver_translations, rule: reasons}))


def move_language(scenario: Scenario, old: str, new: str | None) -> Scenario:
    """Files a language's texts and translations under another, or with None removes them."""

    def moved(by_language: Mapping[str, T]) -> dict[str, T]:
        return {code: each for was, each in by_language.items() if (code := new if was == old else was)}

    cells = {
        place: replace(
            cell, labels=tuple(replace(each, translations=moved(each.translations)) for each in cell.labels)
        )
        for place, cell in scenario.cells.items()
    }
    reasons = _filled({rule: moved(each) for rule, each in scenario.waiver_translations.items()})
    return replace(scenario, texts=moved(scenario.texts), cells=cells, waiver_translations=reasons)


def _lines(text: str) -> tuple[str, ...]:
    return tuple(text.splitlines()) if text.strip() else ()


def _filled(entries: Mapping[str, T]) -> dict[str, T]:
    return {key: value for key, value in entries.items() if value}
