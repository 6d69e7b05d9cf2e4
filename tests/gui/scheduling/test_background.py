import itertools
import threading

import pytest
from PySide6.QtCore import QEvent, QObject, QTimer

from deadfront.gui.scheduling import background


def test_work_runs_elsewhere_and_reports_on_the_gui_thread(qapp, settle):
    threads = []
    background.run(qapp, threading.get_ident, lambda worker: threads.extend([worker, threading.get_ident()]))
    settle()
    assert threads[0] != threads[1] == threading.get_ident()


def test_a_stream_comes_in_order_and_then_ends(qapp, settle):
    seen = []
    background.Job(qapp, lambda: range(3), seen.append, lambda: seen.append("end"))
    settle()
    assert seen == [0, 1, 2, "end"]


def test_a_job_stops_and_says_nothing_once_its_owner_is_gone(qapp, settle):
    owner, seen, gone = QObject(), [], threading.Event()
    background.Job(owner, lambda: (gone.wait() for _ in itertools.count()), seen.append, seen.clear)
    owner.deleteLater()
    qapp.sendPostedEvents(owner, QEvent.Type.DeferredDelete)
    gone.set()
    settle()
    assert seen == []


def test_a_failure_is_never_silent(qapp, qtbot, settle):
    with qtbot.captureExceptions() as caught:
        background.run(qapp, lambda: 1 / 0)
        settle()
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def test_waiting_keeps_the_event_loop_going():
    ticked = threading.Event()
    QTimer.singleShot(0, ticked.set)
    assert background.wait_for(lambda: ticked.wait(30))
    with pytest.raises(ZeroDivisionError):
        background.wait_for(lambda: 1 / 0)
