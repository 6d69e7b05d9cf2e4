"""Makes the bundled typeface from Inter 3.19: `python tools/make_fonts.py FOLDER`, with fontTools installed.

Inter's tailed l and serifed I become its ordinary letters. Asked for as OpenType features instead, they would
be lost wherever a style sheet sets a font, and would have no character to copy from a PDF.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FAMILY = "Deadfront Sans"
FOLDER = Path(__file__).parents[1] / "editor" / "deadfront" / "draw" / "fonts"
PRIVATE_USE = range(0xE000, 0xF900)


def alternates(font: TTFont) -> dict[str, str]:
    table = font["GSUB"].table
    return {
        plain: alternate
        for record in table.FeatureList.FeatureRecord
        if record.FeatureTag in ("cv05", "cv08")
        for index in record.Feature.LookupListIndex
        for substitution in table.LookupList.Lookup[index].SubTable
        for plain, alternate in substitution.mapping.items()
    }


def make(source: Path, style: str) -> None:
    font = TTFont(source / f"Inter-{style}.otf", recalcTimestamp=False)
    swaps = alternates(font)
    for table in font["cmap"].tables:
        table.cmap = {code: swaps.get(glyph, glyph) for code, glyph in table.cmap.items()}
    # Without the features that substitute glyphs, every letter in a PDF can be searched for.
    options = subset.Options(layout_features=["kern", "mark", "mkmk"], name_IDs=["*"], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if code not in PRIVATE_USE])
    subsetter.subset(font)
    name = f"{FAMILY.replace(' ', '')}-{style}"
    for number, text in {1: FAMILY, 3: name, 4: f"{FAMILY} {style}", 6: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    outlines = font["CFF "].cff
    outlines.fontNames[0], outlines[0].FamilyName, outlines[0].FullName = name, FAMILY, f"{FAMILY} {style}"
    font.save(FOLDER / f"{name}.otf")


if __name__ == "__main__":
    for style in ("Regular", "Bold", "Italic"):
        make(Path(sys.argv[1]), style)
