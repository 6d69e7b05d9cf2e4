import re
from pathlib import Path

from deadfront.board.layout import OVERLORD, STANDARD
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import Battle, BattleResult, Campaign
from deadfront.scenario.model import Text
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.printout import lay_out
from support import EVEN, build


def titled(title, board=STANDARD, **hexes):
    return build(board, texts={"en": Text(title)}, **hexes)


def campaign(*results):
    battles = tuple(Battle(Path(name), titled(name)) for name in ("Dusk", "Midnight", "Dawn"))
    return Campaign("The Long Night", "Nobody sleeps.", battles, results)


def test_contents_and_bookmarks_lead_to_each_scenario(printed):
    pdf = printed(
        [titled("Курск", G5="zombie"), titled("<Wide>", OVERLORD), titled("Last")],
        counters=True,
        estimate=EVEN,
    )
    outline = pdf.outline()
    assert [item[:2] for item in outline] == [
        (0, "Contents"),
        (0, "Курск"),
        (1, "Counters"),
        (0, "<Wide>"),
        (0, "Last"),
    ]
    for depth, title, index in outline[1:]:
        assert title in pdf.texts[index]
        assert depth or f"{title} 31 October 1944 {index + 1}" in pdf.texts[0]
    assert [pdf.pages[index].get_width() for _, _, index in outline] == [595, 595, 595, 842, 595]
    assert pdf.document.get_metadata_value("Title") == "Scenario booklet"
    assert "Allies win about" not in pdf.text


def test_long_contents_count_their_own_pages(printed):
    pdf = printed([titled(f"Battle {n}", G5="zombie") for n in range(32)], sheet=False, counters=True)
    starts = [index + 1 for depth, _, index in pdf.outline()[1:] if depth == 0]
    assert starts[0] == 3
    assert [int(number) for number in re.findall(r"1944 (\d+)", " ".join(pdf.texts[:2]))] == starts


def test_a_booklet_of_nothing_has_no_contents(qapp):
    assert lay_out([titled("A"), titled("B")], PrintOptions(sheet=False)).pages == []


def test_a_campaign_ends_with_its_score_sheet(printed):
    pdf = printed(campaign(BattleResult(Side.ALLIES, 5, 2), BattleResult(None, 3, 3)))
    assert "Nobody sleeps." in pdf.texts[0]
    assert pdf.outline()[-1] == (0, "Score sheet", len(pdf.pages) - 1)
    assert "1. Dusk Allies 5 2 6 2 2. Midnight Draw 3 3 4 3 3. Dawn – – Total – –" in pdf.texts[-1]
    assert "only a grenade affects the undead" in pdf.texts[-1]


def test_a_finished_campaign_is_totalled(printed):
    results = BattleResult(Side.ALLIES, 5, 2), BattleResult(Side.AXIS, 1, 5), BattleResult(Side.AXIS, 4, 5)
    assert "Total Allies 1, Axis 2 10 12" in printed(campaign(*results), sheet=False).texts[-1]
