"""What the commands make of folders, links, wildcards and campaigns."""

import errno
import json
import os
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pypdfium2
import pytest

from deadfront.cli import main
from deadfront.cli.batch import Batch
from deadfront.formats.files import load, save
from deadfront.scenario.model import Army, Text
from support import at, build


def titled(title):
    sides = {"allies": Army(medals=1), "axis": Army(medals=1)}
    return build(G7="german-infantry", G1="us-armor", **sides, texts={"en": Text(title)})


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("in", "elsewhere"):
        Path(name).mkdir()
    for name in ("in/dusk.z44", "in/dawn.z44", "elsewhere/noon.m44"):
        save(titled(Path(name).stem.title()), Path(name))
    campaign = {
        "format": "deadfront-campaign",
        "version": 1,
        "title": "The Long Night",
        "introduction": "Nobody sleeps.",
        "battles": ["in/dusk.z44", "in/dawn.z44"],
        "results": [{"winner": "axis", "allies": 0, "axis": 1}],
        "roll": [{"roller": "axis", "face": "armor", "target": "G1"}] * 2,
    }
    Path("war.c44").write_text(json.dumps(campaign))


def checked(result):
    return sorted(Path(each["path"]).name for each in json.loads(result.stdout)["files"])


def test_linked_folders_are_followed_once(run, link):
    link("in/one", "../elsewhere")
    link("in/two", "../elsewhere")
    link("elsewhere/back", "../in")
    result = run("check in --json")
    assert (result.exit_code, checked(result)) == (0, ["dawn.z44", "dusk.z44", "noon.m44"])


@pytest.mark.parametrize("line", ["check in", "convert in -o out", "export in -o out --format m44"])
@pytest.mark.parametrize(("name", "target"), [("loop.z44", "loop.z44"), ("loop", "loop"), ("usb", "gone")])
def test_a_link_that_leads_nowhere_is_named(run, link, line, name, target):
    link(f"in/{name}", target)
    result = run(line)
    assert (result.exit_code, f"{name}: cannot be read" in result.output) == (2, True)
    assert "2 scenarios" in result.output or len(list(Path("out").iterdir())) == 2


def test_a_folder_that_cannot_be_listed_is_named(run, monkeypatch):
    Path("in/private").mkdir()
    listing = Path.iterdir

    def refusing(path):
        if path.name == "private":
            raise PermissionError(errno.EACCES, "Permission denied")
        return listing(path)

    monkeypatch.setattr(Path, "iterdir", refusing)
    result = run("check in --json")
    assert (result.exit_code, checked(result)) == (2, ["dawn.z44", "dusk.z44", "private"])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig"])
def test_a_json_file_in_a_folder_is_read_or_named_in_any_unicode(run, encoding):
    text = Path("elsewhere/noon.m44").read_text(encoding="utf-8")
    Path("in/whole.json").write_text(text, encoding=encoding)
    assert "Checked 3 scenarios" in run("check in").output
    Path("in/cut.json").write_text(text[:300], encoding=encoding)
    result = run("check in")
    assert (result.exit_code, "cut.json: line" in result.output) == (2, True)


@pytest.mark.parametrize(
    "line",
    [
        "convert in -o in --format z44",
        "convert in -o elsewhere/../in --format z44",
        "convert in/dusk.z44 -o in/dusk.z44",
        "convert war.c44 -o in",
        "export in/dusk.z44 -o in/./dusk.z44",
        "export in/dusk.z44 -o hard.png",
        "export war.c44 -o hard.pdf",
        "export war.c44 elsewhere -o hard.pdf",
    ],
)
@pytest.mark.parametrize("force", ["", " --force"])
def test_an_input_is_never_an_output(run, line, force):
    before = Path("in/dusk.z44").read_bytes()
    for name in ("hard.png", "hard.pdf"):
        os.link("in/dusk.z44", name)
    result = run(line + force)
    assert (result.exit_code, "is an original" in result.output, "--force" in result.output) == (
        2,
        True,
        False,
    )
    assert Path("in/dusk.z44").read_bytes() == before


def test_no_link_leads_an_output_onto_an_input(run, link):
    link("alias", "in")
    link("elsewhere/dusk.z44", "../in/dawn.z44")
    for out in ("alias", "elsewhere"):
        assert run(f"convert in -o {out} --force").exit_code == 2
        assert [load(Path(f"in/{name}.z44")).title for name in ("dusk", "dawn")] == ["Dusk", "Dawn"]


def test_other_letter_case_does_not_lead_an_output_onto_an_input(run):
    run("convert in/dusk.z44 -o in/DUSK.Z44 --force")
    assert load(Path("in/dusk.z44")).title == "Dusk"


