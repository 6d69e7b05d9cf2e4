"""How each sentence of a scenario's texts is taken, and the scenario as it is played with them."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from deadfront.caching import cache_by_identity
from deadfront.i18n import text_language, tr
from deadfront.pieces.values import Side
from deadfront.scenario.model import MAX_IGNORED, Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries import arrivals, cards, endings, exits, medals, present, terrain, troops  # noqa: F401
from deadfront.scenario.prose.entries.entry import READERS, Entry, setting
from deadfront.scenario.prose.lookup import Lookup, NotUnderstood
from deadfront.scenario.prose.parsing import parse
from deadfront.scenario.prose.places import wrong_hexes_in
from deadfront.scenario.prose.reading import FIELDS, MAX_SENTENCE
from deadfront.scenario.prose.statements import Statement, agrees
from deadfront.scenario.wording import hex_list


class Taken(StrEnum):
    NOTHING = "nothing"  # story, or what the data has
    RULE = "rule"  # one that the data lacks
    DISAGREES = "disagrees"
    QUOTED = "quoted"
    IGNORED = "ignored"  # it would be quoted, but the user says that it plays no part


class SentenceReading(NamedTuple):
    language: str
    field: str
    words: str
    taken: Taken
    entries: tuple[Entry, ...] = ()  # each with the first sentence that gives it
    tells: frozenset[Hashable] = frozenset()  # what it explains in full

    @property
    def missing(self) -> list[Entry]:
        """The rules that the data lacks."""
        return [each for each in self.entries if each.enter and not each.assumed]


class Played(NamedTuple):
    scenario: Scenario  # with the rules of its texts entered
    from_text: tuple[str, ...]
    unmodelled: tuple[str, ...]  # quotations


class Printed(NamedTuple):
    scenario: Scenario  # with the sure rules of its texts entered
    explained: set[Hashable]  # what the author's words, in the sheet's language, explain in full


@cache_by_identity
def as_played(scenario: Scenario) -> Played:
    found = readings(scenario)
    from_text = (
        tr("{rule}: “{words}”", rule=described(scenario, entry), words=each.words)
        for each, entry in missing_rules(scenario)
    )
    quoted = dict.fromkeys(tr("“{words}”", words=each.words) for each in found if each.taken is Taken.QUOTED)
    entries = (entry for each in found for entry in each.entries)
    return Played(entered(scenario, entries), tuple(from_text), tuple(quoted))


@cache_by_identity
def as_printed(scenario: Scenario, language: str | None) -> Printed:
    """A guess is left to the author's words."""
    sure = (entry for each in readings(scenario) for entry in each.entries if not entry.guess)
    printed = _readings(scenario, _sources(scenario, scenario.language(language), scenario.language()))
    return Printed(entered(scenario, sure), {told for each in printed for told in each.tells})


def missing_rules(scenario: Scenario) -> list[tuple[SentenceReading, Entry]]:
    """Each with the sentence that gives it: one in the language in use, if there is such a one."""
    missing = [(each, entry) for each in readings(scenario) for entry in each.missing]
    own = _readings(scenario, _sources(scenario, text_language(), "en", "fr")) if missing else ()
    giving = {(entry.summary, entry.hexes): each for each in own for entry in each.missing}
    return [(giving.get((entry.summary, entry.hexes), each), entry) for each, entry in missing]


def entered(scenario: Scenario, entries: Iterable[Entry]) -> Scenario:
    for entry in entries:
        scenario = entry.applied(scenario)
    return scenario


def described(scenario: Scenario, entry: Entry) -> str:
    where = hex_list(scenario, entry.hexes)
    where = tr("a guess: {hexes}", hexes=where) if entry.guess else where
    return f"{entry.summary} ({where})" if where else entry.summary


def with_ignored(scenario: Scenario, words: str, ignored: bool) -> Scenario:
    """Sentences that the texts no longer have are forgotten."""
    kept = {each.words for each in readings(scenario) if each.taken is Taken.IGNORED} - {words}
    return replace(scenario, ignored_sentences=frozenset([words] * ignored + sorted(kept)[: MAX_IGNORED - 1]))


