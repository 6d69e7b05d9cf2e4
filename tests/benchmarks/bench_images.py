"""Exporting a folder to PNG, against Tiled's tmxrasterizer drawing a board of the same size and art."""

import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from measure import CORPUS, DEADFRONT, command, medians, report
from PySide6.QtGui import QImage, QPainter

from deadfront.board.hexes import Hex
from deadfront.draw.application import ensure_application
from deadfront.draw.images import DEFAULT_WIDTH
from deadfront.draw.previews import paint_cell
from deadfront.formats.files import load, scenario_files

TILE_WIDTH, TILE_HEIGHT = 190, 220  # thirteen and a half of them make 2,565 pixels


def tiled_map(scenario, folder):
    """A standard board as Tiled would hold it: one layer, with a picture for each different hex."""
    cells = [scenario.at(Hex(row, 2 * col + row % 2)) for row in range(9) for col in range(13)]
    kinds = list(dict.fromkeys(cells))
    tiles = QImage(TILE_WIDTH * len(kinds), TILE_HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    tiles.fill(0)
    with QPainter(tiles) as painter:
        painter.scale(TILE_WIDTH, TILE_WIDTH)
        painter.translate(0.5, TILE_HEIGHT / TILE_WIDTH / 2)
        for cell in kinds:
            paint_cell(painter, cell, face=scenario.face)
            painter.translate(1, 0)
    tiles.save(str(folder / "tiles.png"))
    size = f'tilewidth="{TILE_WIDTH}" tileheight="{TILE_HEIGHT}"'
    path = folder / "board.tmx"
    path.write_text(
        f'<map version="1.8" orientation="hexagonal" width="13" height="9" {size}'
        f' hexsidelength="{TILE_HEIGHT // 2}" staggeraxis="y" staggerindex="odd">'
        f'<tileset firstgid="1" name="tiles" {size}><image source="tiles.png"/></tileset>'
        f'<layer name="board" width="13" height="9"><data encoding="csv">'
        f"{','.join(str(kinds.index(cell) + 1) for cell in cells)}</data></layer></map>"
    )
    return path


def main(folder):
    if not shutil.which("tmxrasterizer"):
        sys.exit("This benchmark needs tmxrasterizer, which comes with Tiled.")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    ensure_application()
    paths = scenario_files(folder)
    sample = next(each for each in map(load, paths) if each.board.size == "standard")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        export = partial(command, *DEADFRONT, "export", folder, "-o", scratch / "out", "--format")
        tiled = command("tmxrasterizer", tiled_map(sample, scratch), scratch / "tiled.png")
        png, svg, reference = medians(export("png"), export("svg"), tiled, runs=3)
    report("tmxrasterizer, a board", 1000 * reference, "ms")
    note = f"{len(paths)} files, {png:.1f} s with start-up"
    report(
        f"Export a folder to PNG {DEFAULT_WIDTH} px wide, a board", 1000 * png / len(paths), "ms", note=note
    )
    report(
        "Export a folder to PNG, against tmxrasterizer", png / len(paths) / reference, "times", at_most=0.32
    )
    report("Export a folder to SVG, a board", 1000 * svg / len(paths), "ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else CORPUS)
