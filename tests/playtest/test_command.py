import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from deadfront.cli.playtest import playtest
from deadfront.formats.files import save
from deadfront.playtest.results import Lock
from deadfront.scenario.model import Ending, Text
from engine.table import position
from support import build


@pytest.fixture
def folder(tmp_path):
    save(position(G5="us-armor", G7="german-infantry", first="allies"), tmp_path / "plain.z44")
    save(position(G5="us-infantry", G7="stray", C5="allied-medal", first="axis"), tmp_path / "undead.z44")
    return tmp_path


def run(*words):
    return CliRunner().invoke(playtest, [*map(str, words), "--games", "40"], catch_exceptions=False)


def test_one_file_is_shown_beside_itself_without_the_undead(folder):
    done = run(folder / "undead.z44")
    assert done.exit_code == 0
    for words in (
        "40 games",
        "With the undead",
        "Without",
        "friendly fire",
        "unmodelled: A medal",
        "%, partial)",
    ):
        assert words in done.stdout


def test_a_folder_gives_a_table_and_a_bad_file_does_not_stop_it(folder):
    (folder / "bad.z44").write_text("{")
    done = run(folder)
    assert done.exit_code == 2 and "bad.z44" in done.stderr
    assert [line.split()[0] for line in done.stdout.splitlines()[:3]] == ["File", "plain.z44", "undead.z44"]


def test_json_is_the_same_with_any_number_of_jobs(folder):
    one, three = (
        json.loads(run(folder, "--json", "--jobs", jobs, "--seed", 3).stdout)["files"] for jobs in (1, 3)
    )
    assert [entry | {"seconds": 0} for entry in one] == [entry | {"seconds": 0} for entry in three]
    plain, undead = one
    assert plain.keys() >= {"path", "games", "seconds", "wins", "unmodelled"} and "undead" not in plain
    assert sum(undead["wins"].values()) == undead["games"] == undead["without_undead"]["games"] == 40
    assert (plain["estimate"]["partial"], undead["estimate"]["partial"]) == (False, True)
    assert 0 < plain["estimate"]["low"] < plain["estimate"]["allies"] < plain["estimate"]["high"] < 1
    assert undead["undead"]["kills"]["allies"] > 0


def test_suggestions_come_with_their_effect(folder):
    assert "try: " in run(folder / "plain.z44", "--suggest").stdout
    kept = run(folder / "plain.z44", "--suggest", *(f"--keep={lock}" for lock in Lock))
    assert "No small change" in kept.stdout and run(folder, "--keep", "cards").exit_code == 2


@pytest.mark.parametrize(
    ("units", "lacking"),
    [
        ({}, "neither side has any"),
        ({"G5": "us-armor"}, "the Axis side has no"),
        ({"G1": "destroyer", "G9": "german-armor"}, "the Allied side has no"),
    ],
)
def test_a_scenario_without_two_armies_has_nothing_to_play(folder, units, lacking):
    save(build(**units), folder / "empty.z44")
    done = run(folder / "empty.z44")
    assert (done.exit_code, done.stdout) == (1, "") and f"Nothing to play: {lacking}" in done.stderr
    answer = json.loads(run(folder, "--json").stdout)
    assert (len(answer["files"]), len(answer["unplayable"])) == (2, 1)


def test_friendly_fire_is_part_of_each_sides_losses(folder):
    save(position("halloween", G5="us-infantry", G7="german-infantry", C5="stray"), folder / "night.z44")
    undead = json.loads(run(folder / "night.z44", "--json").stdout)["files"][0]["undead"]
    own = undead["friendly_fire_by_side"]
    assert all(0 < own[side] < undead["kills"][side] for side in ("allies", "axis"))
    assert undead["friendly_fire"] == pytest.approx(sum(own.values()))


def test_against_the_dead_their_wins_are_the_undeads_and_the_endings_are_told(folder):
    dawn = (Ending("round", "allies", 9),)
    save(position(M9="", C3="stray", D1="stray", endings=dawn), folder / "siege.z44")
    [entry] = json.loads(run(folder / "siege.z44", "--json").stdout)["files"]
    wins = entry["wins"]
    assert wins["axis"] == 0 < wins["undead"] == 40 - wins["allies"] and "without_undead" not in entry
    dawn = {"winner": "allies", "text": "The Allies win at the end of round 9."}
    assert sum(each.pop("games") for each in entry["endings"]) == 40 and dawn in entry["endings"]
    text = run(folder / "siege.z44").stdout
    assert "The dead won" in text and dawn["text"] in text and "Axis" not in text


def test_every_combination_of_varied_numbers_is_played(folder):
    words = (
        folder / "undead.z44",
        "--vary",
        "zombie.dice=3,6",
        "--vary",
        "zombie.hits_on=grenade,star+armor",
    )
    [entry] = json.loads(run(*words, "--json").stdout)["files"]
    settings = [tuple(each["settings"].values()) for each in entry["variants"]]
    assert settings == [(3, ["grenade"]), (3, ["armor", "star"]), (6, ["grenade"]), (6, ["armor", "star"])]
    usual, *_, deadly = entry["variants"]
    assert usual["wins"] == entry["wins"] and deadly["undead"]["kills"] != usual["undead"]["kills"]
    assert "armor+star" in run(*words).stdout
    assert "play no part" in run(folder / "undead.z44", "--vary", "dogs.move=1,2").stdout


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("ghoul.move=1", "none of zombie, dogs"),
        ("zombie.rises_on=star", "only move, dice"),
        ("zombie.move=0", "from 1 to 6"),
        ("zombie.move", "from 1 to 6"),
        ("zombie.hits_on=none", "faces joined by +"),
        ("dogs.grows=2", "yes or no"),
        ("dogs.move=1 dogs.move=2", "each number once"),
        (" ".join(f"{kind}.move=1,2,3,4,5" for kind in ("zombie", "dogs", "gas")), "125 combinations"),
    ],
)
def test_a_wrong_variation_says_what_is_allowed(folder, texts, message):
    done = run(folder, *(f"--vary={text}" for text in texts.split()))
    assert done.exit_code == 2 and message in done.stderr


def test_the_texts_rules_are_played_and_the_rest_is_quoted(tmp_path):
    text = Text(victory="The Axis wins at the end of turn 1.", rules="Tigers are invulnerable.")
    scenario = position(A1="us-infantry", M9="german-infantry", first="allies")
    save(replace(scenario, texts={"en": text}), tmp_path / "short.z44")
    [entry] = json.loads(run(tmp_path / "short.z44", "--json").stdout)["files"]
    assert entry["wins"]["axis"] == 40
    assert entry["from_text"] == [
        "The Axis wins at the end of round 1: “The Axis wins at the end of turn 1.”"
    ]
    assert entry["unmodelled"] == ["“Tigers are invulnerable.”"]
