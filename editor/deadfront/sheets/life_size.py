"""The board at the size it is played on, tiled over pages that overlap."""

from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from deadfront.draw.board import paint_board
from deadfront.draw.frame import board_rect
from deadfront.draw.style import BoardStyle
from deadfront.i18n import N_, tr
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.sheets.blocks import NOTE, Blocks
from deadfront.sheets.flow import Flow, Row, height_of, with_gap
from deadfront.sheets.map_notes import map_notes
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.page import MM, Page, paint_at
from deadfront.sheets.pictures import map_picture
from deadfront.sheets.typeset import ACCENT, INK, TextStyle, draw_text

OVERLAP_MM = 10
SCALE_BAR_MM = 50

_CAPTION = 7 * MM  # below each tile, for its name and the scale bar
_STEPS = (
    (N_("Print at 100%, never “fit to page”. The bar on each tile must measure {length} mm."), SCALE_BAR_MM),
    (N_("Cut each tile's left and top edges through the targets, from tick to tick."), None),
    (N_("Lay it over its neighbours so that the targets meet. Tiles overlap by {length} mm."), OVERLAP_MM),
)


class Tiling(NamedTuple):
    """Lengths are in points, on the assembled map."""

    blank: Page
    whole: QSizeF

    @property
    def tile_size(self) -> QSizeF:
        return self.blank.body.size() - QSizeF(0, _CAPTION)

    @property
    def step(self) -> QSizeF:
        return self.tile_size - QSizeF(OVERLAP_MM * MM, OVERLAP_MM * MM)

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""
        beyond = self.whole - self.tile_size
        return (
            1 + max(0, ceil(beyond.height() / self.step.height())),
            1 + max(0, ceil(beyond.width() / self.step.width())),
        )

    def tiles(self) -> dict[str, QRectF]:
        """By their numbers, in reading order."""
        rows, columns = self.shape
        step, whole = self.step, QRectF(QPointF(), self.whole)
        corners = (QPointF(x * step.width(), y * step.height()) for y in range(rows) for x in range(columns))
        return {str(number): QRectF(at, self.tile_size) & whole for number, at in enumerate(corners, 1)}


def life_size_pages(scenario: Scenario, title: str, options: PrintOptions) -> list[Page]:
    """An overview, then the tiles, in whichever orientation takes fewer."""
    scenario = scenario if options.life_size_units else _without_movables(scenario)
    style = BoardStyle(ink_saver=options.ink_saver, frame=False, ranges=False)
    hex_size = options.hex_mm * MM
    whole = board_rect(scenario.board, style).size() * hex_size
    tilings = [Tiling(Page(options.paper, landscape, title), whole) for landscape in (True, False)]
    tiling = min(tilings, key=lambda each: each.shape[0] * each.shape[1])
    pages = _overview(scenario, title, style, tiling, options)
    for name, tile in tiling.tiles().items():
        page = tiling.blank.copy()
        left, top = page.body.left(), page.body.top()
        page.add(left, top, partial(_paint_tile, scenario, style, hex_size, tile))
        page.add(left, top, partial(_paint_alignment_marks, tile, whole))
        page.add(left, page.body.bottom() - _CAPTION, partial(_paint_caption, name, page.body.width()))
        pages.append(page)
    return pages


def _without_movables(scenario: Scenario) -> Scenario:
    """Units, obstacles and markers come and go during play, so the real ones stand on the printed map."""
    bare = {at: replace(cell, unit=None, obstacle=None, markers=()) for at, cell in scenario.cells.items()}
    return edits.set_cells(scenario, bare)


def _paint_tile(
    scenario: Scenario, style: BoardStyle, hex_size: float, tile: QRectF, painter: QPainter
) -> None:
    origin = board_rect(scenario.board, style).topLeft()
    part = QRectF(origin + tile.topLeft() / hex_size, tile.size() / hex_size)
    painter.scale(hex_size, hex_size)
    painter.translate(-part.topLeft())
    paint_board(painter, scenario, style, part)


