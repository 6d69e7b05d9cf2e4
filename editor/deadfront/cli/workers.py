"""Sharing a batch's jobs among processes, none of which outlives the command."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import active_children, get_context, parent_process
from pathlib import Path

from deadfront.formats.disk import remove_temporary_files
from deadfront.formats.filenames import real_path

Job = Callable[[], object]


@contextmanager
def in_processes(
    jobs: Mapping[Path, Job], workers: int, outputs: Iterable[Path]
) -> Iterator[dict[Path, Job]]:
    """Starts the jobs, which must pickle, and gives a way to wait for each."""
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, gc.get_threshold())
    waits, children = dict(jobs), set()
    try:
        with suppress(BrokenProcessPool):
            for path, job in jobs.items():
                waits[path] = partial(_result, pool.submit(job), job)
                children.update(active_children())
        yield waits
    finally:
        pool.shutdown(cancel_futures=True)
        for child in children:
            if child.exitcode and child.pid:
                for folder in {real_path(output).parent for output in outputs}:
                    remove_temporary_files(folder, child.pid)


def _result(future: Future[object], job: Job) -> object:
    """If a worker is killed, as for want of memory, this process does what is left."""
    try:
        return future.result()
    except BrokenProcessPool:
        return job()


def _start_worker(*gc_threshold: int) -> None:
    gc.set_threshold(*gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process; only the command answers it
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
