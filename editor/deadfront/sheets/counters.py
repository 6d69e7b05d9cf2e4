"""Cut-out counters for the undead and the role markers, for players who have no figures for them."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from deadfront.draw.previews import paint_risen, paint_role, paint_unit
from deadfront.draw.style import BoardStyle
from deadfront.i18n import N_, tr
from deadfront.pieces.house import ROLES
from deadfront.scenario.model import Scenario
from deadfront.scenario.roster import roster
from deadfront.sheets.blocks import Blocks
from deadfront.sheets.content.inventory import undead_figures
from deadfront.sheets.flow import Flow, Row, grid
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.page import MM, Page, PaintFunction
from deadfront.sheets.typeset import HAIRLINE, TextStyle, draw_text

_SIDE = 17 * MM  # six fit on a life-size hex
_CAPTIONS = {"zombie": N_("Zombie"), "stray": N_("Stray"), "dogs": N_("Dog"), None: N_("Risen")}
_CAPTION = TextStyle(5.4, bold=True).centred()


def needs_counters(scenario: Scenario) -> bool:
    return "halloween" in scenario.house_rules or not scenario.in_use.isdisjoint(ROLES)


def counter_pages(scenario: Scenario, title: str, options: PrintOptions) -> list[Page]:
    if not needs_counters(scenario):
        return []
    style = BoardStyle(ink_saver=options.ink_saver)
    flow = Flow(Page(options.paper, footer=title))
    blocks = Blocks(flow.width, options.ink_saver)

    def group(heading: str, counters: list[tuple[str, PaintFunction]]) -> list[Row]:
        squares = [Row(_SIDE, partial(_paint_counter, *counter)) for counter in counters]
        return blocks.section(f"{heading} ({len(counters)})", grid(squares, int(flow.width // _SIDE), _SIDE))

    rows = []
    for heading, unit, number in undead_figures(scenario):
        picture = partial(paint_risen, figures=1, style=style)
        if unit:
            picture = partial(paint_unit, unit=unit, nation=unit.kind.nation, style=style)
        rows += group(heading, [(tr(_CAPTIONS[unit.role if unit else None]), picture)] * number)
    held = [each.unit.role for each in roster(scenario) for _ in range(each.number)]
    roles = [role for role in ROLES.values() if not role.undead for _ in range(held.count(role.id))]
    rows += group(
        tr("Role markers"), [(role.name, partial(paint_role, role=role.id, style=style)) for role in roles]
    )
    advice = tr(
        "Glue to card and cut along the lines. Each counter is one figure; spares let the undead grow."
    )
    flow.across(blocks.masthead(title, tr("Counters"), advice) + rows)
    return flow.pages


def _paint_counter(caption: str, picture: PaintFunction, painter: QPainter) -> None:
    painter.setPen(QPen(QColor(HAIRLINE), 0.4))
    painter.drawRect(QRectF(0, 0, _SIDE, _SIDE))
    style = _CAPTION._replace(size=4.6) if len(caption) > 13 else _CAPTION
    draw_text(painter, 0, _SIDE - 9, _SIDE, caption, style)
    painter.translate(_SIDE / 2, _SIDE / 2 - 3)
    painter.scale(_SIDE * 0.76, _SIDE * 0.76)
    picture(painter)
