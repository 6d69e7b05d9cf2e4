from deadfront.wording import counted


def test_a_count_takes_its_plural_and_groups_its_thousands():
    assert [counted(number, "file") for number in (0, 1, 1200)] == ["0 files", "1 file", "1,200 files"]
    assert counted(2, "hex", "hexes") == "2 hexes"
