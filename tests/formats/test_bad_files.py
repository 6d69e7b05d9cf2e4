"""Files as people really have them: read as the clean one, or refused with the cause and the place."""

import json
import os
import time
from contextlib import nullcontext
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale

from deadfront.formats.dates import parse_date
from deadfront.formats.errors import FileError
from deadfront.formats.files import decode, encode, load, save, scenario_files
from deadfront.formats.outputs import output_paths
from deadfront.scenario.model import Text
from support import at, build

SCENARIO = build(G5="river:2 bridge:3 german-infantry controller", f4="zombie", texts={"en": Text("Łódź")})
CLEAN = {name: encode(SCENARIO, name).decode() for name in ("z44", "m44")}
CLEAN["m44"] = json.dumps(json.loads(CLEAN["m44"]))


def changed(file_format, old, new):
    assert old in CLEAN[file_format]
    return CLEAN[file_format].replace(old, new, 1).encode()


@pytest.mark.parametrize("file_format", CLEAN)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_marks_and_windows_line_ends(file_format, encoding):
    text = json.dumps(json.loads(CLEAN[file_format]), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    assert decode(text.encode(encoding)) == SCENARIO


@pytest.mark.parametrize(
    "change",
    [
        ("z44", '"G5"', '"g5"'),
        ("z44", '"f4"', '"F4"'),
        ("z44", '"german-infantry"', '"German Infantry"'),
        ("z44", '"terrain": {"piece": "river"', '"Terrain": {"piece": "RIVER"'),
        ("z44", '"orientation": 2', '"orientation": "2"'),
        ("z44", '"version": 1', '"version": "1"'),
        ("z44", '"role": "zombie"', '"role": "Zombie", "badge": null, "experienced": "false"'),
        ("z44", '"hexes": {', '"waivers": null, "hexes": {"A1": null, "B1": {"unit": null},'),
        ("z44", "1944-10-31", "31 October 1944"),
        ("z44", '"en"', '"EN"'),
        ("m44", '"en"', '"EN"'),
        ("m44", '"STANDARD"', '"Standard"'),
        ("m44", '"infger"', '"InfGer"'),
        ("m44", '"terrain"', '"Terrain"'),
        ("m44", '"date_begin"', '"DATE_BEGIN"'),
        ("m44", '"row": 4', '"row": " 4"'),
        ("m44", '"zombie"', '"ZOMBIE", "nbr_units": null, "badge": ""'),
        ("m44", '"1944-10-31"', '"10/31/1944", "date_end": "0000-00-00"'),
        ("m44", '"side_player1"', '"country_player1": null, "starting": "", "side_player1"'),
    ],
    ids=str,
)
def test_harmless_slip(change):
    assert decode(changed(*change)) == SCENARIO


def test_the_blitz_option_is_the_switch_in_our_format_too():
    scenario = decode(changed("z44", '"hexes"', '"options": {"blitz_rules": true}, "hexes"'))
    assert (scenario.house_rules, scenario.options) == ({"blitz"}, {})


def test_one_word_may_stand_for_a_list_and_null_for_a_blank_line():
    typed = '"A1": {"markers": "Minefield", "labels": ["Caen", ["x", null]]}, "G5"'
    cell = decode(changed("z44", '"G5"', typed)).at(at("A1"))
    assert [marker.piece for marker in cell.markers] == ["minefield"]
    assert [label.lines for label in cell.labels] == [("Caen",), ("x", "")]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", ["empty"]),
        (b"[]", ["not a scenario"]),
        (b'{"name": "x"}', ["not a scenario"]),
        (b"\x89PNG\r\n", ["a picture"]),
        (b'{"name": "\xe9"}', ["not UTF-8"]),
        (b"hello", ["line 1, column 1", "not valid JSON"]),
        (b" " * 2_000_001, ["limit of 2 MB"]),
        (json.dumps({"hexes": [0] * 30_000}).encode(), ["limit of 30,000 values"]),
        (b"[" * 100_000, ["nested"]),
        (CLEAN["z44"][:30].encode(), ["line 2", "truncated"]),
        (changed("z44", '"version": 1', '"version": 1, "m44": ' + '{"a":' * 40 + "1" + "}" * 40), ["nested"]),
        (changed("z44", '"zombie"', '"zombie",'), ["line 17", "trailing comma"]),
        (changed("z44", '"zombie"', '"zombie", "role": "dogs"'), ["hexes.f4.unit", '"role" is given twice']),
        (changed("z44", '"f4"', '"g5"'), ["G5 is given twice"]),
        (changed("z44", '"hexes"', '"waivers": {"force-size": " "}, "hexes"'), ["expected a reason"]),
        (changed("z44", '"f4"', '"Q4"'), ["Q4", "not a hex of the Standard board"]),
        (changed("z44", '"river"', '"rivver"'), ["hexes.G5.terrain", 'did you mean "river"']),
        (changed("z44", '"structure"', '"strucure"'), ["hexes.G5", 'did you mean "structure"']),
        (changed("z44", '"zombie"', '"zombie", "figures": 7'), ["hexes.f4", "from 1 to 6"]),
        (changed("z44", '"version": 1', '"version": 2, "new": 1'), ["version 2", "later Deadfront"]),
        (changed("z44", '"version": 1', '"version": 1, "waivers": {"force-sise": "x"}'), ['"force-size"']),
        (changed("z44", "1944-10-31", "05/06/1944"), ["battle.start", "1944-05-06 or 1944-06-05"]),
        (changed("z44", "1944-10-31", "1944-02-30"), ["battle.start", "not a date"]),
        (changed("z44", "Łódź", "x" * 600), ["text.en.title", "limit of 500"]),
        (changed("z44", "Łódź", "\\ud800"), ["half a character"]),
        (changed("z44", '"cards": 5', '"cards": NaN'), ["NaN"]),
        (changed("m44", '"zombie"', '"zombi"'), ["hex f4", "hexagons[1]", 'did you mean "zombie"']),
        (changed("m44", '"zombie"', '"zombie", "nbr_units": "7"'), ["on f4", "from 1 to 6"]),
        (changed("m44", '"row": 4', '"row": 40'), ["hexagons[0]", "row 40, col 12"]),
        (changed("m44", '"col": 12', '"col": 13'), ["hexagons[0]", "sum is even"]),
        (changed("m44", '"row": 5, "col": 11', '"row": 4, "col": 12'), ["hex G5", "listed twice"]),
        (changed("m44", '"ALLIES"', '"AXIS"'), ["side_player2", "both players"]),
        (changed("m44", '"cards_player1": 5', '"cards_player1": "five"'), ["cards_player1", "a number"]),
        (changed("m44", '"face"', '"fase"'), ['"face" is missing', '"fase"']),
        (changed("m44", '"version": 1', '"version": 9'), ["version 9"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_fault_is_named_and_placed(data, words, tmp_path):
    path = tmp_path / "bad.z44"
    path.write_bytes(data)
    with pytest.raises(FileError) as error:
        load(path)
    assert [word for word in [str(path), *words] if word not in str(error.value)] == []


@pytest.mark.parametrize(
    "text",
    [
        "1944-6-25",
        "1944/06/25",
        "25.06.1944",
        "June 25th, 1944",
        "25 Jun 1944",
        "19440625",
        "1944-06-25T00:00:00",
        "25 juin 1944",
        "le dimanche 25 Juin 1944",
        "Sunday, the 25th of June 1944",
        "25. Juni 1944",
        "25 de junio de 1944",
        "25 czerwca 1944 r.",
        "25. června 1944",
        "25 VI 1944",
    ],
)
def test_dates(text):
    assert parse_date(text) == date(1944, 6, 25)


@pytest.mark.parametrize("language", ["en", "fr", "de", "nl", "es", "pt", "it", "pl", "cs"])
def test_every_month_is_read_in_full_or_cut_short(language):
    locale = QLocale(language)
    for month in range(1, 13):
        names = {locale.monthName(month), locale.standaloneMonthName(month)}
        names.add(locale.monthName(month, QLocale.FormatType.ShortFormat))
        assert {parse_date(f"1 {name} 1944") for name in names} == {date(1944, month, 1)}


@pytest.mark.parametrize("text", ["1944", "June 1944", "25/06/44", "soon"])
def test_part_of_a_date_is_not_one(text):
    with pytest.raises(ValueError, match="YYYY-MM-DD"):
        parse_date(text)


def test_a_folder_yields_scenarios_under_any_usual_name(tmp_path):
    (tmp_path / "deeper").mkdir()
    for name in ("a.M44", "b.json", "deeper/Łódź Курск.z44", ".hidden.m44"):
        (tmp_path / name).write_text(CLEAN["m44"])
    (tmp_path / "other.json").write_text("{}")
    found = scenario_files(tmp_path)
    assert [path.name for path in found] == ["a.M44", "b.json", "Łódź Курск.z44"]
    assert all(load(path) == SCENARIO for path in found)
    save(SCENARIO, found[1])
    assert "game_info" in json.loads(found[1].read_bytes())


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = tmp_path / "a.z44"
    save(SCENARIO, path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space left"):
        save(build(), path)
    assert (load(path), list(tmp_path.iterdir())) == (SCENARIO, [path])


@pytest.mark.parametrize(("refusals", "saved"), [(3, True), (99, False)])
def test_a_save_waits_briefly_for_a_file_that_a_scanner_holds(tmp_path, monkeypatch, refusals, saved):
    path, pauses, move = tmp_path / "a.z44", [], Path.replace
    save(SCENARIO, path)

    def held(source, target):
        if len(pauses) < refusals:
            raise PermissionError(13, "Access is denied")
        move(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", pauses.append)
    with nullcontext() if saved else pytest.raises(FileError, match="Access is denied"):
        save(build(), path)
    assert (load(path), list(tmp_path.iterdir())) == (build() if saved else SCENARIO, [path])
    assert sum(pauses) < 3


def test_what_could_not_be_opened_again_is_not_saved(tmp_path):
    with pytest.raises(FileError, match="not saved"):
        save(build(texts={"en": Text("x" * 600)}), tmp_path / "a.z44")
    assert list(tmp_path.iterdir()) == []


def test_no_output_is_shared_or_lands_on_another_input(tmp_path):
    inputs = [tmp_path / name for name in ("a.m44", "a.z44", "x/A.m44", "a-2.m44")]
    names = [path.name for path in output_paths(inputs, tmp_path, "z44").values()]
    assert names == ["a-3.z44", "a.z44", "A-4.z44", "a-2.z44"]
