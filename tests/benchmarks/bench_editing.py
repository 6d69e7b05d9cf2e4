"""Editing a full Overlord board in the real window: from a mouse event to the check and the repaint."""

import os
import random
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date
from pathlib import Path
from unittest.mock import patch

from measure import report, seconds
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deadfront.board.layout import OVERLORD
from deadfront.convert.converter import ConversionOptions, convert
from deadfront.formats import files
from deadfront.gui import app
from deadfront.gui.canvas.overlays import OVERLAYS
from deadfront.gui.shell.main_window import MainWindow
from deadfront.scenario import placing
from deadfront.scenario.edits import set_label
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import Stamp

FRAME = 1000 / 60
EDITS = 200
LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def full_board():
    """A tile on every hex, 80 units, labels, medals and the undead."""
    chance, scenario = random.Random(1), Scenario(OVERLORD)
    for number, place in enumerate(OVERLORD.hexes):
        pieces = [chance.choice(["forest", "hill", "town", "hedgerow", "road", "road-bend"])]
        if place.row in (0, 1, 7, 8) and number % 5:
            army = "german" if place.row < 2 else "us"
            pieces += [f"{army}-{chance.choice(['infantry', 'infantry', 'armor'])}", "sandbags"]
        if number % 23 == 11:
            pieces.append("allied-medal")
            scenario = set_label(scenario, place, f"Village {number}")
        for piece in pieces:
            scenario = placing.stamp(scenario, place, Stamp(piece))
    return convert(replace(scenario, start=date(1944, 10, 31)), ConversionOptions()).scenario


class Bench:
    def __init__(self, window):
        self.toolbox, self.view, self.document = (
            window.tabs.toolbox,
            window.tabs.view(),
            window.tabs.document(),
        )
        self.chance = random.Random(2)

    def mouse(self, kind, place, button=NO_BUTTON, held=NO_BUTTON):
        spot = self.view.position_of(place)
        event = QMouseEvent(kind, spot, self.view.mapToGlobal(spot), button, held, Qt.KeyboardModifier(0))
        QApplication.sendEvent(self.view, event)

    def timed(self, work):
        """Milliseconds, with a frame's rest before, as between a hand's movements."""

        def whole():
            work()
            self.document.findings  # noqa: B018 (reading it runs the check)
            QApplication.processEvents()

        QTest.qWait(round(FRAME))
        return 1000 * seconds(whole)

    def click(self, place):
        self.mouse(QEvent.Type.MouseButtonPress, place, LEFT, LEFT)
        self.mouse(QEvent.Type.MouseButtonRelease, place, LEFT)

    def dab(self):
        place = self.chance.choice(OVERLORD.hexes)
        self.toolbox.set_stamp(Stamp("hill" if self.document.scenario.at(place).has("forest") else "forest"))
        self.mouse(QEvent.Type.MouseMove, place)
        yield self.timed(lambda: self.click(place))

    def hover(self):
        self.toolbox.set_stamp(Stamp("marsh"))
        yield self.timed(lambda: self.mouse(QEvent.Type.MouseMove, self.chance.choice(OVERLORD.hexes)))

    def drag(self, place, steps):
        self.mouse(QEvent.Type.MouseMove, place)
        yield self.timed(lambda: self.mouse(QEvent.Type.MouseButtonPress, place, LEFT, LEFT))
        trail = [place]
        for _ in range(steps):
            around = OVERLORD.neighbours[trail[-1]]
            trail.append(self.chance.choice([near for near in around if near not in trail] or around))
            yield self.timed(lambda: self.mouse(QEvent.Type.MouseMove, trail[-1], held=LEFT))
        yield self.timed(lambda: self.mouse(QEvent.Type.MouseButtonRelease, trail[-1], LEFT))

    def move(self, undead=False):
        self.toolbox.set_tool("select")
        units = self.document.scenario.units
        return self.drag(self.chance.choice([at for at in units if units[at].undead == undead]), 4)

    def draw(self):
        self.toolbox.set_tool("river")
        return self.drag(self.chance.choice(OVERLORD.hexes), 15)

    def zoom(self):
        for factor in [1.1] * 12 + [1 / 1.1] * 12:
            yield self.timed(lambda by=factor: self.view.zoom(by, QPointF(400, 300)))

    def sharpen(self):
        """Each turn of the event loop after a zoom to a size not drawn before, until the picture is sharp."""
        self.view.zoom_to_fit()
        self.view.zoom(self.chance.uniform(1.2, 3), QPointF(400, 300))
        end = time.perf_counter() + 0.5
        while time.perf_counter() < end:
            if (turn := 1000 * seconds(QApplication.processEvents)) > 0.5:
                yield turn

    def pan(self):
        self.view.zoom_to_fit()
        self.view.zoom(2.5, QPointF(400, 300))
        QTest.qWait(1000)
        for step in [-20] * 40 + [20] * 40:
            yield self.timed(lambda by=step: self.view.pan(QPointF(by, 0)))
        self.view.zoom_to_fit()

    def measure(self, title, gesture, at_most):
        times = []
        while len(times) < EDITS:
            times += gesture()
        note = f"median {statistics.median(times):.2f} ms"
        report(f"{title}, 95th percentile", statistics.quantiles(times, n=20)[-1], "ms", at_most, note=note)
        self.document.undo_stack.setIndex(0)
        QTest.qWait(500)


def measure_all(window):
    bench = Bench(window)
    print(f"{QApplication.platformName()}, board view {bench.view.width()} by {bench.view.height()}")
    try:
        bench.measure("Brush dab", bench.dab, FRAME / 2)
        bench.measure("Unit move", bench.move, FRAME / 2)
        bench.measure("Undead move, legal hexes glowing", lambda: bench.move(undead=True), FRAME / 2)
        bench.measure("Preview under the cursor", bench.hover, FRAME / 2)
        bench.measure("Drawing a river", bench.draw, FRAME / 2)
        bench.measure("Zoom step", bench.zoom, FRAME / 2)
        bench.measure("Sharpening after a zoom", bench.sharpen, FRAME)
        bench.measure("Pan step", bench.pan, FRAME / 2)
        for overlay in OVERLAYS:
            bench.toolbox.set_overlay(overlay, True)
        bench.measure("Unit move, every overlay on", bench.move, FRAME / 2)
    finally:
        QApplication.exit()


def main(measure_all=measure_all):
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    launch = MainWindow.launch

    def launch_and_measure(window, paths):
        window.ready.connect(lambda: QTimer.singleShot(1500, lambda: measure_all(window)))
        launch(window, paths)

    with tempfile.TemporaryDirectory() as home, patch.object(MainWindow, "launch", launch_and_measure):
        os.environ["DEADFRONT_HOME"] = home
        files.save(full_board(), path := Path(home, "full.z44"))
        app.run([path])


if __name__ == "__main__":
    main()
