import os
import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pypdfium2
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor, QPalette

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, STANDARD
from deadfront.formats.errors import FileError
from deadfront.formats.files import load, save
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Layer
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile, Unit
from deadfront.scenario.model import MAX_LINE, Scenario, Text
from deadfront.scenario.prose.printing import for_print
from deadfront.sheets.content.story import story
from deadfront.sheets.options import Paper, PrintOptions, local_paper
from deadfront.sheets.pdf import write_pdf, writing_pdf
from deadfront.sheets.printout import lay_out
from support import EVEN, at, build, each_corpus_file

HAUNTED = {"G9": "german-infantry controller", "G7": "zombie", "H7": "zombie", "C1": "forest us-armor"}


def told(board=STANDARD, **text):
    return build(board, **HAUNTED, texts={"en": Text(**text)})


def numbered_words(count):
    return "\n\n".join(
        " ".join(f"w{n}x" for n in range(start, min(start + 70, count))) for start in range(0, count, 70)
    )


def word_boxes(page):
    text = page.get_textpage()
    for word in re.finditer(r"w\d+x", text.get_text_range()):
        lefts, bottoms, rights, tops = zip(*map(text.get_charbox, range(*word.span())), strict=True)
        yield min(lefts), min(bottoms), max(rights), max(tops)


def test_the_sheet_has_all_its_parts(printed):
    scenario = told(title="Night Shift", subtitle="Ardennes", history="It was cold.", rules="No fires.")
    scenario = replace(
        scenario, first="axis", based_on="Based on “Day Shift”.", waivers={"force-size": "A big night."}
    )
    pdf = printed(scenario, estimate=EVEN)
    for part in (
        *("Night Shift", "Ardennes", "31 October 1944", "It was cold.", "Based on “Day Shift”.", "No fires."),
        *(
            "×1 Forest",
            "5 command cards. You move first.",
            "Controller (G9)",
            "Zombies (G7, H7)",
        ),
        *("sets aside the rule", "A big night.", "Allies win about 50%", "own error"),
        *(
            "Living figures: 4 infantry.",
            "Have 12 figures ready",
            "1 × US armor",
            "Fits 1 base box.",
            "The Undead in the",
            "our own rulings",
        ),
    ):
        assert part in pdf.text
    assert pdf.document.get_metadata_value("Title") == "Night Shift"
    assert all(re.search(rf"\b{name}\b", pdf.texts[0]) for name in STANDARD.names(STANDARD.hexes))


def test_the_aid_holds_only_what_is_in_play(printed):
    text = printed(told()).text
    assert [
        word for word in ("Controllers", "Forest.", "dog packs", "Battle Back", "Hedgerow") if word in text
    ] == ["Controllers", "Forest."]
    assert "undead" not in printed(build(C1="us-armor")).text


def test_it_is_all_vector(printed):
    pdf = printed(told(), counters=True)
    kinds = {each.type for page in pdf.pages for each in page.get_objects()}
    assert kinds == {pypdfium2.raw.FPDF_PAGEOBJ_PATH, pypdfium2.raw.FPDF_PAGEOBJ_TEXT}


@pytest.mark.parametrize(
    ("board", "paper", "size"),
    [
        (STANDARD, Paper.A4, (595, 842)),
        (BREAKTHROUGH, Paper.LETTER, (612, 792)),
        (OVERLORD, Paper.A4, (842, 595)),
    ],
)
def test_the_page_suits_board_and_paper(printed, board, paper, size):
    pdf = printed(told(board), paper)
    assert {page.get_size() for page in pdf.pages} == {size}
    assert "SET-UP ORDER" in pdf.texts[0]


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_paper_goes_by_locale(locale, paper):
    assert local_paper(QLocale(locale)) == paper


@pytest.mark.parametrize("paper", Paper)
def test_a_long_history_loses_and_overlaps_nothing(printed, paper):
    pdf = printed(told(OVERLORD, history=numbered_words(1500)), paper)
    assert re.findall(r"w\d+x", pdf.text) == numbered_words(1500).split()
    for page in pdf.pages:
        boxes, (width, height) = list(word_boxes(page)), page.get_size()
        assert all(
            left > 30 and right < width - 30 and bottom > 40 and top < height - 30
            for left, bottom, right, top in boxes
        )
        assert not any(
            a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(boxes, 2)
        )


def test_a_story_that_nearly_fits_is_made_to(printed):
    def on_first_page(words):
        return len(re.findall(r"w\d+x", printed(told(history=numbered_words(words))).texts[0]))

    capacity = on_first_page(1000)
    assert on_first_page(capacity) == capacity
    assert "CONDITIONS OF VICTORY" in printed(told(history=numbered_words(capacity - 100))).texts[0]


