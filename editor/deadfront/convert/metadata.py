"""What makes a converted scenario a new one: its date, its title and its credit."""

from dataclasses import replace
from datetime import date

from deadfront.formats.m44 import UNPUBLISHED
from deadfront.i18n import ENGLISH, in_language
from deadfront.scenario.model import MAX_LINE, Scenario, Text, credit_line

TITLE_MARK = " (Zombies)"


def redated(scenario: Scenario, start: date) -> Scenario:
    """The same battle, lasting as long, from another day. Dates written out in words would now be wrong."""
    end = None
    if scenario.start and scenario.end:
        end = start + min(abs(scenario.end - scenario.start), date.max - start)
    texts = {language: replace(text, date="") for language, text in scenario.texts.items()}
    return replace(scenario, start=start, end=end, texts=texts)


@in_language(ENGLISH)  # these words go into the file
def as_new(scenario: Scenario) -> Scenario:
    texts = {
        language: replace(
            text,
            title=_marked(text.written.title.strip() or scenario.title),
            extra={key: value for key, value in text.extra.items() if key not in ("ownerID", "mod_date")},
        )
        for language, text in (scenario.texts or {"en": Text()}).items()
    }
    extra = {**scenario.extra, "meta_data": UNPUBLISHED} if scenario.extra else {}
    if not scenario.based_on:  # otherwise its designer made this version, not the original
        scenario = replace(scenario, based_on=_credit(scenario), designer="", scenario_version="")
    return replace(scenario, texts=texts, kind="fictional", extra=extra)


def _marked(title: str) -> str:
    return title.removesuffix(TITLE_MARK)[: MAX_LINE - len(TITLE_MARK)] + TITLE_MARK


def _credit(scenario: Scenario) -> str | None:
    if not scenario.designer and not any(text.written.title.strip() for text in scenario.texts.values()):
        return None
    about = scenario.extra.get("meta_data")
    author = about.get("author") if isinstance(about, dict) else None
    login = str(author.get("login") or "")[:MAX_LINE] if isinstance(author, dict) else ""
    return credit_line(scenario.title.removesuffix(TITLE_MARK), scenario.designer or login)
