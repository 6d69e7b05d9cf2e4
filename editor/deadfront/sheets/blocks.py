"""The house style: headings, prose, lists and tables, each as rows for the flow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from deadfront.board.layout import Face
from deadfront.scenario.cells import EMPTY
from deadfront.scenario.wording import with_colon
from deadfront.sheets.content.wording import ListEntry, Picture
from deadfront.sheets.flow import Row, grid, keep_with_next, side_by_side, stacked, with_gap
from deadfront.sheets.pictures import cell_picture
from deadfront.sheets.typeset import ACCENT, HAIRLINE, INK, MUTED, TextStyle, text_rows

BODY = TextStyle(8.4, leading=1.33)
NOTE = TextStyle(7.2, colour=MUTED)
STRONG = BODY._replace(bold=True)
RULING = BODY._replace(italic=True)
HEADING = TextStyle(8, bold=True, colour=ACCENT, tracking=0.06)
TITLE = TextStyle(25, bold=True, leading=1.12, tracking=-0.015)
TINT = "#f4f0e4"

_CAPTION = BODY._replace(size=8, leading=1.3)
_PICTURE = 22.0  # the width of one beside an entry
_LINES_BESIDE = 8  # any more may go on in the next column
_CELL_MARGIN = 3.0
_LONG_TITLE = 40  # characters


def bar(width: float, height: float, colour: str, gap: float = 0) -> Row:
    return Row(height, lambda painter: painter.fillRect(QRectF(0, 0, width, height), QColor(colour)), gap)


@cache
def _scaled(style: TextStyle, scale: float) -> TextStyle:
    return style._replace(size=style.size * scale)


@dataclass(frozen=True)
class Blocks:
    width: float
    ink_saver: bool = False
    face: Face = Face.COUNTRYSIDE  # the ground in pictures
    scale: float = 1  # of the type, so that a sheet can be made to fit

    def text(self, text: str, style: TextStyle = BODY, indent: float = 0, lead: str = "") -> list[Row]:
        """`lead` opens the paragraph, in bold."""
        style = _scaled(style, self.scale)
        return text_rows(f"{lead} {text}".strip(), style, self.width, indent, bold_start=len(lead))

    def prose(self, text: str, style: TextStyle = BODY) -> list[Row]:
        """A blank line parts paragraphs more widely than a line break does."""
        return [
            row
            for paragraph in text.split("\n\n")
            for index, line in enumerate(paragraph.split("\n"))
            for row in with_gap(self.text(line, style), (1.5 if index else 4) * self.scale)
        ]

    def picture(self, subject: Picture, size: float) -> Row:
        return cell_picture(subject, self.face, size, self.ink_saver)

    def masthead(self, title: str, above: str = "", below: str = "") -> list[Row]:
        style = TITLE._replace(size=TITLE.size * (0.7 if len(title) > _LONG_TITLE else 1))
        rows = [
            *text_rows(above, HEADING._replace(size=9, tracking=0.02), self.width),
            *text_rows(title, style, self.width),
            *text_rows(below, TextStyle(11, italic=True, colour=MUTED), self.width),
        ]
        return [*keep_with_next(rows), bar(self.width, 0.6 if self.ink_saver else 1.8, INK, gap=4)]

    def banner(self, title: str) -> list[Row]:
        """Opens a part of the sheet, over all its columns."""
        words = text_rows(title, TextStyle(14, bold=True, tracking=-0.01), self.width)
        rule = bar(self.width, 0.6 if self.ink_saver else 1.2, INK, gap=1.5)
        return keep_with_next(with_gap([*words, rule], 14 * self.scale))

    def section(self, title: str, rows: Sequence[Row]) -> list[Row]:
        """Nothing at all if there is nothing to put under the heading."""
        if not rows:
            return []
        heading = [*self.text(title.upper(), HEADING), bar(self.width, 0.5, HAIRLINE, gap=1)]
        return [*keep_with_next(with_gap(heading, 9 * self.scale)), *with_gap(rows, 4 * self.scale)]

    def subheading(self, title: str) -> list[Row]:
        return keep_with_next(with_gap(self.text(title, STRONG), 5 * self.scale))

    def bullets(self, items: Iterable[str], sign: str = "•", style: TextStyle = BODY) -> list[Row]:
        rows = []
        bullet = self.text(sign, style._replace(colour=ACCENT, italic=False))[0]
        for item in items:
            first, *rest = self.text(item, style, indent=9 if len(sign) == 1 else 12)
            rows += [side_by_side([(0, bullet), (0, first)])._replace(gap=1.5, keep=first.keep), *rest]
        return rows

    def entries(self, entries: Iterable[ListEntry], run_in: bool = False) -> list[Row]:
        """Beside a picture the name has a line of its own, unless it is `run_in` with the text."""
        return [row for entry in entries for row in with_gap(self._entry(entry, run_in), 3 * self.scale)]

    def _entry(self, entry: ListEntry, run_in: bool) -> list[Row]:
        if entry.picture is None:
            return self.text(entry.text, lead=with_colon(entry.name))
        size = _PICTURE * self.scale
        if run_in:
            words = self.text(entry.text, _CAPTION, size + 7, lead=entry.name and f"{entry.name}.")
        else:
            name = entry.name if entry.number is None else f"{entry.number} × {entry.name}"
            words = self.text(name, STRONG._replace(leading=1.25), size + 7)
            words += self.text(entry.text, _CAPTION, size + 7)
        picture, beside = self.picture(entry.picture, size), stacked(words[:_LINES_BESIDE])
        first = side_by_side([(0, picture), (0, beside)], centred=beside.height < picture.height)
        return [first, *words[_LINES_BESIDE:]]

    def strip(self, entries: Sequence[ListEntry]) -> list[Row]:
        """Pictures with counts, to be read along the lines, which are of about one length."""
        if not entries:
            return []
        size = 24 * self.scale
        most = int(self.width // (65 * self.scale))
        across = max(ceil(len(entries) / ceil(len(entries) / most)), most - 2)
        chip = Blocks(self.width / across - 1, scale=self.scale)
        chips = []
        for entry in entries:
            words = chip.text(f"×{entry.number}", TextStyle(10.5, bold=True, leading=1.1), size + 3)
            words += chip.text(entry.name, TextStyle(6.6, leading=1.12), size + 3)
            picture = self.picture(entry.picture or EMPTY, size)
            chips.append(side_by_side([(0, picture), (0, stacked(words))], centred=True))
        return [row._replace(gap=3) for row in grid(chips, across, self.width / across)]

    def panel(self, rows: Sequence[Row], colour: str) -> Row:
        """Rows, which come indented, on a tint with a coloured edge."""
        inside = stacked(rows)
        box = QRectF(0, 0, self.width, inside.height + 8)

        def paint(painter: QPainter) -> None:
            if not self.ink_saver:
                painter.fillRect(box, QColor(TINT))
            painter.fillRect(QRectF(0, 0, 1 if self.ink_saver else 3, box.height()), QColor(colour))
            painter.translate(0, 4)
            inside.paint(painter)

        return Row(box.height(), paint, gap=3)

    def table(
        self,
        shares: Sequence[float],
        head: Sequence[str],
        body: Iterable[Sequence[str]],
        padding: float = 3,
        total: Sequence[str] = (),
        ruled: bool = False,
    ) -> list[Row]:
        """Text columns, the first to the left and the others centred. `total` is a last line, in bold.

        `ruled` parts the columns too, for a table that is to be written in.
        """
        widths = [self.width * share / sum(shares) for share in shares]
        lefts = list(accumulate(widths, initial=0.0))

        def line(cells: Sequence[str], style: TextStyle, colour: str, room: float) -> Row:
            styles = [style, *[style.centred()] * (len(cells) - 1)]
            parts = [
                stacked(text_rows(cell, own, width - _CELL_MARGIN, _CELL_MARGIN * (index > 0)))
                for index, (cell, own, width) in enumerate(zip(cells, styles, widths, strict=True))
            ]
            words = side_by_side(list(zip(lefts, parts, strict=False)), centred=True)
            padded = stacked([bar(0, room, colour), words, bar(self.width, 0.5, colour, gap=room)])
            uprights = [(x, bar(0.5, padded.height, HAIRLINE)) for x in lefts[1:-1] if ruled]
            return side_by_side([*uprights, (0, padded)])

        rows = keep_with_next([line(head, NOTE._replace(bold=True), INK, 3)])
        rows += [line(cells, BODY, HAIRLINE, padding) for cells in body]
        if total:
            rows[-1:] = [*keep_with_next(rows[-1:]), line(total, STRONG, INK, padding)]
        return rows
