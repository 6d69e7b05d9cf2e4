"""The editor as a whole process."""

import subprocess
import sys

from deadfront.draw.fonts import FAMILY
from deadfront.formats import files
from support import build

EDITOR = """
import sys, threading, weakref
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from deadfront.gui import app
from deadfront.gui.scheduling import background
from deadfront.gui.shell.main_window import MainWindow

{script}

def launch(window, paths, launch=MainWindow.launch):
    script(window)
    launch(window, paths)

MainWindow.launch = launch
sys.exit(app.run([Path(sys.argv[1])]))
"""


def run_editor(path, script):
    command = [sys.executable, "-c", EDITOR.format(script=script), path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_first_frame_waits_for_no_slow_library(tmp_path):
    path = tmp_path / "undead.z44"
    files.save(build(G7="german-infantry controller", G6="zombie", F6="zombie", A1="us-infantry"), path)
    script = """
def script(window):
    slow = {"networkx", "shapely", "numpy", "jsonschema", "numba", "rich"}
    window.shown.connect(lambda: print("shown", *slow & {*sys.modules}))
    window.ready.connect(window.close)
"""
    assert run_editor(path, script) == "shown\n"


def test_an_exception_in_a_command_is_shown_and_the_editor_goes_on(battle):
    script = """
def script(window):
    def read():
        if box := QApplication.activeModalWidget():
            print(box.text())
            box.close()
            QTimer.singleShot(0, window.close)

    window.ready.connect(lambda: 1 / 0)
    timer = QTimer(window)
    timer.timeout.connect(read)
    timer.start(10)
"""
    assert "ZeroDivisionError" in run_editor(battle, script)


def test_garbage_made_in_the_background_is_collected_on_the_gui_thread(battle):
    script = """
class Cycle:
    def __init__(self):
        self.me = self

def script(window):
    def collected():
        print(threading.current_thread().name)
        QTimer.singleShot(0, window.close)

    def litter():
        weakref.finalize(Cycle(), collected)
        return [Cycle() for _ in range(20_000)]

    window.ready.connect(lambda: QTimer.singleShot(0, lambda: background.run(window, litter)))
"""
    assert run_editor(battle, script) == "MainThread\n"


def test_qt_knows_every_argument_of_the_process_so_that_macos_opens_none_as_a_file(battle):
    script = """
def script(window):
    print(set(sys.orig_argv) <= set(QApplication.arguments()))
    window.ready.connect(window.close)
"""
    assert run_editor(battle, script) == "True\n"


def test_menus_lists_and_tips_have_our_typeface(battle):
    script = """
from PySide6.QtWidgets import QListView, QMenu, QMessageBox

def script(window):
    widgets = (QMenu(), QListView(), QMessageBox(), window.menuBar(), window.statusBar())
    print(*{widget.font().family() for widget in widgets})
    window.ready.connect(window.close)
"""
    assert run_editor(battle, script) == f"{FAMILY}\n"
