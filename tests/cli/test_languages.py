"""The commands speak the user's language, and write the same files in any."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from deadfront.formats.files import decode, load, save
from deadfront.i18n import LANGUAGES, in_language
from deadfront.scenario.model import Text
from support import CORPUS, FAULTS, OFFICIAL_STYLE, ROOT, build, everything

OURS = sorted((ROOT / "scenarios").glob("*.z44"))
SOURCES = [
    pytest.param([*OURS, *OFFICIAL_STYLE, *sorted(FAULTS.glob("*.?44"))], id="ours"),
    pytest.param(CORPUS, id="corpus", marks=pytest.mark.skipif(not CORPUS, reason="no corpus")),
]
LOST = build(G7="german-infantry controller", F7="zombie", A3="zombie", G1="us-infantry")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def in_french(line):
    """As a process with its output redirected, on a system whose own encoding lacks our typography."""
    env = os.environ | {"LANGUAGE": "fr", "PYTHONIOENCODING": "cp850"}
    done = subprocess.run([sys.executable, "-m", "deadfront", *line.split()], capture_output=True, env=env)
    return " ".join((done.stdout + done.stderr).decode().split())


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("sources", SOURCES)
@pytest.mark.parametrize(
    "line",
    [
        "export in -o OUT --format m44",
        "export in -o OUT --format z44",
        "convert in -o OUT --format m44 --date 1944-10-31 --caves",
        "convert in -o OUT --format z44 --date 1944-10-31",
        "check OUT --fix",
        "check OUT --fix --keep-text",
    ],
)
def test_files_are_the_same_in_every_language(run, sources, line):
    Path("in").mkdir()
    for path in sources:
        shutil.copyfile(path, Path("in", path.name))
    save(LOST, Path("in/lost.m44"))
    save(everything(), Path("in/everything.m44"))
    for code in LANGUAGES:
        if "--fix" in line:
            shutil.copytree("in", code)
        with in_language(code):
            run(line.replace("OUT", code))
        assert contents(code) == contents("en") != contents("in")
    for data in contents("en").values() if "--fix" not in line else ():
        with in_language("fr"):
            french = decode(data)
        assert french == decode(data)


def test_a_balanced_file_is_the_same_in_every_language(run):
    for code in LANGUAGES:
        with in_language(code):
            run(["convert", str(OFFICIAL_STYLE[0]), "-o", f"{code}.m44", "--balance", "--date", "1944-10-31"])
        assert Path(f"{code}.m44").read_bytes() == Path("en.m44").read_bytes()
    assert load(Path("fr.m44")).in_use


def test_findings_are_french_and_their_json_keeps_its_ids():
    save(LOST, Path("lost.z44"))
    told = in_french("check lost.z44")
    assert "erreur [controller-zombies] L’unité de zombies en A3 est trop loin du contrôleur en G7." in told
    assert "1 scénario vérifié : 1 erreur" in told
    first = json.loads(in_french("check lost.z44 --json"))["files"][0]["findings"][0]
    assert (first["rule"], first["severity"]) == ("controller-zombies", "error")
    assert first["message"].startswith("L’unité de zombies")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--help", ["Utilisation :", "COMMANDE", "Afficher la version", "check Vérifier les scénarios"]),
        ("convert -h", ["-o, --out SORTIE Un fichier", "[obligatoire]", "Afficher cette aide"]),
        ("check", ["Erreur : Il manque l’argument 'CHEMIN...'", "Pour obtenir de l’aide"]),
        ("check x --stric", ["n’existe pas", "Vouliez-vous dire '--strict'"]),
        ("playtest x --games y", ["Valeur incorrecte", "'y' n’est pas un nombre entier"]),
        ("export x -o", ["demande une valeur"]),
        ("export x -o y --format z", ["ne fait pas partie de"]),
        ("check gone.z44", ["gone.z44: lecture impossible : fichier ou dossier introuvable."]),
    ],
)
def test_help_and_mistakes_are_french(line, words):
    told = in_french(line)
    assert [each for each in words if each not in told] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format" 1}', "colonne 11 : ce n’est pas du JSON valide (il manque un deux-points)."),
        ('{"format": "deadfront-scenario", "version": 1, "board": 3}', "il faudrait un objet, et non 3."),
    ],
)
def test_a_broken_file_is_explained_in_french(run, french, text, words):
    Path("bad.z44").write_text(text)
    assert words in " ".join(run("check bad.z44").output.split())


def test_a_picture_takes_the_language_that_is_asked_for(run):
    save(build(G7="zombie"), Path("a.z44"))
    run("export a.z44 -o fr.svg --lang fr")
    run("export a.z44 -o en.svg")
    assert b"Sans titre" in Path("fr.svg").read_bytes()
    assert b"Untitled" in Path("en.svg").read_bytes()


def test_the_title_and_the_credit_are_shown_in_french_and_the_credit_is_saved_in_english(run, french):
    texts = {"en": Text("Dusk"), "fr": Text("Crépuscule")}
    save(build(G7="german-infantry", G1="us-infantry", texts=texts), Path("a.z44"))
    run("convert a.z44 -o b.z44")
    result = load(Path("b.z44"))
    assert (result.title, result.based_on) == ("Crépuscule (Zombies)", "Based on “Dusk”.")
    assert result.credit == "D’après «\xa0Dusk\xa0»."
