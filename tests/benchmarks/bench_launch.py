"""Launch until the board shows, against an empty PySide6 window; and memory with an Overlord board.

It opens real windows, so it needs a display.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import CORPUS, report

RUNS = 11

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

EDITOR = """
from deadfront.cli.main import main
from deadfront.gui.window import MainWindow

def launch(window, paths, launch=MainWindow.launch):
    window.shown.connect(lambda: print("shown", flush=True))
    window.ready.connect(lambda: print("ready", flush=True))
    launch(window, paths)

MainWindow.launch = launch
main()
"""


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
    works = {
        "empty": lambda: watch(EMPTY_WINDOW),
        "a standard board shows": lambda: watch(EDITOR, standard),
        "an Overlord board shows": lambda: watch(EDITOR, overlord),
        "the start page shows": lambda: watch(EDITOR),
        "ready": lambda: watch(EDITOR, overlord, until="ready"),
    }
    rounds = [{name: work()[0] for name, work in works.items()} for _ in range(RUNS + 1)][1:]
    seconds = {name: statistics.median(times[name] for times in rounds) for name in works}
    empty, ready = seconds.pop("empty"), seconds.pop("ready")
    report("An empty PySide6 window", empty, "s")
    for name, taken in seconds.items():
        report(f"Launch until {name}", taken / empty, "x empty", at_most=1.6, note=f"{taken:.3f} s")
    report("Launch until every panel is built, Overlord", ready, "s")
    if sys.platform == "linux":
        _, peak = watch(EDITOR, overlord, until="ready", then=peak_mebibytes)
        report("Peak memory with an Overlord board", peak, "MiB", at_most=200)


if __name__ == "__main__":
    main()
