"""A scenario's words against its data."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from textwrap import shorten

from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES
from deadfront.rules.rule import Fix, Problem, Severity, rule
from deadfront.scenario import aid
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose import places, played, statements
from deadfront.scenario.prose.reading import UNDEAD_SETTINGS
from deadfront.scenario.prose.splicing import spliced
from deadfront.scenario.prose.statements import Statement
from deadfront.scenario.wording import named
from deadfront.wording import counted, listed

_FIELD_NAMES = {
    "briefing": "briefing says",
    "victory": "victory conditions say",
    "rules": "special rules say",
}
_MAX_FINDINGS = 50  # any more show once those are mended
_NOUNS = {"cards": "card", "full_hand": "card", "medals": "medal"}


@rule("text-disagrees", Severity.WARNING, "general", "The texts say what the scenario's settings do")
def text_disagrees(scenario: Scenario) -> Iterator[Problem]:
    """A sentence of the briefing, the victory conditions or the special rules gives other cards, medals,
    first player or numbers for the undead than the settings do, or puts something on another hex. The
    settings are what is played and printed, so players would read both. Change either one, or delete the
    sentence: the sheet says it for you.

    The usual wordings in English and French are read, and the official ones in German.
    """
    contradictions = (
        each for each in statements.statements(scenario) if statements.agrees(scenario, each) is False
    )
    for each in islice(contradictions, _MAX_FINDINGS):
        yield _wrong_setting(scenario, each)
    for wrong in places.wrong_hexes(scenario):
        thing = ROLES[wrong.topic].name.lower() if wrong.topic in ROLES else wrong.topic
        said, actual = named(scenario, wrong.said), named(scenario, wrong.actual)
        yield Problem(
            f"{_opening(scenario, *wrong.splice[:2], wrong.quote)}, but the map has the {thing} on {actual}.",
            (wrong.said, wrong.actual),
            partial(
                Fix,
                f"Change {said} to {actual} in the text",
                partial(spliced, splices=[wrong.splice]),
                rewords=True,
            ),
            partial(Fix, f"Move the {thing} to {said}", partial(places.moved_as_said, wrong=wrong)),
        )


@rule("text-rule", Severity.NOTE, "general", "The rules that the texts give are in the settings")
def text_rule(scenario: Scenario) -> Iterator[Problem]:
    """A sentence gives a rule, such as a cliff, a permanent medal or a paradrop, that the settings lack. The
    playtester plays it all the same. Enter it, and it shows on the map and no longer depends on the wording.

    Where the words do not say which hexes, the guess is shown. Fix All and `check --fix` leave a guess alone:
    accept it, or pick other hexes under "How the texts are read" in the Briefing panel.
    """
    missing = ((each, entry) for each in played.readings(scenario) for entry in each.missing)
    for each, entry in islice(missing, _MAX_FINDINGS):
        opening = _opening(scenario, each.language, each.field, each.words)
        yield Problem(
            f"{opening}, which the settings lack: {played.described(scenario, entry)}.",
            entry.hexes,
            partial(
                Fix,
                f"Enter {'the guess' if entry.guess else 'it'}: {entry.summary}",
                entry.applied,
                guess=entry.guess,
            ),
        )


def _opening(scenario: Scenario, language: str, field: str, quote: str) -> str:
    which = f" ({language})" if len(scenario.texts) > 1 else ""
    return f"The {_FIELD_NAMES[field]}{which} “{shorten(quote, 120, placeholder='…').rstrip('.')}”"


def _wrong_setting(scenario: Scenario, statement: Statement) -> Problem:
    claim = statement.claim
    if claim.setting in UNDEAD_SETTINGS:
        kind, key = statements.kind_meant(scenario, claim), claim.setting
        own, label = scenario.undead.value(kind, key), aid.LABELS[key].lower()
        played, said = (
            f"{label} {aid.in_words(key, each)}" for each in (own, statements.undead_value(scenario, claim))
        )
        fact, setting = (
            f"for {KIND_NAMES[kind].lower()} the scenario has “{played}”",
            f"{KIND_NAMES[kind]}: {said}",
        )
        unstated = own == HOUSE_UNDEAD.value(kind, key)
    elif claim.setting == "first":
        played = f"{scenario.first.title()} first" if scenario.first else "no first player"
        fact, setting = f"the scenario has {played}", f"{claim.value.title()} move first"
        unstated = not scenario.first
    else:
        sides, noun = statements.sides_meant(scenario, statement), _NOUNS[claim.setting]
        values = {side: counted(statements.army_value(scenario, side, claim.setting), noun) for side in sides}
        played = listed(dict.fromkeys(values.values()))
        fact = "the scenario has " + listed(
            f"{value} for the {side.title()}" for side, value in values.items()
        )
        setting = f"{listed(side.title() for side in sides)}: {counted(claim.value, noun)}"
        unstated = False

    def mend_text() -> Fix:
        edit = partial(spliced, splices=statements.reworded(scenario, statement))
        return Fix(f"Make the text say {played}", edit, rewords=True)

    def mend_data() -> Fix | None:
        if statements.adopted(scenario, statement) is None:
            return None
        return Fix(f"Set {setting}", lambda current: statements.adopted(current, statement) or current)

    message = f"{_opening(scenario, statement.language, statement.field, statement.quote)}, but {fact}."
    # The first fix is made unasked by "fix all", so it keeps the author's words where they alone speak.
    return Problem(message, (), *((mend_data, mend_text) if unstated else (mend_text, mend_data)))
