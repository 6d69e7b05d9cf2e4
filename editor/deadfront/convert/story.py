"""A paragraph of our own, at the end of a converted scenario's history, on how the dead came to it."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from deadfront.scenario.model import MAX_PROSE, Scenario

Words = Mapping[str, Any]  # one language of story.toml


def with_story(scenario: Scenario) -> Scenario:
    """In place of the last conversion's paragraph, unless the user has rewritten that."""
    texts = dict(scenario.texts)
    for language, text in scenario.texts.items():
        words = _languages().get(language.lower()[:2], _languages()["en"])
        history = _ours().sub("", text.written.history).rstrip()
        # An empty translation is printed from the main language, which a paragraph here would hide.
        hides = not history and language != scenario.language() and _has_history(scenario)
        told = "\n\n".join(filter(None, (history, _paragraph(scenario, words))))
        if not hides and words["lead"] not in history and len(told) <= MAX_PROSE:
            texts[language] = replace(text, history=told)
    return replace(scenario, texts=texts)


def _has_history(scenario: Scenario) -> bool:
    return bool(_ours().sub("", scenario.text().history).strip())


def _paragraph(scenario: Scenario, words: Words) -> str:
    sentences = [words["lead"], words["opening"][scenario.face]]
    for role, sentence in words["role"].items():
        for place in scenario.with_role(role)[:1]:
            ground = next(filter(scenario.at(place).has, words["place"]), "elsewhere")
            sentences.append(sentence.format(place=words["place"][ground]))
    return " ".join([*sentences, words["closing"]])


@cache
def _languages() -> dict[str, Words]:
    return tomllib.loads(files(__package__).joinpath("story.toml").read_text(encoding="utf-8"))


@cache
def _ours() -> re.Pattern[str]:
    """Any paragraph that `_paragraph` can write, with the gap before it."""
    patterns = []
    for words in _languages().values():
        places = "|".join(map(re.escape, words["place"].values()))
        middle = "|".join(map(re.escape, [*words["opening"].values(), *words["role"].values()]))
        middle = middle.replace(re.escape("{place}"), f"(?:{places})")
        patterns.append(f"{re.escape(words['lead'])}(?: (?:{middle}))+ {re.escape(words['closing'])}")
    return re.compile(rf"(?:\r?\n){{0,2}}(?:{'|'.join(patterns)})")
