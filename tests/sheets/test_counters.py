from deadfront.sheets.content.inventory import undead_figures
from support import build


def figures(**hexes):
    return {
        (each.figure.role, each.figure.kind.nation): each.number for each in undead_figures(build(**hexes))
    }


def test_there_are_figures_for_all_that_may_grow_or_rise():
    assert figures(A1="zombie", B1="zombie") == {("zombie", "DE"): 12}
    assert figures(A1="dogs") == {("dogs", "RU"): 3, ("stray", "DE"): 6}
    assert figures(A1="japanese-infantry gas") == {("stray", "JP"): 6}


def test_the_page_has_a_counter_for_each_figure_and_role(printed):
    scenario = build(A1="zombie", B1="german-infantry controller", C1="german-infantry controller")
    (text,) = printed(scenario, sheet=False, counters=True).texts
    assert (text.count("Zombie"), text.count("Controller")) == (6, 2)


def test_halloween_brings_the_risen(printed):
    assert (
        printed(build(house_rules=frozenset({"halloween"})), sheet=False, counters=True).text.count("Risen")
        == 30
    )


def test_a_plain_scenario_gets_no_extra_pages(printed):
    assert printed(build(), counters=True, table_plan=True).texts == printed(build()).texts
