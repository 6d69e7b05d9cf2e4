"""The worker's loop on a thread, and then the real process."""

import multiprocessing
import os
import subprocess
import sys
import threading

import pytest

from deadfront.formats import files
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.connection import WorkerConnection
from deadfront.gui.playtest.messages import PREPARATION, TaskReply, TaskRequest, pack
from deadfront.gui.playtest.meter import BalanceMeter
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.worker import Worker
from deadfront.pieces.values import Side
from support import ROOT, everything

pytestmark = pytest.mark.system

PATIENCE = 240  # seconds: the engine may have to be compiled
MORE_THAN_A_PIPE_HOLDS = 5_000_000
GO = threading.Event()


def compile_quickly(progress):
    progress(0.5)
    yield from ()


def count(_, up_to):
    yield from range(up_to)


def await_signal(_):
    yield None
    GO.wait(PATIENCE)


def fail(_):
    raise MemoryError


def go_on_for_ever(progress):
    while True:
        progress(0)


@pytest.fixture
def pipe(monkeypatch):
    monkeypatch.setattr(tasks, "prepare", compile_quickly)
    near, far = multiprocessing.Pipe()
    others = set(threading.enumerate())
    threading.Thread(target=Worker(far).listen).start()
    assert [near.recv(), near.recv()] == [
        TaskReply(PREPARATION, "progress", 0.5),
        TaskReply(PREPARATION, "done"),
    ]
    yield near
    near.close()
    for thread in set(threading.enumerate()) - others:
        thread.join(PATIENCE)
        assert not thread.is_alive()
    far.close()


def test_a_failure_is_reported_and_the_next_order_served(pipe):
    pipe.send(TaskRequest(1, fail))
    assert pipe.recv() == TaskReply(1, "failed", "MemoryError")
    pipe.send(TaskRequest(2, count, (2,)))
    assert [pipe.recv() for _ in range(3)] == [
        TaskReply(2, "item", 0),
        TaskReply(2, "item", 1),
        TaskReply(2, "done"),
    ]


def test_a_long_task_holds_up_no_other_and_can_be_cancelled(pipe):
    pipe.send(TaskRequest(1, go_on_for_ever))
    assert pipe.recv() == TaskReply(1, "progress", 0)
    pipe.send(TaskRequest(2, count, (0,)))
    assert TaskReply(2, "done") in iter(pipe.recv, None)
    pipe.send(TaskRequest(1))  # or the fixture would find its thread alive


def test_an_order_cancelled_while_it_waits_its_turn_is_never_begun(pipe):
    pipe.send(TaskRequest(1, await_signal))
    assert pipe.recv() == TaskReply(1, "item")
    for request in (
        TaskRequest(2, await_signal),
        TaskRequest(2),
        TaskRequest(3, await_signal),
        TaskRequest(4, count, (0,)),
    ):
        pipe.send(request)
    assert pipe.recv() == TaskReply(4, "done")
    GO.set()
    assert [pipe.recv() for _ in range(3)] == [
        TaskReply(1, "done"),
        TaskReply(3, "item"),
        TaskReply(3, "done"),
    ]


def test_a_scenario_crosses_whole_but_without_its_caches():
    scenario = everything()
    fresh = pack(TaskRequest(1, count, (scenario,)))
    assert scenario.units
    assert pack(TaskRequest(1, count, (scenario,))) == fresh
    near, far = multiprocessing.Pipe()
    with near, far:
        near.send_bytes(fresh)
        assert far.recv().arguments == (scenario,)


@pytest.fixture
def real_link(monkeypatch):
    monkeypatch.setattr("deadfront.gui.playtest.playtester.WorkerConnection", WorkerConnection)
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # the link sets it, and later tests must not inherit that


def test_closing_while_the_process_starts_ends_it(real_link):
    connection = WorkerConnection()
    connection.open()
    connection.send(TaskRequest(1, count, (bytes(MORE_THAN_A_PIPE_HOLDS),)))
    connection.close()
    assert not connection.process.is_alive()


def test_a_process_that_cannot_start_is_tried_again_and_then_reported(
    real_link, qtbot, monkeypatch, tmp_path
):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\nif 'spawn_main' in str(sys.orig_argv): os._exit(1)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    playtester, heard = Playtester(), []
    playtester.submit(heard, count, bytes(MORE_THAN_A_PIPE_HOLDS), each=heard.append, failed=heard.append)
    qtbot.waitUntil(lambda: bool(heard), timeout=PATIENCE * 1000)
    assert heard == ["The playtester stopped unexpectedly."]


def test_the_real_process_plays_survives_being_killed_and_is_ended(real_link, qtbot, document):
    document.apply("Load", files.load(ROOT / "scenarios" / "low-water.z44"))
    meter, games, replays = BalanceMeter(), [], []
    meter.changed.connect(lambda: meter.reading and games.append(meter.reading.result.games))
    try:
        meter.set_document(document)
        first = meter.playtester.connection.process
        qtbot.waitUntil(lambda: first.pid is not None)
        first.kill()
        qtbot.waitUntil(lambda: not meter.measuring, timeout=PATIENCE * 1000)
        assert meter.error_message is None
        assert games == sorted(games)
        assert games[0] < games[-1] == meter.reading.baseline.games == tasks.GAMES
        assert meter.reading.result.contacts > meter.reading.baseline.contacts == 0
        meter.playtester.submit(
            replays, tasks.replay, document.value, 3, each=replays.append, failed=replays.append
        )
        qtbot.waitUntil(lambda: bool(replays), timeout=PATIENCE * 1000)
        assert replays[0].winner in tuple(Side)
        second = meter.playtester.connection.process
        if hasattr(os, "getpriority"):
            assert os.getpriority(os.PRIO_PROCESS, second.pid) > min(os.getpriority(os.PRIO_PROCESS, 0), 18)
    finally:
        meter.playtester.stop()
    assert not second.is_alive()


EDITOR = """
import os, sys
from PySide6.QtCore import QCoreApplication
from deadfront.gui.playtest import panel
from deadfront.gui.playtest import replay
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.playtester import Playtester

def die(_):
    print("heard", [name for name in ("numba", "llvmlite") if name in sys.modules], flush=True)
    os._exit(0)

if __name__ == "__main__":
    application = QCoreApplication()
    playtester = Playtester()
    link = playtester.start()
    link.reported.connect(die)
    link.lost.connect(application.quit)
    application.exec()
"""


def test_the_editor_loads_no_compiler_and_its_sudden_end_ends_the_worker(tmp_path, monkeypatch):
    (tmp_path / "signal.py").write_text("raise SystemExit('a stray file was imported')")
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    (editor := tmp_path / "program" / "editor.py").parent.mkdir()
    editor.write_text(EDITOR)
    # The worker shares the editor's output, so this returns only once both have gone.
    done = subprocess.run(
        [sys.executable, editor], cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.stdout.strip(), done.stderr) == ("heard []", "")
