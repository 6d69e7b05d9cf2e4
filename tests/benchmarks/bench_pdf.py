"""Exporting a folder to PDF, against a bare QPdfWriter page of 1,500 shapes."""

import sys
import tempfile
from pathlib import Path

import pypdfium2
from measure import CORPUS, DEADFRONT, command, medians, report
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPdfWriter, QPen, QPolygonF

from deadfront.board.plane import CORNERS
from deadfront.draw.application import ensure_application

SHAPES = 1500
REFERENCE_FILES = 20


def bare_page(path):
    """Filled and outlined hexagons, in a file of their own."""
    hexagon = QPolygonF([QPointF(x * 280, y * 280) for x, y in CORNERS])
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        painter.setPen(QPen(QColor("black"), 8))
        for index in range(SHAPES):
            painter.setBrush(QColor.fromHsv(index % 360, 120, 220))
            painter.drawPolygon(hexagon.translated(200 + index % 30 * 300, 200 + index // 30 * 260))


def main(folder):
    ensure_application()
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "sheets")
        export, bare = medians(
            command(*DEADFRONT, "export", folder, "-o", out, "--format", "pdf", "--paper", "a4"),
            lambda: [bare_page(Path(scratch, "bare.pdf")) for _ in range(REFERENCE_FILES)],
            runs=3,
        )
        lengths = [len(pypdfium2.PdfDocument(path.read_bytes())) for path in out.glob("*.pdf")]
    page, reference = 1000 * export / sum(lengths), 1000 * bare / REFERENCE_FILES
    report(f"A bare QPdfWriter page of {SHAPES:,} shapes", reference, "ms")
    note = f"{len(lengths)} files, {sum(lengths)} pages, {export:.1f} s with start-up"
    report("Export a folder to PDF, a page", page, "ms", note=note)
    report("Export a folder to PDF, against the bare page", page / reference, "times", at_most=1.6)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else CORPUS)
