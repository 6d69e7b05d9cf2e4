"""Every command, as a whole process: on a blank board, a full Overlord board, and folders of two sizes."""

import shutil
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median_low

from bench_editing import full_board
from measure import CORPUS, DEADFRONT

from deadfront.formats.files import save
from deadfront.scenario.model import Scenario

FOLDERS = [*map(int, sys.argv[1:])] or [100, 1000]  # files in each
# The words of each, and whether it is timed on folders too.
COMMANDS = [
    ("check", True),
    ("check --fix", True),
    ("convert --date 1944-10-31 --force -o OUT --format z44", True),
    ("convert --balance --date 1944-10-31 --force -o OUT --format z44", False),
    ("export --force -o OUT --format m44", True),
    ("export -o OUT --format svg", True),
    ("export -o OUT --format png", True),
    ("export -o OUT --format pdf", True),
    ("export --lang fr -o OUT --format pdf", True),
    ("export -o OUT.pdf", True),
    ("export --life-size --counters -o OUT --format pdf", False),
    ("playtest --games 100", True),
    ("playtest", False),
    ("playtest --vary zombie.move=1,2,3", False),
]

# A child's peak counts from its parent's size, so it is started from a small process.
MEASURED = """
import resource, subprocess, sys, time
started = time.perf_counter()
code = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
sys.exit(code > 1)
"""


def once(words, source):
    """Seconds by the clock and of the processor, and the peak MiB of the largest process."""
    if "--fix" in words:  # which would leave the next command other files
        copy = shutil.copytree if source.is_dir() else shutil.copyfile
        source = copy(source, source.with_stem(f"fixed-{source.stem}"))
    runs = []
    for _ in range(1 if source.is_dir() or "--fix" in words else 3):
        done = subprocess.run(
            [sys.executable, "-c", MEASURED, *words, source], capture_output=True, check=True
        )
        runs.append([*map(float, done.stdout.split())])
    return "{:.2f} s ({:.2f} s), {:.0f} MiB".format(*median_low(runs))


def main(scratch):
    boards = [scratch / "blank.z44", scratch / "full.z44"]
    for scenario, path in zip((Scenario(), full_board()), boards, strict=True):
        save(scenario, path)
    folders = [scratch / str(size) for size in FOLDERS]
    for size, folder in zip(FOLDERS, folders, strict=True):
        folder.mkdir()
        for number, path in enumerate(islice(cycle(sorted(CORPUS.glob("*.m44"))), size)):
            shutil.copyfile(path, folder / f"{number}.m44")
    print(f"Command | Blank | Full Overlord | {' | '.join(f'{size} files' for size in FOLDERS)}")
    for line, on_folders in COMMANDS:
        words = [*DEADFRONT, *(word.replace("OUT", str(scratch / "out")) for word in line.split())]
        cells = [once(words, path) for path in [*boards, *(folders if on_folders else ())]]
        print(line, *cells, sep=" | ", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
