"""What the benchmarks share. Run each as a script, on a machine that is otherwise idle."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

CORPUS = Path(__file__).parents[3] / "shared" / "corpus"
DEADFRONT = [sys.executable, "-m", "deadfront"]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode, as the references do


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command(*words, codes=(0,)):
    """A whole process, as something to time."""

    def run():
        done = subprocess.run([str(word) for word in words], capture_output=True, text=True)
        if done.returncode not in codes:
            raise RuntimeError(f"{words} ended with {done.returncode}: {done.stdout}{done.stderr}")

    return run


def medians(*works, runs=7):
    """The median time of each, after a warm-up. They take turns, so that drift hits them alike."""
    rounds = [[seconds(work) for work in works] for _ in range(runs + 1)][1:]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def report(work, figure, unit, at_most=None, at_least=None, note=""):
    target = ""
    if at_most is not None:
        target = f"target <= {at_most:.4g}: {'met' if figure <= at_most else 'MISSED'}"
    if at_least is not None:
        target = f"target >= {at_least:.5g}: {'met' if figure >= at_least else 'MISSED'}"
    print(f"{work:<52} {figure:>9.5g} {unit:<8} {target:<26} {note}".rstrip(), flush=True)