def test_scenarios_in_the_folder_for_pictures_are_exported_too(run):
    shutil.move("elsewhere", "in/out")
    assert run("export in -o in/out --format svg").exit_code == 0
    assert Path("in/out/noon.svg").exists()


@pytest.mark.parametrize(
    "line", ["export in/dusk.z44 -o {}.z44", "export in -o {}.pdf", "convert in -o {}", "check {}.c44"]
)
def test_a_name_that_is_too_long_is_told(run, line):
    result = run(line.format("x" * 300))
    assert (result.exit_code, "xxx" in result.output, "cannot be" in result.output) == (2, True, True)
    assert not list(Path().glob(".deadfront*"))


def test_only_inputs_that_do_not_exist_are_wildcards(run, monkeypatch):
    save(titled("Two"), Path("Battle 2.z44"))
    assert run(["check", "Battle [v2].z44"]).exit_code == 2
    assert checked(run("check in/d*.z44 --json")) == ["dawn.z44", "dusk.z44"]
    monkeypatch.setattr(
        sys, "argv", ["deadfront", "export", "in/dusk.z44", "-o", "Battle [v2].z44", "--force"]
    )
    monkeypatch.setattr(main.signal, "signal", lambda *_: None)
    with pytest.raises(SystemExit):
        main.main()
    assert [load(Path(name)).title for name in ("Battle 2.z44", "Battle [v2].z44")] == ["Two", "Dusk"]
    assert checked(run(["check", "Battle [v2]*", "--json"])) == ["Battle [v2].z44"]


def test_the_editor_is_given_what_a_wildcard_matches(monkeypatch):
    given = []
    monkeypatch.setattr(main, "_edit", given.extend)
    monkeypatch.setattr(sys, "argv", ["deadfront", "in/*.z44", "~dead and gone/a.z44", "~/a.z44"])
    with pytest.raises(SystemExit):
        main.main()
    assert given == [
        *map(Path, ["in/dawn.z44", "in/dusk.z44", "~dead and gone/a.z44"]),
        Path.home() / "a.z44",
    ]


def test_another_kind_of_file_is_told_what_it_is(run):
    with zipfile.ZipFile("all.zip", "w") as archive, zipfile.ZipFile("notes.docx", "w") as document:
        archive.writestr("big.m44", b" " * 3_000_000)
        document.writestr("[Content_Types].xml", "")
    for name, mode in (("all.tgz", "w:gz"), ("all.tar", "w")):
        with tarfile.open(name, mode) as archive:
            archive.add("in")
    for suffix in ("pdf", "png", "svg"):
        run(f"export in/dusk.z44 -o a.{suffix}")
    Path("page.m44").write_text("\n<!DOCTYPE html><html></html>")
    Path("noise.z44").write_bytes(b"\x80\x01" * 99)
    shutil.copy("war.c44", "war.json")
    told = {
        "all.zip": "zip archive. Unpack",
        "all.tgz": "archive. Unpack",
        "all.tar": "archive. Unpack",
        "notes.docx": "office document",
        "a.pdf": "PDF",
        "a.png": "picture",
        "a.svg": "picture",
        "page.m44": "web page",
        "noise.z44": "other kind of file",
        "war.json": "is a campaign",
    }
    assert [name for name, words in told.items() if words not in run(f"check {name}").output] == []


def test_a_campaigns_next_battle_is_played_as_its_roll_left_it():
    set_ups = Batch().set_ups([Path("in"), Path("war.c44")])
    tanks = [(path.name, scenario.units[at("G1")].strength) for path, scenario in set_ups]
    assert tanks == [("dawn.z44", 3), ("dusk.z44", 3), ("dawn.z44", 1)]


def test_a_campaign_among_other_inputs_keeps_its_introduction_roll_and_score_sheet(run):
    assert run("export elsewhere war.c44 in/dusk.z44 -o a.pdf").exit_code == 0
    with pypdfium2.PdfDocument("a.pdf") as book:
        texts = {
            item.get_title(): " ".join(
                book[item.get_dest().get_index()].get_textpage().get_text_range().split()
            )
            for item in book.get_toc()
        }
        assert len(book) == 6
    assert list(texts) == [
        "Contents",
        "Noon",
        "The Long Night",
        "Dusk",
        "Dawn",
        "The Long Night: score sheet",
    ]
    assert "Nobody sleeps." in texts["The Long Night"]
    assert ["down to 1" in texts[name] for name in ("Dusk", "Dawn")] == [False, True]
    assert "1. Dusk Axis 0 1" in texts["The Long Night: score sheet"]