def readings(scenario: Scenario) -> tuple[SentenceReading, ...]:
    """Translations say the same, so each text is read in one language: English, French, or else any."""
    return _readings(scenario, _sources(scenario, "en", "fr"))


def _sources(scenario: Scenario, *preferred: str) -> list[tuple[str, str, str]]:
    """For each field, the first language in which it is written."""
    codes = [code for code in (*preferred, *scenario.texts) if code in scenario.texts]
    sources = []
    for field in FIELDS:
        texts = {code: getattr(scenario.texts[code].written, field) for code in codes}
        sources += [(code, field, text) for code, text in texts.items() if text.strip()][:1]
    return sources


@cache_by_identity
def _readings(scenario: Scenario, sources: list[tuple[str, str, str]]) -> tuple[SentenceReading, ...]:
    lookup = Lookup(scenario)
    return tuple(_each_rule_once([each for source in sources for each in _read(lookup, *source)]))


def _read(lookup: Lookup, language: str, field: str, text: str) -> Iterator[SentenceReading]:
    scenario = lookup.scenario
    misplaced = {each.quote for each in wrong_hexes_in(scenario, language, field, text)}
    results: dict[Clause, list[Entry] | None] = {}
    for parsed in parse(text):
        start, end = parsed.sentence.span
        words = " ".join(text[start:end][:MAX_SENTENCE].split()) + "…" * (end - start > MAX_SENTENCE)
        claims = [Statement(language, field, text, parsed.sentence, each) for each in parsed.sentence.claims]
        fresh = [clause for clause in parsed.clauses or () if clause not in results]
        results |= {clause: _entries(lookup, clause) for clause in fresh}
        understood = parsed.clauses is not None and all(results[each] is not None for each in parsed.clauses)
        story = field == "briefing" and parsed.is_story
        differs = any(agrees(scenario, each) is False for each in claims)
        if words in misplaced or (differs and (understood or story)):
            yield SentenceReading(language, field, words, Taken.DISAGREES)
            continue
        if not understood:
            results |= dict.fromkeys(fresh)  # so that what adds to it is quoted too
            taken = Taken.IGNORED if words in scenario.ignored_sentences else Taken.QUOTED
            yield SentenceReading(language, field, words, Taken.NOTHING if story else taken)
            continue
        stated = [entry for each in claims for entry in _claimed(lookup, each)]
        own = [entry for clause in fresh for entry in results[clause] or ()] + stated
        shared = [entry for clause in parsed.clauses or () for entry in results[clause] or ()]
        lacking = any(entry.enter and not entry.assumed for entry in shared + stated)
        yield SentenceReading(language, field, words, Taken.RULE if lacking else Taken.NOTHING, tuple(own))


def _entries(lookup: Lookup, clause: Clause) -> list[Entry] | None:
    with suppress(NotUnderstood):
        entries = list(READERS[clause.rule](lookup, clause) or ())
        if not (clause.doubtful and any(each.enter and not each.assumed for each in entries)):
            return entries
    return None


def _claimed(lookup: Lookup, statement: Statement) -> Iterator[Entry]:
    """A setting that a text states and the data has no word on."""
    claim, scenario = statement.claim, lookup.scenario
    if claim.setting == "first" and agrees(scenario, statement) is None and isinstance(claim.value, Side):
        summary = tr("{side:The Allies move|The Axis moves} first", side=claim.value)
        yield setting(summary, False, lambda now: replace(now, first=claim.value))
    elif claim.setting == "full_hand" and isinstance(claim.whose, Side):
        start, _ = lookup.hand(claim.whose)
        if start < claim.value:
            yield cards.hand_entry(scenario, claim.whose, start, claim.value)


def _each_rule_once(found: list[SentenceReading]) -> Iterator[SentenceReading]:
    seen: set[Hashable] = set()
    for each in found:
        new = {(entry.summary, entry.hexes): entry for entry in each.entries if entry.enter}
        entries = tuple(entry for key, entry in new.items() if key not in seen)
        yield each._replace(entries=entries, tells=frozenset(entry.tells for entry in each.entries) - {None})
        seen.update(new)
