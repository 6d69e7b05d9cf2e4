"""The command as a process: its streams, its workers and its end."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from deadfront.cli.batch import Work
from deadfront.cli.workers import in_processes
from deadfront.formats.disk import write_atomically
from deadfront.formats.files import save
from deadfront.i18n import in_language
from support import build

COMMAND = [sys.executable, "-m", "deadfront"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(build(G5="zombie"), Path("Курск.z44"))


@pytest.mark.parametrize("words", [["Курск.z44"], ["Курск.z44", "--json"]])
def test_a_pipe_gets_utf8(words):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "check", *words, "Łódź.z44"], env=environment, capture_output=True)
    assert ("Курск" in done.stdout.decode(), "Łódź" in done.stderr.decode()) == (True, True)
    assert "--json" not in words or json.loads(done.stdout)["files"][0]["path"] == "Курск.z44"


@pytest.mark.parametrize("line", ["check . --json", "export . -o a.m44", "rules", "--help"])
def test_a_standard_output_that_takes_nothing_is_told_in_one_line(line):
    """As on a full disk. The wrong end of a pipe refuses on every system."""
    reading, writing = os.pipe()
    done = subprocess.run([*COMMAND, *line.split()], stdout=reading, stderr=subprocess.PIPE, text=True)
    os.close(reading)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, "The output cannot be written: Bad file descriptor.\n")


def write_or_die(path):
    if multiprocessing.parent_process() and path.stem == "b":
        os.fsync = lambda _: os._exit(9)  # in the middle of writing
    write_atomically(path, b"whole")


def test_a_killed_worker_loses_no_file_and_leaves_none(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    Path("out").mkdir()
    outputs = [Path("out", f"{stem}.png") for stem in "abcde"]
    # By a name that a new process can import, which pytest's own name for this module is not.
    job = __import__("test_process").write_or_die
    with in_processes([partial(job, path) for path in outputs], 2, "spawn", 1, outputs) as results:
        assert len(list(results)) == len(outputs)
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == dict.fromkeys(outputs, b"whole")


@pytest.mark.parametrize("method", ["spawn", "fork"] if sys.platform == "linux" else ["spawn"])
@pytest.mark.parametrize("line", ["check in", "check in --json", "convert in -o out --format m44 --force"])
def test_many_files_give_the_same_report_from_any_number_of_cores(run, monkeypatch, method, line):
    Path("in").mkdir()
    for number in range(1, 10):
        save(build(**{f"G{number}": "german-infantry controller"}), Path(f"in/{number}.z44"))
    Path("in/5.z44").write_text("{")
    monkeypatch.setattr(f"deadfront.cli.{line.split()[0]}.QUICK_JOBS", Work(2, 2, method))
    reports = []
    for cores in (1, 3):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        with in_language("fr"):
            result = run(line)
        reports.append((result.exit_code, result.output))
    assert reports[0] == reports[1]
    assert (reports[0][0], "9.z44" in reports[0][1]) == (2, True)


@pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="one core needs no workers")
@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_no_worker_outlives_the_command(stop):
    for number in range(60):
        save(build(G5="zombie"), Path(f"{number}.z44"))
    words = [*COMMAND, "export", ".", "-o", "out", "--format", "png"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as command:
        command.stdout.readline()
        getattr(command, stop)()
        errors = command.communicate(timeout=60)[
            1
        ]  # the pipes close once every process that has them is gone
    assert len(list(Path("out").glob("*.png"))) < 60
    if os.name != "nt":  # there, a worker that is still starting complains that its parent has gone
        assert b"Traceback" not in errors
    if stop == "terminate" and os.name != "nt":  # where the command is given its chance to tidy up
        # Qt remarks on a drawing that the signal has cut short.
        said = [line for line in errors.splitlines() if not line.startswith(b"QPainter::end")]
        assert (command.returncode, said, list(Path("out").glob(".*"))) == (128 + signal.SIGTERM, [], [])
