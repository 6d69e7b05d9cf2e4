"""Test Game in its window, with random clicks: from a click to the repaint, and the opponent's turn.

The worker's tasks run in this process, messages packed and all, so that processor time covers both ends.
"""

import os
import pickle
import random
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from bench_editing import FRAME, full_board
from measure import report, seconds
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from deadfront.formats import files
from deadfront.gui.game.window import GameWindow
from deadfront.gui.look import theme
from deadfront.gui.playtest.messages import TaskReply, pack
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import Action, GameRecord

CLICKS = 200


class Worker(QObject):
    preparing_changed, preparing, waiting = Signal(), None, None

    def submit(self, owner, task, *arguments, each, failed):
        self.waiting = partial(task, None, *arguments), each

    def cancel(self, owner):
        pass

    def serve(self):
        (task, each), self.waiting = self.waiting, None
        each(pickle.loads(pack(TaskReply(1, "item", next(task())))).value)


def milliseconds(work):
    started = time.process_time()
    work()
    QApplication.processEvents()
    return 1000 * (time.process_time() - started)


def clicker(window, chance):
    """For any button, card or hex that does something."""
    options = window.table.board.options
    buttons = [
        each
        for each in (*window.table.bar.buttons, *window.table.hand.buttons)
        if each.isVisible() and each.isEnabled()
    ]
    if options and (chance.random() < 0.9 or not buttons):
        spot = window.table.board.position_of(chance.choice(sorted(options))).toPoint()
        return partial(QTest.mouseClick, window.table.board, Qt.MouseButton.LeftButton, pos=spot)
    return partial(QTest.mouseClick, chance.choice(buttons), Qt.MouseButton.LeftButton)


def play(scenario, seed, clicks, answers, turns):
    worker, parent, chance = Worker(), QWidget(), random.Random(seed)
    record = GameRecord(files.encode(scenario, "z44").decode(), (Side.ALLIES,), seed)
    window = GameWindow(worker, record, Action("show"), parent)
    window.show()
    game = window.game
    worker.serve()
    while len(clicks) < CLICKS and not game.state.end:
        if worker.waiting:
            turns.append(1000 * seconds(worker.serve))  # by the wall clock, which is what it thinks by
        elif game.animation:
            game.skip()
        else:
            QTest.qWait(30)
            clicks.append(milliseconds(clicker(window, chance)))
            answers.append(clicks[-1] + (milliseconds(worker.serve) if worker.waiting else 0))
    window.close()


def measure(name, scenario):
    clicks, answers, turns = [], [], []
    while len(clicks) < CLICKS:
        play(scenario, len(clicks) + 1, clicks, answers, turns)
    for work, times in (("click shown", clicks), ("its outcome shown", answers)):
        note = f"median {statistics.median(times):.1f}, of {len(times)}"
        report(f"{name}: {work}, 95%", statistics.quantiles(times, n=20)[-1], "ms", FRAME, note=note)
    report(f"{name}: the opponent's slowest turn", max(turns), "ms", 1000, note=f"of {len(turns)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["DEADFRONT_HOME"]:
        theme.install(QApplication([]))
        measure("Standard", files.load(Path(__file__).parents[2] / "scenarios" / "the-kennels.z44"))
        measure("Overlord", full_board())
