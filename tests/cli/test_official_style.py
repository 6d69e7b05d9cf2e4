"""The three jobs, on invented battles written as the official editors write theirs."""

import json
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest

from deadfront.formats.files import load
from support import ROOT

FOLDER = ROOT / "tests" / "official_style"
TITLES = {
    "la-gare-gelee": "La gare gelée",
    "long-ridge": "Long Ridge",
    "mill-bridge": "Mill Bridge",
    "reef-landing": "Reef Landing",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_they_are_legal_as_they_stand(run):
    result = run(["check", str(FOLDER), "--strict", "--json"])
    checked = [Path(each["path"]).stem for each in json.loads(result.stdout)["files"]]
    assert (result.exit_code, checked) == (0, list(TITLES))


def test_each_gets_the_undead_of_its_armies(run):
    def roles():
        return {
            path.stem: Counter(unit.role for unit in load(path).units.values() if unit.role)
            for path in Path("out").iterdir()
        }

    expected = {
        "la-gare-gelee": {"controller": 1, "zombie": 2, "handler": 1, "dogs": 1},
        "mill-bridge": {"controller": 1, "zombie": 2},
        "reef-landing": {"gas": 3},
    }
    words = ["convert", str(FOLDER), "-o", "out", "--format", "m44"]
    assert (run(words).exit_code, roles()) == (1, expected)
    assert run([*words, "--force", "--date", "1943-06-02"]).exit_code == 0
    assert roles() == expected | {"long-ridge": {"controller": 2, "zombie": 4}}


def test_each_prints(run):
    assert run(["export", str(FOLDER), "-o", "out", "--format", "pdf", "--lang", "en"]).exit_code == 0
    for stem, title in TITLES.items():
        with pypdfium2.PdfDocument(f"out/{stem}.pdf") as sheet:
            text = " ".join(" ".join(page.get_textpage().get_text_range() for page in sheet).split())
        scenario = load(FOLDER / f"{stem}.m44")
        assert title in text
        assert f"{scenario.axis.cards} command cards" in text.lower()
