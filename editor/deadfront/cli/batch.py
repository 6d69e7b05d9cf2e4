"""What the commands share: finding the files, going through them, and the exit code."""

import json
import os
import re
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from math import inf
from pathlib import Path
from typing import NamedTuple, NoReturn, TypeVar

import click

from deadfront.formats.campaign import is_campaign, load_campaign
from deadfront.formats.errors import FileError, file_error
from deadfront.formats.filenames import expand_inputs, file_id, real_path
from deadfront.formats.files import load, scenario_files
from deadfront.i18n import N_, tr
from deadfront.scenario.campaign_roll import changed_set_up
from deadfront.scenario.model import Scenario

Item = TypeVar("Item")


class Work(NamedTuple):
    """How a kind of job is shared among processes."""

    least_jobs: float  # for each process, to make up for starting it
    share: int = 1  # handed over at a time
    start_method: str = "spawn"


# A fork loads nothing again, but only Linux's is safe, and not with Qt.
QUICK_JOBS = Work(16, 4, "fork") if sys.platform == "linux" else Work(128, 4)
DRAWING_JOBS = Work(8)
JOBS_ON_EVERY_CORE = Work(inf)
_MAX_PROCESSES = 8

FAILED, UNUSABLE = 1, 2
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

paths_argument = click.argument(
    "paths",
    metavar=N_("PATH..."),
    nargs=-1,
    required=True,
    type=click.Path(readable=False, path_type=Path),
    callback=lambda context, parameter, paths: tuple(expand_inputs(paths)),
)


def say(text: str, colour: str | None = None, err: bool = False) -> None:
    """Prints a line. Text from a file never gets to steer the terminal."""
    # Named outright, since a progress bar swaps the streams while it shows.
    click.secho(_CONTROL_CODES.sub("?", text), sys.stderr if err else sys.stdout, fg=colour)


def print_json(value: object) -> None:
    text = json.dumps(value, indent=2, ensure_ascii=False)
    click.echo(_CONTROL_CODES.sub(lambda code: f"\\u{ord(code[0]):04x}", text))


def with_progress(items: Sequence[Item], doing: str) -> Iterable[Item]:
    if len(items) < 2 or not (sys.stderr.isatty() and sys.stdout.isatty()):
        return items
    from rich.progress import track

    return track(items, description=doing, transient=True)


class Batch:
    """A run over many files, in which one bad file does not stop the rest."""

    def __init__(self) -> None:
        self.exit_code = 0
        self.errors: dict[Path, str] = {}
        self._inputs: list[Path] = []  # campaigns and their battles included

    @cached_property
    def input_ids(self) -> set[Hashable]:
        return set(map(file_id, self._inputs))

    def files(
        self, paths: Iterable[Path], keep_campaigns: bool = False, skip: Path | None = None
    ) -> list[Path]:
        """Each file once, with folders and campaigns opened out. Folders are searched except for `skip`."""
        found: dict[Path, Path] = {}
        for path in paths:
            with self.reporting_errors(path):
                inside = _files_in(path, skip)
                self._inputs += [path, *inside]
                for each in [path] if keep_campaigns and is_campaign(path) else inside:
                    found.setdefault(real_path(each), each)
        return list(found.values())

    @contextmanager
    def results(
        self, jobs: Mapping[Path, Callable[[], Item]], doing: str, outputs: Iterable[Path], work: Work
    ) -> Iterator[Iterator[tuple[Path, Item]]]:
        """Each file's result, in order, from as many cores as pay. A job that fails is reported instead."""

        def successes(outcomes: Iterable[Item | FileError]) -> Iterator[tuple[Path, Item]]:
            for path, outcome in zip(with_progress(list(jobs), doing), outcomes, strict=True):
                if isinstance(outcome, FileError):
                    self.report_error(path, str(outcome))
                else:
                    yield path, outcome

        attempts = [partial(_attempt, job) for job in jobs.values()]
        processes = min(os.cpu_count() or 1, int(len(jobs) / work.least_jobs), _MAX_PROCESSES)
        if processes < 2:
            yield successes(attempt() for attempt in attempts)
            return
        from deadfront.cli.workers import in_processes

        with in_processes(attempts, processes - 1, work.start_method, work.share, outputs) as outcomes:
            yield successes(outcomes)

    def set_ups(self, paths: Iterable[Path]) -> list[tuple[Path, Scenario]]:
        """The scenarios as they are to be played: a campaign's roll changes its next battle."""
        found: dict[Hashable, tuple[Path, Scenario]] = {}
        for path in self.files(paths, keep_campaigns=True):
            with self.reporting_errors(path):
                if not is_campaign(path):
                    found.setdefault((real_path(path), ()), (path, load(path)))
                    continue
                campaign = load_campaign(path)
                for index, (file, scenario) in enumerate(campaign.battles):
                    if roll := campaign.roll if index == len(campaign.results) else ():
                        message = tr(
                            "the roll changes the set-up of {file} ({done} of {dice:die/dice} applied).",
                            file=file.name,
                            done=len(campaign.progress().report),
                            dice=len(roll),
                        )
                        say(f"{path}: {message}", err=True)
                    found.setdefault((real_path(file), roll), (file, changed_set_up(scenario, roll)))
        return list(found.values())

    @contextmanager
    def reporting_errors(self, path: Path) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.report_error(path, str(error))

    def report_error(self, path: Path, message: str) -> None:
        self.errors[path] = message
        self.fail(UNUSABLE)
        say(message, "red", err=True)

    def fail(self, code: int = FAILED) -> None:
        self.exit_code = max(self.exit_code, code)

    def finish(self) -> NoReturn:
        sys.exit(self.exit_code)


def _attempt(job: Callable[[], Item]) -> Item | FileError:
    try:
        return job()
    except FileError as error:
        return error


def _files_in(path: Path, skip: Path | None) -> list[Path]:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        if inside := scenario_files(path, skip):
            return inside
        raise file_error(path, tr("this folder has no .z44 or .m44 files."))
    return [battle.path for battle in load_campaign(path).battles] if is_campaign(path) else [path]
