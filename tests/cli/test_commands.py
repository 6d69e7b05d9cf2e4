import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pypdfium2
import pytest

from deadfront.cli import main
from deadfront.cli.qt_libraries import advice
from deadfront.formats.files import load, save
from deadfront.rules.checker import RULES
from deadfront.scenario.model import Army, Text
from support import build

SIDES = {"G7": "german-infantry", "G1": "us-infantry", "allies": Army(medals=1), "axis": Army(medals=1)}
PLAIN = build(**SIDES, texts={"en": Text("Plain")})
BROKEN = build(**SIDES | {"G7": "german-infantry controller"}, H7="zombie", J7="zombie")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    save(PLAIN, Path("in/plain.m44"))
    save(BROKEN, Path("in/broken.z44"))


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_check_exit_codes(run):
    save(build(**SIDES, A1="bridge"), Path("warned.z44"))
    lines = ["in/plain.m44", "in", "warned.z44", "warned.z44 --strict", "missing.z44 in", ""]
    assert [run(f"check {line}").exit_code for line in lines] == [0, 1, 0, 1, 2, 2]


def test_check_json_goes_on_past_a_bad_file(run):
    Path("in/bad.m44").write_text("{")
    result = run("check in --json")
    files = {Path(each["path"]).name: each["findings"] for each in json.loads(result.stdout)["files"]}
    first = files["broken.z44"][0]
    assert (first["rule"], first["severity"], first["hexes"]) == ("controller-zombies", "error", ["J7", "G7"])
    assert (files["plain.m44"], files["bad.m44"][0]["severity"], result.exit_code) == ([], "error", 2)


def test_fix_saves_only_what_it_mends(run):
    Path("in/plain.m44").write_bytes(untidy := Path("in/plain.m44").read_bytes() + b"\n\n")
    assert run("check in --fix").exit_code == 0
    assert (run("check in").exit_code, Path("in/plain.m44").read_bytes()) == (0, untidy)


def test_a_campaign_is_checked_battle_by_battle(run):
    battles = ["in/plain.m44", "in/broken.z44"]
    Path("war.c44").write_text(json.dumps({"format": "deadfront-campaign", "version": 1, "battles": battles}))
    result = run("check war.c44")
    assert (result.exit_code, "Checked 2 scenarios" in result.output) == (1, True)


def test_convert_replaces_a_scenario_only_by_force(run):
    save(PLAIN, Path("out.z44"))
    refused = run("convert in/plain.m44 -o out.z44")
    assert (refused.exit_code, "--force" in refused.output, load(Path("out.z44"))) == (2, True, PLAIN)
    assert run("convert in/plain.m44 -o out.z44 --force").exit_code == 0
    assert len(load(Path("out.z44")).with_role("zombie")) == 2


def test_convert_goes_on_past_a_refusal_and_names_the_way_out(run):
    save(build(**SIDES, start=date(1940, 5, 10)), Path("in/early.z44"))
    save(build(G7="hill-cave japanese-infantry"), Path("in/cave.z44"))
    result = run("convert in -o out --format m44")
    assert (result.exit_code, names("out")) == (1, ["broken.m44", "plain.m44"])
    assert "--date" in result.output
    assert "--caves" in result.output
    assert run("convert in -o out --format m44 --force --date 1944-10-31 --caves").exit_code == 0


def test_convert_can_balance(run):
    result = run("convert in/plain.m44 -o out.z44 --balance")
    assert (result.exit_code, "Playtested" in result.output) == (0, True)
    assert "--balance" not in result.output and "--balance" in run("convert in/plain.m44 -o 2.z44").output
    assert len(load(Path("out.z44")).with_role("zombie")) == 2


def test_an_output_folder_inside_the_input_is_not_read_back(run):
    assert [run("convert in -o in/out --force").exit_code for _ in range(2)] == [0, 0]
    assert names("in/out") == ["broken.z44", "plain.z44"]


