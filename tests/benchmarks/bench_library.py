"""The library on 1,000 files: how soon it is read, and how fluid it stays. It needs a display."""

import os
import shutil
import statistics
import tempfile
import time
from itertools import cycle, pairwise
from pathlib import Path

from measure import CORPUS, report, seconds
from PySide6.QtCore import QTimer

from deadfront.gui import app
from deadfront.gui.shell.main_window import MainWindow

FILES, FRAME = 1000, 1000 / 60


def scroll_while_reading(window, folder):
    """Scrolls at every turn of the event loop until the folder is read; then types a search."""
    started, ticks, timer = time.perf_counter(), [], QTimer(window)
    window.tabs.browse(folder)
    browser = window.tabs.start_page.browser
    bar = browser.card_view.verticalScrollBar()

    def tick():
        ticks.append(time.perf_counter())
        bar.setValue((bar.value() + 12) % (bar.maximum() + 1))
        if browser.count.text() == f"{FILES:,} files":
            timer.stop()
            gaps = [1000 * (after - before) for before, after in pairwise(ticks)]
            report(f"Library: reading {FILES:,} files, while scrolling", ticks[-1] - started, "s")
            slow = statistics.quantiles(gaps, n=20)[-1]
            report(
                "Library: a frame meanwhile, 95%", slow, "ms", at_most=FRAME, note=f"worst {max(gaps):.0f} ms"
            )
            worst = max(seconds(lambda text=text: type_in(browser, text)) for text in ("b", "br", "bri", ""))
            report("Library: a letter of a search, worst", 1000 * worst, "ms", at_most=FRAME)
            window.close()

    timer.timeout.connect(tick)
    timer.start(8)


def type_in(browser, text):
    browser.search.setText(text)
    browser.card_view.viewport().repaint()


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEADFRONT_HOME"] = home
        folder = Path(home, "maps")
        folder.mkdir()
        for number, path in zip(range(FILES), cycle(sorted(CORPUS.glob("*.m44")))):
            shutil.copyfile(path, folder / f"{number}.m44")

        def launch(window, paths, launch=MainWindow.launch):
            window.ready.connect(lambda: scroll_while_reading(window, folder))
            launch(window, paths)

        MainWindow.launch = launch
        app.run([])


if __name__ == "__main__":
    main()
