import pytest

from deadfront.scenario import edits
from support import at, build

LONG = "Two heavy tanks land at l8 or I9 on turn 3. " + "They may not battle when they arrive. " * 2 + "Ever."


@pytest.mark.parametrize("part", ["life_size", "table_plan"])
def test_each_map_comes_with_its_notes(printed, part):
    scenario = edits.set_label(build(house_rules=frozenset(["halloween"])), at("G5"), f"\uf0b7\t{LONG}")
    assert f"1 G5: • {LONG}" in printed(scenario, sheet=False, **{part: True}).text