@pytest.mark.parametrize("file_format", ["pdf", "png", "svg", "z44", "m44"])
def test_export_fills_a_folder(run, file_format):
    save(PLAIN, Path("in/plain.z44"))
    assert run(f"export in -o out --format {file_format}").exit_code == 0
    assert names("out") == [f"{stem}.{file_format}" for stem in ("broken", "plain-2", "plain")]


def test_a_big_folder_is_exported_whole_but_for_its_bad_file(run):
    for number in range(16):
        save(PLAIN, Path(f"in/{number}.z44"))
    Path("in/5.z44").write_text("{")
    result = run("export in -o out --format png --width 400")
    assert (result.exit_code, "5.z44: line 1" in result.output, len(names("out"))) == (2, True, 17)


def test_export_changes_no_content(run):
    run("export in/broken.z44 -o broken.m44")
    assert load(Path("broken.m44")) == BROKEN


def test_several_scenarios_to_one_pdf_make_a_booklet(run):
    assert run("export in -o book.pdf --paper letter").exit_code == 0
    with pypdfium2.PdfDocument("book.pdf") as book:
        assert len(list(book.get_toc())) >= 2
        assert sorted(book[0].get_size()) == [612, 792]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("export in -o one.png", "do not fit"),
        ("export in -o out", "--format"),
        ("export in -o a.pdf --format png", "Drop one"),
        ("export in/plain.m44 -o a.png --width 9999999", "--width"),
        ("export in/plain.m44 -o a.pdf --hex-mm 0", "--hex-mm"),
        ("export in/plain.m44 -o in/plain.m44/a.pdf", "folder"),
        ("convert in -o out --date 1941-01-01", "1943"),
        ("convert in -o out --date 5/6/1944", "ambiguous"),
        ("rules gas-sector", "gas-sectors"),
        ("chek in", '"check"'),
    ],
)
def test_wrong_usage(run, line, words):
    result = run(line)
    assert (result.exit_code, words in result.output) == (2, True)


@pytest.mark.parametrize("width", [-5, 0, 99, 10_001, 10**12])
def test_an_absurd_width_is_refused_and_the_old_file_kept(run, width):
    Path("map.png").write_bytes(b"old")
    result = run(f"export in/plain.m44 -o map.png --width {width}")
    assert (result.exit_code, "from 100 to 10000" in result.output.replace(",", "")) == (2, True)
    assert Path("map.png").read_bytes() == b"old"


def test_rules(run):
    assert [line.split()[0] for line in run("rules").output.splitlines()] == list(RULES)
    assert "section line" in " ".join(run("rules gas-sectors").output.split())


def test_text_from_a_file_cannot_steer_the_terminal(run):
    save(build(**SIDES, A1="zombie", waivers={"controller-zombies": "\x1b]0;x\x07"}), Path("a.z44"))
    assert "Reason: ?]0;x?" in run("check a.z44").output


def test_commands_need_no_display_and_no_utf8_console():
    save(PLAIN, Path("Łódź.z44"))
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")}
    words = [sys.executable, "-m", "deadfront", "export", "Łódź.z44", "-o", "a.png"]
    done = subprocess.run(words, env=bare | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert (done.returncode, done.stderr, Path("a.png").read_bytes()[1:4]) == (0, b"", b"PNG")


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-shape.so.0", "libxcb-shape0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_by_its_package(library, package):
    assert f"apt install {package}\n" in advice(f"{library}: cannot open shared object file: No such file")


@pytest.mark.parametrize(("word", "opened"), [("maps", True), ("rules", False), ("rulez", False)])
def test_a_folders_bare_name_opens_the_editor_unless_it_is_a_commands(monkeypatch, word, opened):
    for name in ("maps", "rules"):
        Path(name).mkdir()
    given = []
    monkeypatch.setattr(main, "_edit", given.extend)
    monkeypatch.setattr(sys, "argv", ["deadfront", word])
    with pytest.raises(SystemExit):
        main.main()
    assert given == [Path(word)] * opened
