"""A scenario's words against its data."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from textwrap import shorten

from deadfront.i18n import N_, ngettext, tr
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES
from deadfront.pieces.values import Side
from deadfront.rules.rule import Fix, Problem, Severity, rule
from deadfront.scenario import aid
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose import places, played, statements
from deadfront.scenario.prose.reading import UNDEAD_SETTINGS
from deadfront.scenario.prose.splicing import spliced
from deadfront.scenario.prose.statements import Statement
from deadfront.scenario.wording import named
from deadfront.wording import listed

_OPENINGS = {
    "briefing": N_("The briefing says{language} “{words}”"),
    "victory": N_("The victory conditions say{language} “{words}”"),
    "rules": N_("The special rules say{language} “{words}”"),
}
_THINGS = {"paradrop": N_("paradrop"), "exit": N_("exit"), "objective": N_("objective")}
_MAX_FINDINGS = 50  # any more show once those are mended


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
        words = {
            "quote": _opening(scenario, *wrong.splice[:2], wrong.quote),
            "thing": (ROLES[wrong.topic].name if wrong.topic in ROLES else tr(_THINGS[wrong.topic])).lower(),
            "said": named(scenario, wrong.said),
            "actual": named(scenario, wrong.actual),
        }
        mend_text, move = partial(spliced, splices=[wrong.splice]), partial(places.moved_as_said, wrong=wrong)
        yield Problem(
            tr("{quote}, but the map has the {thing} on {actual}.", **words),
            (wrong.said, wrong.actual),
            partial(Fix, tr("Change {said} to {actual} in the text", **words), mend_text, rewords=True),
            partial(Fix, tr("Move the {thing} to {said}", **words), move),
        )


@rule("text-rule", Severity.NOTE, "general", "The rules that the texts give are in the settings")
def text_rule(scenario: Scenario) -> Iterator[Problem]:
    """A sentence gives a rule, such as a cliff, a permanent medal or a paradrop, that the settings lack. The
    playtester plays it all the same. Enter it, and it shows on the map and no longer depends on the wording.

    Where the words do not say which hexes, the guess is shown. Fix All and `check --fix` leave a guess alone:
    accept it, or pick other hexes under "How the texts are read" in the Briefing panel.
    """
    for each, entry in played.missing_rules(scenario)[:_MAX_FINDINGS]:
        quote = _opening(scenario, each.language, each.field, each.words)
        label = tr("{guess:Enter it|Enter the guess}: {rule}", guess=entry.guess, rule=entry.summary)
        lacking = played.described(scenario, entry)
        message = tr("{quote}, which the settings lack: {rule}.", quote=quote, rule=lacking)
        yield Problem(message, entry.hexes, partial(Fix, label, entry.applied, guess=entry.guess))


def _opening(scenario: Scenario, language: str, field: str, quote: str) -> str:
    which = f" ({language})" if len(scenario.texts) > 1 else ""
    return tr(_OPENINGS[field], language=which, words=shorten(quote, 120, placeholder="…").rstrip("."))


def _amount(setting: str, number: int) -> str:
    if setting == "medals":
        return ngettext("{n} medal", "{n} medals", number)
    return ngettext("{n} card", "{n} cards", number)


def _wrong_setting(scenario: Scenario, statement: Statement) -> Problem:
    claim, quote = statement.claim, _opening(scenario, statement.language, statement.field, statement.quote)
    if (key := claim.setting) in UNDEAD_SETTINGS:
        kind = statements.kind_meant(scenario, claim)
        own, label, name = scenario.undead.value(kind, key), tr(aid.LABELS[key]).lower(), tr(KIND_NAMES[kind])
        played, said = (
            f"{label} {aid.in_words(key, each)}" for each in (own, statements.undead_value(scenario, claim))
        )
        message = tr(
            "{quote}, but for {kind} the scenario has “{value}”.",
            quote=quote,
            kind=name.lower(),
            value=played,
        )
        change = tr("Set {whose}: {value}", whose=name, value=said)
        unstated = own == HOUSE_UNDEAD.value(kind, key)
    elif key == "first":
        played = tr("no first player")
        if scenario.first in tuple(Side):
            played = tr("{side:Allies|Axis} first", side=Side(str(scenario.first)))
        message = tr("{quote}, but the scenario has {value}.", quote=quote, value=played)
        change = tr("Let the {side:Allies|Axis} move first", side=claim.value)
        unstated = not scenario.first
    else:
        sides = statements.sides_meant(scenario, claim)
        values = {side: _amount(key, statements.army_value(scenario, side, key)) for side in sides}
        played = listed(dict.fromkeys(values.values()))
        each = (tr("{value} for the {side:Allies|Axis}", value=values[side], side=side) for side in sides)
        message = tr("{quote}, but the scenario has {value}.", quote=quote, value=listed(each))
        whose = listed(tr("{side:Allies|Axis}", side=side) for side in sides)
        change = tr("Set {whose}: {value}", whose=whose, value=_amount(key, claim.value))
        unstated = False

    def mend_text() -> Fix:
        edit = partial(spliced, splices=statements.reworded(scenario, statement))
        return Fix(tr("Make the text say {value}", value=played), edit, rewords=True)

    def mend_data() -> Fix | None:
        if statements.adopted(scenario, statement) is None:
            return None
        return Fix(change, lambda current: statements.adopted(current, statement) or current)

    # The first fix is made unasked by "fix all", so it keeps the author's words where they alone speak.
    return Problem(message, (), *((mend_data, mend_text) if unstated else (mend_text, mend_data)))
