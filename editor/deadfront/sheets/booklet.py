"""What a booklet has besides its scenarios: the contents, and a campaign's introduction and score sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deadfront.draw.style import BoardStyle
from deadfront.i18n import pgettext, tr
from deadfront.pieces.house import RULE_SETS
from deadfront.pieces.values import Side
from deadfront.scenario.aid import paragraphs
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.model import Scenario, Text
from deadfront.sheets.blocks import BODY, NOTE, Blocks, bar
from deadfront.sheets.content.story import tidy
from deadfront.sheets.flow import Flow, Row, side_by_side, stacked, with_gap
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.page import MM, Page
from deadfront.sheets.pictures import map_picture
from deadfront.sheets.player_aid import rule_set_section
from deadfront.sheets.typeset import ACCENT, HAIRLINE, TextStyle, text_rows

_MAP_HEIGHTS = (18 * MM, 56 * MM)  # in the contents: the least worth printing, and the most
_HEADING, _PLAIN_ENTRY = 14 * MM, 18 * MM  # the room for the heading, and for an entry without a map
_PADDING = 6.0
_NUMBER = 30.0  # the room for a page number


class Listing(NamedTuple):
    title: str
    note: str
    offset: int  # pages between the contents and it
    scenario: Scenario | None = None


def contents_pages(
    title: str, campaign: Campaign | None, listings: Sequence[Listing], options: PrintOptions
) -> list[Page]:
    """The numbers depend on the length of the contents, which does not depend on the numbers."""
    pages = _contents(title, campaign, listings, options, first=2)
    return pages if len(pages) == 1 else _contents(title, campaign, listings, options, len(pages) + 1)


def _contents(
    title: str, campaign: Campaign | None, listings: Sequence[Listing], options: PrintOptions, first: int
) -> list[Page]:
    flow = Flow(Page(options.paper, footer=title))
    blocks = Blocks(flow.width, options.ink_saver, scale=1.15)
    battles = sum(listing.scenario is not None for listing in listings)
    if campaign:
        _introduce(flow, blocks, title, campaign)
    else:
        flow.across(blocks.masthead(title, tr("{n:scenario/scenarios}", n=battles)))
    # The maps share out what is left of the page.
    plain = _PLAIN_ENTRY * (len(listings) - battles)
    map_height = min((flow.room - _HEADING - plain) / max(battles, 1) - 2 * _PADDING, _MAP_HEIGHTS[1])
    if map_height < _MAP_HEIGHTS[0]:
        map_height = 0
    entries = [_entry(listing, first + listing.offset, blocks, map_height) for listing in listings]
    flow.across(blocks.section(tr("Contents"), entries))
    return flow.pages


def introduction_pages(title: str, campaign: Campaign, options: PrintOptions) -> list[Page]:
    flow = Flow(Page(options.paper, footer=title))
    _introduce(flow, Blocks(flow.width, options.ink_saver, scale=1.15), title, campaign)
    return flow.pages


def _introduce(flow: Flow, blocks: Blocks, title: str, campaign: Campaign) -> None:
    flow.across(blocks.masthead(title, tr("A campaign in {n:battle/battles}", n=len(campaign.battles))))
    flow.across(with_gap(blocks.prose(tidy(campaign.text.introduction)), 10))


def _entry(listing: Listing, number: int, blocks: Blocks, map_height: float) -> Row:
    """With no height for a map, it is a line of a plain list."""
    width, map_width = blocks.width, map_height * 1.6
    indent = map_width + 14 if map_height else 0
    name = TextStyle(13 if map_height else 9.5, bold=True)
    words = text_rows(listing.title, name, width - _NUMBER, indent)
    words += text_rows(listing.note, BODY if map_height else NOTE, width - _NUMBER, indent)
    page = text_rows(str(number), name._replace(colour=ACCENT).right_aligned(), width)
    parts = [stacked(words), stacked(page)]
    if map_height and listing.scenario:
        style = BoardStyle(ink_saver=blocks.ink_saver, units=False, labels=False, sections=False, frame=False)
        parts.append(map_picture(listing.scenario, style, map_width, map_height))
    room = _PADDING if map_height else _PADDING / 2
    line = side_by_side([(0, part) for part in parts], centred=True)
    return stacked([line, bar(width, 0.5, HAIRLINE, gap=room)])._replace(gap=room)


def score_pages(title: str, campaign: Campaign, texts: Sequence[Text], options: PrintOptions) -> list[Page]:
    """The results so far are filled in, and the rest left for a pencil."""
    flow = Flow(Page(options.paper, footer=title))
    blocks = Blocks(flow.width, options.ink_saver, scale=1.1)
    head = (
        tr("Battle"),
        tr("Winner"),
        tr("Allied medals"),
        tr("Axis medals"),
        tr("Allied dice next battle"),
        tr("Axis dice next battle"),
    )
    body = [(f"{index + 1}. {text.title}", *_score(campaign, index)) for index, text in enumerate(texts)]
    table = blocks.table(
        (3.4, 1.2, 1, 1, 1.1, 1.1), head, body, padding=11, total=(tr("Total"), *_total(campaign)), ruled=True
    )
    players = blocks.table(
        (1, 3), (tr("Side"), tr("Player")), [(side.label, "") for side in Side], 8, ruled=True
    )
    flow.across(blocks.masthead(title, tr("Score sheet")) + with_gap(players, 8) + with_gap(table, 14))
    rules = rule_set_section(blocks, RULE_SETS["blitz"], paragraphs(RULE_SETS["blitz"], {"campaign"}))
    flow.across(with_gap(rules, 20))
    return flow.pages


def _score(campaign: Campaign, index: int) -> list[str]:
    last = index == len(campaign.battles) - 1
    if index >= len(campaign.results):
        return ["", "", "", "–", "–"] if last else [""] * 5
    result, so_far = campaign.results[index], replace(campaign, results=campaign.results[: index + 1])
    winner = result.winner.label if result.winner else pgettext("result", "Draw")
    dice = ("–" if last else str(so_far.dice(side)) for side in Side)
    return [winner, str(result.allies), str(result.axis), *dice]


def _total(campaign: Campaign) -> list[str]:
    if not campaign.results or campaign.next_battle:
        return ["", "", "", "–", "–"]
    wins = ", ".join(f"{side.label} {campaign.wins(side)}" for side in Side)
    return [wins, *(str(campaign.medals(side)) for side in Side), "–", "–"]
