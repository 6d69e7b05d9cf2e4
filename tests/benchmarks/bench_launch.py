"""Launch with a map until Ctrl+N has been answered by its dialog, against Tiled doing the same; and memory.

It needs an X display with a window manager, and tiled, xdotool and xprop.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from bench_images import tiled_map
from measure import CORPUS, DEADFRONT, report

from deadfront.draw.application import ensure_application
from deadfront.formats.files import load

RUNS = 21
PATIENCE = 30  # seconds


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def launched(command, home):
    """Its settings are new each time. Caches stay, as they do for a user."""
    with tempfile.TemporaryDirectory(dir=home) as own:
        folders = {"DEADFRONT_HOME": own, "XDG_CONFIG_HOME": own, "XDG_DATA_HOME": own}
        with running(command, env=os.environ | folders, stderr=subprocess.DEVNULL) as process:
            yield process


def active_windows(spy):
    """Each window as it first takes the keyboard."""
    seen = {"0x0"}
    for line in spy.stdout:
        if (window := re.search(r"0x\w+", line)) and window[0] not in seen:
            seen.add(window[0])
            yield window[0]


def until_answered(command, home):
    """Seconds until the window has the keyboard, and until the dialog has it. The key is pressed once."""
    watch = ["timeout", str(PATIENCE), "xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW"]
    time.sleep(0.5)  # for the last window and its helpers to go
    with running(watch, stdout=subprocess.PIPE, text=True) as spy:
        spy.stdout.readline()
        windows, started = active_windows(spy), time.perf_counter()
        with launched(command, home):
            next(windows)
            shown = time.perf_counter() - started
            with running(["xdotool", "key", "--delay", "0", "ctrl+n"]):
                dialog = next(windows)
                answered = time.perf_counter() - started
            title = subprocess.check_output(["xdotool", "getwindowname", dialog], text=True)
    if not title.startswith("New"):
        raise RuntimeError(f"{command} answered with {title}")
    return shown, answered


def peak_mebibytes(command, home):
    with launched(command, home) as process:
        time.sleep(6)  # for the first check, and the rest of the background work
        status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def measure(home):
    standard, overlord = (next(CORPUS.glob(name)) for name in ("2-*.m44", "13-*.m44"))
    ensure_application()
    commands = {
        "Tiled": ["tiled", tiled_map(load(standard), home)],
        "A standard board": [*DEADFRONT, standard],
        "An Overlord board": [*DEADFRONT, overlord],
    }
    rounds = [[until_answered(each, home) for each in commands.values()] for _ in range(RUNS + 1)][1:]
    medians = [[*map(statistics.median, zip(*times, strict=True))] for times in zip(*rounds, strict=True)]
    for name, (shown, answered) in zip(commands, medians, strict=True):
        note, target = f"{answered:.3f} s; its window after {shown:.3f} s", None if name == "Tiled" else 1.5
        report(
            f"{name}: launch until Ctrl+N is answered", answered / medians[0][1], "times", target, note=note
        )
    report("Peak memory with an Overlord board", peak_mebibytes([*DEADFRONT, overlord], home), "MiB", 200)


if __name__ == "__main__":
    if missing := [name for name in ("tiled", "xdotool", "xprop") if not shutil.which(name)]:
        sys.exit(f"This benchmark needs {', '.join(missing)}.")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        measure(Path(folder))
