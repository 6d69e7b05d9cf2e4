"""Sharing a batch's jobs between this process and others, none of which outlives the command."""

import atexit
import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing import active_children, get_context, parent_process
from pathlib import Path
from typing import TypeVar

from deadfront.formats.disk import remove_temporary_files
from deadfront.formats.filenames import real_path
from deadfront.i18n import language, set_language

T = TypeVar("T")


@contextmanager
def in_processes(
    jobs: Sequence[Callable[[], T]], workers: int, start_method: str, share: int, outputs: Iterable[Path]
) -> Iterator[Iterator[T]]:
    """Gives the results in order. Jobs and results must pickle.

    Workers are handed `share` jobs at a time. This process takes its own, rather than wait for a result.
    """
    settings = (language(), gc.get_threshold())
    pool = ProcessPoolExecutor(workers, get_context(start_method), _start_worker, settings)
    waiting = deque(jobs[start : start + share] for start in range(0, len(jobs), share))
    begun: deque[tuple[Future[list[T]], Sequence[Callable[[], T]]]] = deque()
    children = set()

    def hand_out() -> None:
        with suppress(BrokenProcessPool):
            while waiting and sum(not future.done() for future, _ in begun) < 2 * workers:
                begun.append((pool.submit(_run, waiting[0]), waiting.popleft()))
                children.update(active_children())

    def take_share() -> None:
        own: Future[list[T]] = Future()
        own.set_result(_run(waiting.popleft()))
        begun.append((own, ()))

    def results() -> Iterator[T]:
        while waiting or begun:
            hand_out()
            if waiting and not (begun and begun[0][0].done()):
                take_share()
            else:
                yield from _result(*begun.popleft())

    try:
        if start_method == "fork":
            take_share()  # what is loaded on first use is then loaded once for all
        hand_out()  # before the caller starts any thread, which a fork must not meet
        yield results()
    finally:
        pool.shutdown(cancel_futures=True)
        for child in children:
            if child.exitcode and child.pid:
                for folder in {real_path(output).parent for output in outputs}:
                    remove_temporary_files(folder, child.pid)


def _run(jobs: Sequence[Callable[[], T]]) -> list[T]:
    return [job() for job in jobs]


def _result(future: Future[list[T]], jobs: Sequence[Callable[[], T]]) -> list[T]:
    """If a worker is killed, as for want of memory, this process does what is left."""
    try:
        return future.result()
    except BrokenProcessPool:
        return _run(jobs)


def _start_worker(code: str, gc_threshold: tuple[int, int, int]) -> None:
    set_language(code)
    gc.set_threshold(*gc_threshold)
    atexit.register(os._exit, 0)  # as a forked worker ends: its files are closed, and freeing is slow
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process; only the command answers it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a forked one has the command's handler
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
