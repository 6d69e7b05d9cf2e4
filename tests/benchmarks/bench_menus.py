"""Each menu command in the window, on a blank and a full Overlord board, until it or its dialog shows."""

import time

import bench_editing
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deadfront.gui.documents.document import Document
from deadfront.scenario.model import Scenario

# These wait for a file's name, leave the board, or replace the window.
LEFT_OUT = ("open", "browse", "save-as", "export-", "convert-folder", "close", "quit", "start", "next-",
            "previous-", "language")  # fmt: skip


def milliseconds(action):
    ends = []

    def close_dialog():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.windowHandle().isExposed():
            dialog.repaint()
            ends.append(time.perf_counter())
            dialog.close()

    watch = QTimer(interval=1, timeout=close_dialog)
    watch.start()
    started = time.perf_counter()
    action.trigger()
    QApplication.processEvents()
    ends.append(time.perf_counter())
    watch.stop()
    return 1000 * (ends[0] - started)


def measure_board(window):
    document, times = window.tabs.document(), {}
    for name in window.commands.by_id:
        document.select(document.scenario.board.hexes)
        QTest.qWait(150)
        if (
            name.startswith(LEFT_OUT)
            or not window.commands[name].isEnabled()
            or (name == "save" and not document.path)
        ):
            continue
        times[name] = milliseconds(window.commands[name])
        for other in QApplication.topLevelWidgets():
            if other is not window and other.isVisible():
                other.close()
        window.tabs.view().cancel()
        document.undo_stack.setIndex(0)
    return times


def measure_all(window):
    try:
        full = measure_board(window)
        window.tabs.add(Document(Scenario()))
        blank = measure_board(window)
        print(f"{'Command':<24}{'Full, first use':>16}{'Blank':>8}  (ms)")
        for name in sorted(full, key=full.get, reverse=True):
            print(f"{name:<24}{full[name]:>16.0f}{blank.get(name, float('nan')):>8.0f}")
    finally:
        QApplication.exit()


if __name__ == "__main__":
    bench_editing.main(measure_all)
