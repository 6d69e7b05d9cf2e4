"""The scenario sheet: the map and the story, then the forces and the player aid.

Each half is set in the largest type that wastes no page.
"""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from deadfront.board.layout import OVERLORD
from deadfront.draw.style import BoardStyle
from deadfront.i18n import tr
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_printed
from deadfront.sheets import sections
from deadfront.sheets.blocks import Blocks
from deadfront.sheets.content.inventory import set_up_order
from deadfront.sheets.content.story import story
from deadfront.sheets.content.wording import Explained, dotted
from deadfront.sheets.flow import Flow, Row
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.page import Page
from deadfront.sheets.pictures import map_picture
from deadfront.sheets.player_aid import player_aid
from deadfront.sheets.round_track import round_track


class _Scaling(NamedTuple):
    type_scale: float
    map_scale: float
    wins: float  # the most of a page that it can save


_SCALINGS = (
    _Scaling(0.95, 1, 0.05),
    _Scaling(0.9, 1, 0.1),
    _Scaling(0.88, 0.95, 0.13),
    _Scaling(0.88, 0.9, 0.17),
)
_ROOMY, _TIGHT_AIDS = 1.16, (0.93, 0.86)  # scales of the forces and the aid

# Shares of a page: what a tighter aid may win back, and what looks well enough filled.
_SHORT_SPILL, _WELL_FILLED = 0.45, 0.55

_MAP_GAP = 7.0
_FORCES_COLUMNS = 3  # one for each side, and one for the rest


class _Sheet(NamedTuple):
    scenario: Scenario
    explained: Explained
    options: PrintOptions

    def blocks(self, width: float, scale: float) -> Blocks:
        return Blocks(width, self.options.ink_saver, self.scenario.face, scale)


def sheet_pages(scenario: Scenario, options: PrintOptions) -> list[Page]:
    sheet = _Sheet(*as_printed(scenario, options.language), options)
    front = _fitted_story(sheet)
    whole = _fitted_reference(sheet, front)
    if len(front.pages) > 1 and _spills(whole):
        tighter = _fitted_reference(sheet, _story(sheet, _SCALINGS[1].type_scale, 1))
        whole = min(whole, tighter, key=_page_count)
    return whole.pages


def _page_count(flow: Flow) -> int:
    return len(flow.pages)


def _fitted_story(sheet: _Sheet) -> Flow:
    """On one page, if it nearly fits."""
    usual = _story(sheet, 1, 1)
    if len(usual.pages) != 2:
        return usual
    tighter = (_story(sheet, *each[:2]) for each in _SCALINGS if each.wins > usual.fills[-1])
    return next((flow for flow in tighter if len(flow.pages) == 1), usual)


def _story(sheet: _Sheet, scale: float, map_scale: float) -> Flow:
    scenario, _, options = sheet
    text = story(scenario, options.language)
    flow = Flow(Page(options.paper, landscape=scenario.board is OVERLORD, footer=text.title))
    wide, column = sheet.blocks(flow.width, scale), sheet.blocks(flow.column_width(), scale)
    below = dotted(text.subtitle, sections.byline(scenario))
    flow.across(wide.masthead(text.title, sections.dateline(scenario, text), below))
    set_up = wide.section(tr("Set-up order"), wide.strip(set_up_order(scenario)))
    set_up += round_track(wide, scenario)
    flow.across([_map(sheet, flow, set_up, map_scale), *set_up])
    flow.in_columns(sections.narrative(column, scenario, text, options, sheet.explained))
    return flow


def _map(sheet: _Sheet, flow: Flow, set_up: list[Row], scale: float) -> Row:
    """It gives way to the set-up order, which belongs on its page, but only so far."""
    style = BoardStyle(ink_saver=sheet.options.ink_saver, hex_names=True)
    room = flow.room - _MAP_GAP - sum(row.gap + row.height for row in set_up) - 0.1
    largest = map_picture(sheet.scenario, style, flow.width, max(room, flow.body.height() / 2))
    # The widest board's hexes are small enough already.
    height = largest.height * (1 if flow.blank.landscape else scale)
    return map_picture(sheet.scenario, style, flow.width, height)._replace(gap=_MAP_GAP)


def _fitted_reference(sheet: _Sheet, front: Flow) -> Flow:
    at_scale = cache(partial(_reference, sheet, front))
    # With no house rules to tell, the back of a full page nearly always has room for large type.
    if not sheet.scenario.in_use and front.fills[0] > 0.8 and len(at_scale(_ROOMY).pages) == 2:
        return at_scale(_ROOMY)
    usual = at_scale(1)
    for scale in _TIGHT_AIDS if _spills(usual) else ():
        if len(at_scale(scale).pages) < len(usual.pages):
            return at_scale(scale)
    return min(at_scale(_ROOMY), usual, key=_page_count) if usual.fills[-1] < _WELL_FILLED else usual


def _spills(flow: Flow) -> bool:
    """Whether it only just needs its last page. Two pages are one leaf, and not worth squeezing."""
    return len(flow.pages) > 2 and sum(flow.fills) < len(flow.pages) - 1 + _SHORT_SPILL


def _reference(sheet: _Sheet, front: Flow, scale: float) -> Flow:
    """On the fewest pages; then with none near empty; then with each part starting a page."""
    return min(
        _breaks(sheet, front, scale),
        key=lambda flow: (len(flow.pages), -min(*flow.fills, _WELL_FILLED)),
    )


def _breaks(sheet: _Sheet, front: Flow, scale: float) -> Iterator[Flow]:
    """The forces and the aid after the story, with a page break before one, the other or neither."""
    wide = sheet.blocks(front.width, scale)
    forces = sections.forces(sheet.blocks(front.column_width(_FORCES_COLUMNS), scale), sheet.scenario)
    aid = player_aid(sheet.blocks(front.column_width(), scale), sheet.scenario)
    parts = [
        (wide.banner(tr("Forces")), forces, _FORCES_COLUMNS),
        (wide.banner(tr("Player aid")), aid, front.columns),
    ]
    for overleaf in (0, 1, None):
        flow = front.copy()
        for index, (banner, rows, columns) in enumerate(parts):
            if rows and index == overleaf:
                flow.new_page()
            if rows:
                flow.part(banner, rows, columns)
        yield flow
