"""Tells whether a row of tags only explains a printed rule, by the facts of usual_rules.toml."""

from collections.abc import Iterator
from functools import cache, lru_cache

from deadfront.scenario.prose.phrases import data

# The tags that hold a number, each with the tag of what it counts.
_COUNTS = dict.fromkeys(("hexes", "dice", "count", "need", "n"), "unit")
_COUNTS |= {"figures": "figure", "cards": "card", "medals": "medal"}
_BEFORE_VERB = ("may", "must", "unit", "arm:", "this", "adj", "name", "or")

Fact = tuple[list[set[str]], set[str]]


@cache
def _facts() -> dict[str, list[str]]:
    facts: dict[str, list[str]] = {}
    for topics, each in data("usual_rules")["facts"].items():
        for topic in topics.split() or [""]:
            facts.setdefault(topic, []).extend(each)
    return facts


@cache
def _fact(source: str) -> Fact:
    needs = [set(each.split("/")) for each in source.partition("|")[0].split()]
    return needs, set(source.replace("/", " ").split())


def topics_in(row: str) -> frozenset[str]:
    return frozenset(_facts().keys() & row.split())


def _plain(row: str) -> Iterator[str]:
    """With numbers alike whatever they count, and each denial made one tag with what it denies."""
    denied = False
    tags = row.replace("is:impassable", "not enter").split()  # not translated
    for before, tag, following in zip(["", *tags], tags, [*tags[1:], ""], strict=False):
        kind, _, value = tag.partition(":")
        if tag == "not" and not (denied and before == "not"):
            denied = True
        elif denied and not tag.startswith(_BEFORE_VERB):
            yield f"no:{kind}"
            denied = following == "or"
        elif kind in _COUNTS:
            yield from (f"n:{value}", _COUNTS[kind])
        else:
            yield tag
    if denied:
        yield "not"


@lru_cache(maxsize=1024)
def explains(row: str, topics: frozenset[str]) -> bool:
    """With no topics, by the rules of the base game."""
    tags, known = set(_plain(row)), set()
    for topic in topics or [""]:
        for needs, allows in map(_fact, _facts()[topic]):
            if not any(map(tags.isdisjoint, needs)):
                known |= {topic, *allows, *data("usual_rules")["free"].split()}
                known |= {"side", "elite"} if topic.startswith("troop:") else set()  # they say which units
    return bool(known) and all(tag in known or tag.partition(":")[0] in known for tag in tags)