@pytest.mark.parametrize(
    "words",
    [
        "L'œuvre à Sainte-Mère-Église, ça effraie difficilement",
        "Zażółć gęślą jaźń pod Łodzią",
        "Η μάχη της Κρήτης, Δέλτα και Ωμέγα",
        "Сражение под Курском, ещё бой",
        '<b>Hill 400</b> & "more"',
        "(a) [b] 3-2-1 12:30 a->b 50% \\ #1",
    ],
)
def test_text_appears_as_typed_and_can_be_searched(printed, words):
    pdf = printed(told(title=words, history=words, subtitle=words))
    assert pdf.texts[0].count(words) == 4  # the footer too
    assert pdf.document.get_metadata_value("Title") == words


def test_every_letter_and_space_reads_back(printed):
    blocks = (
        range(0x21, 0x7F),
        range(0xC0, 0x149),
        range(0x14A, 0x17F),  # not U+0149, an obsolete letter that only a system font would have
        range(0x3A3, 0x3CF),
        range(0x391, 0x3A2),
        range(0x400, 0x460),
    )
    letters = [f"<{chr(code)}>" for block in blocks for code in block]
    pdf = printed(told(history=" ".join(letters)))
    assert [letter for letter in letters if letter not in pdf.text] == []
    assert "\t" not in pdf.pages[0].get_textpage().get_text_range()


def test_the_chosen_language_is_printed(printed):
    texts = {"en": Text("Bridge", history="Cold.", rules="No fires."), "fr": Text("Pont", history="Froid.")}
    text = printed(build(texts=texts), language="fr").text
    assert all(part in text for part in ("Pont", "Froid.", "31 octobre 1944", "No fires."))
    assert "Cold." not in text


def test_the_ink_saver_saves_ink(printed):
    def ink(**options):
        return 255 - printed(told(), **options).pages[0].render(0.3, grayscale=True).to_numpy().mean()

    assert ink(ink_saver=True) < ink() / 2


def test_pages_ignore_a_dark_theme(qapp):
    def first_page():
        return lay_out([told()], PrintOptions()).pages[0].image(1)

    light, usual = first_page(), qapp.palette()
    qapp.setPalette(QPalette(QColor("black")))
    try:
        assert first_page() == light
    finally:
        qapp.setPalette(usual)


def test_pages_ignore_the_display_scale(tmp_path):
    save(told(title="Night Shift", history=numbered_words(90)), tmp_path / "in.z44")
    pages = set()
    for scale in ("1", "1.25", "2"):
        out = tmp_path / f"{scale}.pdf"
        command = [sys.executable, "-m", "deadfront", "export", tmp_path / "in.z44", "-o", out]
        subprocess.run(command, check=True, env={**os.environ, "QT_SCALE_FACTOR": scale}, capture_output=True)
        document = pypdfium2.PdfDocument(out.read_bytes())
        pages.add(tuple(bytes(page.render(1).buffer) for page in document))
        document.close()
    assert len(pages) == 1


def test_every_piece_is_listed_even_all_at_once(printed):
    pieces = [piece for piece in PIECES.values() if piece.layer is not Layer.BADGE]
    scenario = build(OVERLORD)
    for place, piece in zip(OVERLORD.hexes, pieces, strict=False):
        scenario = edits.place_piece(scenario, place, piece.id)
    text = re.sub(r"\W", "", printed(scenario).text)
    assert [piece.name for piece in pieces if re.sub(r"\W", "", piece.name) not in text] == []


def test_odd_scenarios_print(printed):
    assert "Untitled" in printed(Scenario()).text
    unknown = edits.update_cell(told(), at("A1"), terrain=Tile("m44:swamp"), unit=Unit("m44:camel"))
    assert "1 × camel" in printed(unknown).text
    assert (
        printed(told(title="W" * MAX_LINE, subtitle="x\0\t" * 150, history="y" * 5000)).text.count("y")
        >= 5000
    )


def test_an_unfinished_or_empty_export_leaves_the_old_file(qapp, tmp_path):
    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")
    writing = writing_pdf([told()], path, PrintOptions())
    next(writing)
    writing.close()
    with pytest.raises(FileError, match="no pages"):
        write_pdf([told()], path, PrintOptions(sheet=False))
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@each_corpus_file
def test_published_scenarios_print_whole(printed, path):
    scenario = load(path)
    pdf = printed(scenario, Paper.LETTER)
    assert len(pdf.pages) <= 3
    text, words = story(scenario, None), set(re.findall(r"\w+", pdf.text))
    assert (
        set(
            re.findall(
                r"\w+", f"{text.title} {text.history} {text.rules} {for_print(scenario, text.victory).prose}"
            )
        )
        <= words
    )
