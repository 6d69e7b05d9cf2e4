"""The list that goes with every printed map: the labels that stand on it as numbers."""

from PySide6.QtGui import QPainter

from deadfront.draw.labels import MapNote, notes
from deadfront.draw.previews import paint_note_number
from deadfront.i18n import tr
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import with_colon
from deadfront.sheets.blocks import Blocks
from deadfront.sheets.flow import Row, side_by_side


def map_notes(blocks: Blocks, scenario: Scenario) -> list[Row]:
    """A section, or nothing if there are none."""

    def rows(note: MapNote) -> list[Row]:
        first, *rest = blocks.text(note.text, indent=14, lead=with_colon(scenario.board.name(note.place)))

        def paint_number(painter: QPainter) -> None:
            painter.translate(5, first.height / 2)
            painter.scale(10, 10)
            paint_note_number(painter, note.number)

        return [side_by_side([(0, Row(0, paint_number)), (0, first)])._replace(gap=2, keep=first.keep), *rest]

    return blocks.section(tr("Notes on the map"), [row for note in notes(scenario) for row in rows(note)])
