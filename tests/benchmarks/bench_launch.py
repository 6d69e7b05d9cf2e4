"""Launch until the board shows, against an empty PySide6 window; and memory with an Overlord board.

It opens real windows, so it needs a display.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from measure import CORPUS, report

RUNS = 21

EMPTY_WINDOW = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: print("shown", flush=True))

application = QApplication([])
window = Window()
window.resize(1366, 700)
window.show()
application.exec()
"""

# The hooks go in once Qt is loaded, so that the launch keeps its own order.
EDITOR = """
from deadfront.cli.main import main
from deadfront.gui.forerunner import Forerunner

def hook(forerunner, picture=Forerunner.picture):
    from deadfront.gui.first_sight import FirstSight
    from deadfront.gui.window import MainWindow

    def show_in(sight, window, show_in=FirstSight.show_in):
        show_in(sight, window)
        if sight.painted:
            print("shown", flush=True)

    def launch(window, paths, launch=MainWindow.launch):
        window.shown.connect(lambda: print("shown", flush=True))
        window.ready.connect(lambda: print("ready", flush=True))
        launch(window, paths)
        print("listening", flush=True)

    FirstSight.show_in, MainWindow.launch = show_in, launch
    return picture(forerunner)

Forerunner.picture = hook
main()
"""
ALONE = "import os; os.cpu_count = lambda: 1" + EDITOR


def watch(program, *words, until="shown", then=lambda process: None):
    """The seconds until a fresh process prints that word, and what `then` makes of the process."""
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        command, environment = [sys.executable, "-c", program, *words], os.environ | {"DEADFRONT_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
            try:
                if until not in map(str.strip, process.stdout):
                    raise RuntimeError(f"the window closed before it was {until}")
                return time.perf_counter() - started, then(process)
            finally:
                process.kill()


def peak_mebibytes(process):
    time.sleep(4)  # for the first check, and the rest of the background work
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main():
    with tempfile.TemporaryDirectory() as bytecode:  # as an installed copy has it, whatever this shell says
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        measure()


def measure():
    standard, overlord = (next(CORPUS.glob(name)) for name in ("2-*.m44", "13-*.m44"))
    zombies = Path(__file__).parents[2] / "scenarios" / "the-long-night.z44"
    boards = {"a standard": standard, "an Overlord": overlord, "a Breakthrough zombie": zombies}
    works = {"empty": partial(watch, EMPTY_WINDOW)}
    works |= {f"{name} board shows": partial(watch, EDITOR, path) for name, path in boards.items()}
    works |= {
        "the same with no second process, Overlord": partial(watch, ALONE, overlord),
        "the editor takes input, Overlord": partial(watch, EDITOR, overlord, until="listening"),
        "every panel is built, Overlord": partial(watch, EDITOR, overlord, until="ready"),
        "the start page shows": partial(watch, EDITOR),
    }
    rounds = [{name: work()[0] for name, work in works.items()} for _ in range(RUNS + 1)][1:]
    seconds = {name: statistics.median(times[name] for times in rounds) for name in works}
    report("An empty PySide6 window", empty := seconds.pop("empty"), "s")
    for name, taken in seconds.items():
        target = 1.6 if name.endswith("board shows") else None
        report(f"Launch until {name}", taken / empty, "x empty", at_most=target, note=f"{taken:.3f} s")
    if sys.platform == "linux":
        _, peak = watch(EDITOR, overlord, until="ready", then=peak_mebibytes)
        report("Peak memory with an Overlord board", peak, "MiB", at_most=200)


if __name__ == "__main__":
    main()