def _paint_alignment_marks(tile: QRectF, whole: QSizeF, painter: QPainter) -> None:
    """Crosshairs down the middle of each overlap, on the same spots of the map on both its pages."""
    half = OVERLAP_MM * MM / 2
    inner = tile.adjusted(half, half, -half, -half)
    xs = [inner.left()] * (tile.left() > 0) + [inner.right()] * (tile.right() < whole.width() - 0.01)
    ys = [inner.top()] * (tile.top() > 0) + [inner.bottom()] * (tile.bottom() < whole.height() - 0.01)
    spots = {(x, y) for x in xs for y in (inner.top(), inner.center().y(), inner.bottom())}
    spots |= {(x, y) for y in ys for x in (inner.left(), inner.center().x(), inner.right())}
    painter.translate(-tile.topLeft())
    for x, y in sorted(spots):
        paint_at(painter, x, y, _paint_crosshair)
    painter.setPen(QPen(QColor(INK), 0.5))
    # Ticks in the margin carry each cutting line past the picture.
    for x in xs:
        painter.drawLines(
            [QLineF(x, y, x, y + 3 * MM) for y in (tile.top() - 4 * MM, tile.bottom() + 0.5 * MM)]
        )
    for y in ys:
        painter.drawLines([QLineF(x, y, x + 3 * MM, y) for x in (tile.left() - 4 * MM, tile.right() + MM)])


def _paint_crosshair(painter: QPainter) -> None:
    arm = 2.6 * MM
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in (("white", 1.4), (INK, 0.4)):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawEllipse(QPointF(), arm / 2, arm / 2)
        painter.drawLines([QLineF(-arm, 0, arm, 0), QLineF(0, -arm, 0, arm)])


def _paint_caption(name: str, width: float, painter: QPainter) -> None:
    painter.translate(0, 4 * MM)
    tile = tr("Tile {number}", number=name)
    advice = tr("This bar must measure {length} mm", length=SCALE_BAR_MM)
    draw_text(painter, 4 * MM + OVERLAP_MM * MM / 2, -2, width / 2, tile, TextStyle(10, bold=True))
    left = width - (SCALE_BAR_MM + OVERLAP_MM) * MM
    draw_text(painter, left - 206, 0, 200, advice, NOTE.right_aligned())
    painter.setPen(QPen(QColor(INK), 0.3))
    for tenth in range(0, SCALE_BAR_MM, 10):
        painter.setBrush(QColor("white" if tenth % 20 else INK))
        painter.drawRect(QRectF(left + tenth * MM, 2.5, 10 * MM, 5))


def _overview(
    scenario: Scenario, title: str, style: BoardStyle, tiling: Tiling, options: PrintOptions
) -> list[Page]:
    flow = Flow(tiling.blank)
    blocks = Blocks(flow.width, options.ink_saver)
    rows, columns = tiling.shape
    size = tiling.whole / MM / 10
    facts = tr(
        "{tiles:tile/tiles}, {width:.0f} × {height:.0f} cm when joined; hexes {hex:g} mm wide",
        tiles=rows * columns,
        width=size.width(),
        height=size.height(),
        hex=options.hex_mm,
    )
    steps = blocks.bullets(tr(step, length=length) for step, length in _STEPS)
    flow.across(blocks.masthead(title, tr("Life-size map"), facts) + with_gap(steps, 8))
    listed = map_notes(blocks, scenario)
    room = max(flow.room - height_of(listed) - 20, flow.body.height() / 3)
    picture = map_picture(scenario, style, flow.width, room)
    scale = picture.height / tiling.whole.height()

    def paint(painter: QPainter) -> None:
        paint_at(painter, 0, 0, picture.paint)
        painter.translate((flow.width - tiling.whole.width() * scale) / 2, 0)
        for name, tile in tiling.tiles().items():
            _paint_overview_tile(painter, name, QRectF(tile.topLeft() * scale, tile.size() * scale))

    flow.across([Row(picture.height, paint, gap=9), *listed])
    return flow.pages


def _paint_overview_tile(painter: QPainter, name: str, tile: QRectF) -> None:
    painter.setPen(QPen(QColor(ACCENT), 0.8))
    painter.drawRect(tile)
    tag = QRectF(tile.topLeft(), QSizeF(16, 10))
    painter.fillRect(tag, QColor(ACCENT))
    style = TextStyle(7.2, bold=True, colour="white").centred()
    draw_text(painter, tag.left(), tag.top(), tag.width(), name, style)
