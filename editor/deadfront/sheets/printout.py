"""Everything that the options ask for, as numbered pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from deadfront.scenario.campaign import Campaign
from deadfront.scenario.campaign_roll import changed_set_up
from deadfront.scenario.model import Scenario, Text
from deadfront.scenario.prose.played import as_printed
from deadfront.sheets.blocks import NOTE
from deadfront.sheets.booklet import SCORE_SHEET, Listing, contents_pages, introduction_pages, score_pages
from deadfront.sheets.content.story import one_line, story
from deadfront.sheets.counters import counter_pages
from deadfront.sheets.life_size import life_size_pages
from deadfront.sheets.options import PrintOptions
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
        printout = Printout(title, _scenario_pages(subjects[0], title, options))
    else:
        printout = _booklet(title, subjects, replace(options, estimate=None))
    for number, page in enumerate(printout.pages, 1):
        counting = f"Deadfront  ·  page {number} of {len(printout.pages)}"
        page.add(
            page.body.left(),
            page.body.bottom() + 4 * MM,
            partial(_paint_footer, page.footer, counting, page.body.width()),
        )
    return printout


def title_of(subjects: Sequence[Subject], options: PrintOptions) -> str:
    if len(subjects) != 1:
        return "Scenario booklet"
    [only] = subjects
    return one_line(only.name) if isinstance(only, Campaign) else story(only, options.language).title


def _scenario_pages(scenario: Scenario, title: str, options: PrintOptions) -> list[Page]:
    scenario = as_printed(scenario)
    pages = sheet_pages(scenario, options) if options.sheet else []
    for wanted, name, make in (
        (options.counters, "Counters", counter_pages),
        (options.table_plan, "Table plan", table_plan_pages),
        (options.life_size, "Life-size map", life_size_pages),
    ):
        if wanted and (more := make(scenario, title, options)):
            more[0].bookmarks.append((1, name))
            pages += more
    return pages


def _booklet(title: str, subjects: Sequence[Subject], options: PrintOptions) -> Printout:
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
        note = "  ·  ".join(filter(None, (text.date, text.subtitle)))
        add(text.title, note, _scenario_pages(scenario, text.title, options), scenario)
        return text

    for subject in subjects:
        if isinstance(subject, Scenario):
            add_scenario(subject)
            continue
        name = one_line(subject.name)
        if not alone and subject.introduction.strip():
            add(name, "The campaign's introduction", introduction_pages(name, subject, options))
        texts = [
            add_scenario(changed_set_up(scenario, subject.roll if index == len(subject.results) else ()))
            for index, scenario in enumerate(subject.scenarios)
        ]
        scores = SCORE_SHEET if alone else f"{name}: {SCORE_SHEET.lower()}"
        add(scores, "With the rules for the roll between battles", score_pages(name, subject, texts, options))
    if not pages:
        return Printout(title, [])
    contents = contents_pages(title, alone, listings, options)
    contents[0].bookmarks.append((0, "Contents"))
    return Printout(title, contents + pages)


def _paint_footer(title: str, counting: str, width: float, painter: QPainter) -> None:
    short = title if len(title) <= _LONGEST_FOOTER else f"{title[:_LONGEST_FOOTER].rstrip()}…"
    draw_text(painter, 0, 0, width, short, _FOOTER)
    draw_text(painter, 0, 0, width, counting, _FOOTER.right_aligned())
