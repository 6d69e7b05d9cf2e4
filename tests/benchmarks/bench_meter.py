"""The balance meter in the real window: how soon it answers, and whether editing feels it."""

import statistics
import time

from bench_editing import FRAME, Bench, main
from measure import report, seconds
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from deadfront.formats import files
from deadfront.gui.documents.locations import package_folder
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.heat_maps import LOSSES
from deadfront.scenario import edits

EDITS = 20
SCENARIOS = ("no-bridge-for-the-dead", "the-long-night", "black-harvest")


def wait(meter, until):
    loop = QEventLoop()
    meter.changed.connect(loop.quit)
    while not until():
        if meter.error_message:
            raise RuntimeError(meter.error_message)
        loop.exec()


def first_figure(meter, place):
    """Seconds from an edit to a reading of the new board. The games of the last edit are still running."""
    document = meter.document
    piece = "hill" if document.value.at(place).has("forest") else "forest"
    started = time.perf_counter()
    document.apply("Paint", edits.place_piece(document.value, place, piece))
    wait(meter, lambda: meter.reading is None)
    wait(meter, lambda: meter.reading)
    return time.perf_counter() - started


def measure_answers(meter):
    scenario = meter.document.value
    empty = [place for place in scenario.board.hexes if place not in scenario.units][::3]
    times = [first_figure(meter, place) for place in empty[:EDITS]]
    note = f"median {statistics.median(times):.2f} s"
    report(f"First figure, {scenario.board.size}, slowest of {EDITS}", max(times), "s", 0.5, note=note)
    rest = seconds(lambda: wait(meter, lambda: not meter.measuring))
    report(f"  then all {tasks.GAMES} games, with and without undead", rest, "s")


def keep_busy(meter):
    """Games that never stop, beside those that the edits start. Returns a way to end them."""

    def submit(_=None):
        meter.playtester.submit(
            submit, tasks.measure, meter.document.value, each=id, failed=print, done=submit
        )

    submit()
    return lambda: meter.playtester.cancel(submit)


def restart(bench, meter):
    """The meter's own work on the GUI thread, which comes in the pause after an edit."""
    list(bench.dab())
    yield 1000 * seconds(lambda: (meter.sync(), QApplication.processEvents()))


def measure_all(window):
    meter, bench, dock = window.tabs.meter, Bench(window), window.tabs.dock_area.docks["balance"]
    try:
        wait(meter, lambda: not meter.measuring)
        stop = keep_busy(meter)
        bench.measure("Brush dab during games", bench.dab, FRAME / 2)
        bench.measure("Unit move during games", bench.move, FRAME / 2)
        dock.reveal()
        dock.panel.heat.buttons[LOSSES].click()
        bench.measure("Brush dab, panel and heat map on", bench.dab, FRAME / 2)
        bench.measure("Unit move, panel and heat map on", bench.move, FRAME / 2)
        bench.measure("Starting new games, panel and heat map on", lambda: restart(bench, meter), FRAME / 2)
        stop()
        for name in SCENARIOS:
            meter.document.apply("Load", files.load(package_folder("scenarios") / f"{name}.z44"))
            meter.sync()
            wait(meter, lambda: meter.reading)
            measure_answers(meter)
    finally:
        QApplication.exit()


if __name__ == "__main__":
    main(measure_all)
