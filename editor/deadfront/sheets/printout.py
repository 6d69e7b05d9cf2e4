"""Everything that the options ask for, as numbered pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from deadfront.i18n import in_language, language, tr
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.campaign_roll import changed_set_up
from deadfront.scenario.model import Scenario, Text
from deadfront.scenario.prose.played import as_printed
from deadfront.sheets.blocks import NOTE
from deadfront.sheets.booklet import Listing, contents_pages, introduction_pages, score_pages
from deadfront.sheets.content.story import one_line, story
from deadfront.sheets.content.wording import dotted
from deadfront.sheets.counters import counter_pages
from deadfront.sheets.life_size import life_size_pages
from deadfront.sheets.options import PrintOptions, sheet_language
from deadfront.sheets.page import MM, Page
from deadfront.sheets.sheet import sheet_pages
from deadfront.sheets.table_plan import table_plan_pages
from deadfront.sheets.typeset import draw_text

Subject = Scenario | Campaign

_FOOTER = NOTE._replace(size=6.6)
_LONGEST_FOOTER = 60  # characters


class Printout(NamedTuple):
    title: str
    pages: list[Page]  # none, if the options ask for nothing that the scenarios have


def lay_out(subjects: Sequence[Subject], options: PrintOptions) -> Printout:
    """Several scenarios, or a campaign, make a booklet. Paint the pages on the thread that laid them out."""
    title = title_of(subjects, options)
    if len(subjects) == 1 and isinstance(subjects[0], Scenario):
        pages = _scenario_pages(subjects[0], options)
    else:
        pages = _booklet(title, subjects, replace(options, estimate=None))
    for number, page in enumerate(pages, 1):
        body = page.body
        footer = partial(_paint_footer, page.footer, number, len(pages), body.width())
        page.add(body.left(), body.bottom() + 4 * MM, footer)
    return Printout(title, pages)


def title_of(subjects: Sequence[Subject], options: PrintOptions) -> str:
    if len(subjects) == 1 and isinstance(subjects[0], Scenario):
        return story(subjects[0], options.language).title
    with in_language(_shared_language(subjects, options)):
        only = subjects[0] if len(subjects) == 1 else None
        return one_line(only.name) if isinstance(only, Campaign) else tr("Scenario booklet")


def _shared_language(subjects: Sequence[Subject], options: PrintOptions) -> str:
    """For the pages around the sheets: theirs, if they all have the same."""
    scenarios = (each for one in subjects for each in (one.scenarios if isinstance(one, Campaign) else [one]))
    codes = {sheet_language(each, options.language) for each in scenarios}
    return codes.pop() if len(codes) == 1 else options.language or language()


def _scenario_pages(scenario: Scenario, options: PrintOptions) -> list[Page]:
    code = sheet_language(scenario, options.language)
    title, options = story(scenario, code).title, replace(options, language=code)
    with in_language(code):
        pages = sheet_pages(scenario, options) if options.sheet else []
        scenario = as_printed(scenario, code).scenario
        for wanted, name, make in (
            (options.counters, tr("Counters"), counter_pages),
            (options.table_plan, tr("Table plan"), table_plan_pages),
            (options.life_size, tr("Life-size map"), life_size_pages),
        ):
            if wanted and (more := make(scenario, title, options)):
                more[0].bookmarks.append((1, name))
                pages += more
    return pages


def _booklet(title: str, subjects: Sequence[Subject], options: PrintOptions) -> list[Page]:
    """A campaign on its own is introduced above the contents; among others, on a page of its own."""
    alone = subjects[0] if len(subjects) == 1 and isinstance(subjects[0], Campaign) else None
    pages: list[Page] = []
    listings = []

    def add(name: str, note: str, part: list[Page], scenario: Scenario | None = None) -> None:
        if part:
            listings.append(Listing(name, note, len(pages), scenario))
            part[0].bookmarks.insert(0, (0, name))
            pages.extend(part)

    def add_scenario(scenario: Scenario) -> Text:
        text = story(scenario, options.language)
        add(text.title, dotted(text.date, text.subtitle), _scenario_pages(scenario, options), scenario)
        return text

    for subject in subjects:
        if isinstance(subject, Scenario):
            add_scenario(subject)
            continue
        code = _shared_language([subject], options)
        with in_language(code):
            name = one_line(subject.name)
            if not alone and subject.text.introduction.strip():
                add(name, tr("The campaign's introduction"), introduction_pages(name, subject, options))
        texts = []
        for index, scenario in enumerate(subject.scenarios):
            roll = subject.roll if index == len(subject.results) else ()
            own = sheet_language(scenario, options.language)
            texts.append(add_scenario(changed_set_up(scenario, roll, own)))
        with in_language(code):
            add(
                tr("Score sheet") if alone else tr("{campaign}: score sheet", campaign=name),
                tr("With the rules for the roll between battles"),
                score_pages(name, subject, texts, options),
            )
    if not pages:
        return []
    with in_language(_shared_language(subjects, options)):
        contents = contents_pages(title, alone, listings, options)
        contents[0].bookmarks.append((0, tr("Contents")))
    return contents + pages


def _paint_footer(title: str, number: int, pages: int, width: float, painter: QPainter) -> None:
    short = title if len(title) <= _LONGEST_FOOTER else f"{title[:_LONGEST_FOOTER].rstrip()}…"
    counting = tr("Deadfront  ·  page {number} of {pages}", number=number, pages=pages)
    draw_text(painter, 0, 0, width, short, _FOOTER)
    draw_text(painter, 0, 0, width, counting, _FOOTER.right_aligned())
