"""Starting the editor."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

# The GUI thread waits this long for each turn while background work runs. Python's own 5 ms makes it stutter.
_SECONDS_A_TURN = 0.0002


def run(paths: Sequence[Path]) -> int:
    gc.disable()  # before the imports: what a launch makes is there to stay, and collecting only delays it
    from PySide6.QtWidgets import QApplication

    from deadfront.gui.look import language, theme
    from deadfront.gui.scheduling import background
    from deadfront.gui.shell.crash_reporter import CrashReporter
    from deadfront.gui.shell.main_window import MainWindow

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in the terminal ends it; autosave has the work
    # macOS hands every argument of the process back as a file to open, but for those that Qt knows of.
    application = QApplication([*sys.argv, *sys.orig_argv])
    application.setApplicationName("Deadfront")  # not translated
    application.setDesktopFileName("deadfront")
    language.install()
    theme.install(application)
    windows: list[MainWindow] = []

    def adopt(window: MainWindow) -> None:
        windows[:] = [window]  # nothing else keeps it alive
        sys.excepthook = CrashReporter(window, window.tabs.autosave_all).report
        window.replaced.connect(adopt)

    adopt(MainWindow())
    sys.setswitchinterval(_SECONDS_A_TURN)
    windows[0].ready.connect(background.collect_garbage_on_gui_thread)
    windows[0].launch(paths)
    code = application.exec()
    background.stop_all()
    return code
