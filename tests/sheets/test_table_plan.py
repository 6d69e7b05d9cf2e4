from deadfront.scenario import edits
from support import at, build

NIGHT = edits.update_unit(
    build(
        A1="british-infantry terntadust",
        G5="german-infantry wulfen",
        M9="german-infantry vamphyr",
        house_rules=frozenset({"halloween"}),
    ),
    at("G5"),
    experienced=True,
)


def test_the_plan_is_in_inches_with_its_roster(printed):
    text = printed(NIGHT, sheet=False, table_plan=True).text
    assert '78" × 48"' in text
    assert 'A1 3", 3" 1 hex (9") 20' in text
    assert 'G5 39", 24" 2 hexes (12") 80' in text
    assert 'M9 75", 45" 2 hexes (12") 30' in text
    assert "Total (Allies 20, Axis 110) 130" in text


def test_the_sheet_totals_the_points_and_gives_both_measures(printed):
    text = printed(NIGHT).text
    assert "130 points in all: Allies 20, Axis 110." in text
    assert '1 hex (9")' in text
