"""What the commands share: finding the files, going through them, and the exit code."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn, TypeVar

import click

from deadfront.formats.campaign import is_campaign, load_campaign
from deadfront.formats.errors import FileError
from deadfront.formats.files import load, scenario_files
from deadfront.scenario.model import Scenario

Item = TypeVar("Item")
Jobs = Mapping[Path, Callable[[], Item]]

FAILED, UNUSABLE = 1, 2
_JOBS_WORTH_A_PROCESS, _MOST_PROCESSES = 8, 8
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

paths_argument = click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path)
)


def say(text: str, colour: str | None = None, err: bool = False) -> None:
    """Prints a line. Text from a file never gets to steer the terminal."""
    # Named outright, since a progress bar swaps the streams while it shows.
    click.secho(_CONTROL_CODES.sub("?", text), sys.stderr if err else sys.stdout, fg=colour)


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

    def files(
        self, paths: Iterable[Path], keep_campaigns: bool = False, skip: Path | None = None
    ) -> list[Path]:
        """Each file once, with folders and campaigns opened out. Folders are searched except for `skip`."""
        found: list[Path] = []
        for path in paths:
            with self.working_on(path):
                found += _opened_out(path, keep_campaigns, skip)
        return list({path.resolve(): path for path in found}.values())

    def scenarios(self, files: Sequence[Path], doing: str) -> Iterator[tuple[Path, Scenario]]:
        return self.run({path: partial(load, path) for path in files}, doing)

    def run(self, jobs: Jobs[Item], doing: str, heavy: bool = False) -> Iterator[tuple[Path, Item]]:
        """Does each file's job, and gives the results of those that went well. Heavy jobs must pickle."""
        workers = min(os.cpu_count() or 1, len(jobs) // _JOBS_WORTH_A_PROCESS, _MOST_PROCESSES)
        with _spread(jobs, workers if heavy else 0) as awaited:
            for path in with_progress(list(jobs), doing):
                with self.working_on(path):
                    result = awaited[path]()
                if path not in self.errors:
                    yield path, result

    @contextmanager
    def working_on(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (FileError, OSError) as error:
            message = str(error) if isinstance(error, FileError) else f"{path}: {error.strerror or error}."
            self.errors[path] = message
            self.fail(UNUSABLE)
            say(message, "red", err=True)

    def fail(self, code: int = FAILED) -> None:
        self.exit_code = max(self.exit_code, code)

    def finish(self) -> NoReturn:
        sys.exit(self.exit_code)


@contextmanager
def _spread(jobs: Jobs[Item], workers: int) -> Iterator[Jobs[Item]]:
    """Starts the jobs in other processes, if more than one is wanted, and gives ways to wait for them."""
    if workers < 2:
        yield jobs
        return
    import signal
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Ctrl+C reaches every process; only this one answers it.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield {path: pool.submit(job).result for path, job in jobs.items()}
    finally:
        pool.shutdown(cancel_futures=True)


def _opened_out(path: Path, keep_campaigns: bool, skip: Path | None) -> list[Path]:
    if path.is_dir():
        inside = scenario_files(path)
        if skip and path.resolve() in skip.resolve().parents:
            inside = [each for each in inside if skip.resolve() not in each.resolve().parents]
        if not inside:
            raise FileError(f"{path}: this folder has no .z44 or .m44 files.")
        return inside
    if is_campaign(path) and not keep_campaigns:
        return [battle.path for battle in load_campaign(path).battles]
    return [path]
