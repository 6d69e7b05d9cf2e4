"""Noticing that another program has changed or removed a document's file."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject
from PySide6.QtGui import QGuiApplication

from deadfront.formats.errors import FileError
from deadfront.gui import background
from deadfront.gui.banner import Banner
from deadfront.gui.filed import Filed, Home
from deadfront.gui.filing import homes
from deadfront.gui.timers import Later

Reading = tuple[tuple[int, ...], object]  # the file's stamp, and what it holds or None if it cannot be read


class Watcher(QObject):
    def __init__(self, document: Filed[Any], banner: Banner) -> None:
        super().__init__(banner)
        self._document, self._banner = document, banner
        self._home: Home[Any] | None = None
        self._noticed: tuple[int, ...] = ()
        self._files = QFileSystemWatcher(self)
        self._look_again = Later(self, 200, self._look)
        self._files.fileChanged.connect(self._look_again.when_quiet)
        self._files.directoryChanged.connect(self._look_again.when_quiet)
        # Network folders send no notice, so coming back to the editor is a reason to look too.
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.applicationStateChanged.connect(self._look_again.when_quiet)
        document.stood.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._document.home is not self._home:
            if self._home:
                self._banner.hide()
            self._home, self._noticed = self._document.home, self._document.home.stamp
            self._look_again.when_quiet()

    def _look(self) -> None:
        home, known = self._document.home, self._noticed
        if watched := self._files.files() + self._files.directories():
            self._files.removePaths(watched)
        if path := home.path:
            # A file that is saved by replacing it drops out of the watch, so it is added afresh each time.
            self._files.addPaths([str(path), str(path.parent)])
            read = partial(_read_if_changed, path, known, self._document.read)
            background.run(self, read, partial(self._judge, home))

    def _judge(self, home: Home[Any], reading: Reading | None) -> None:
        if reading is None or home is not self._document.home:
            return
        stamp, theirs = reading
        name = self._document.name
        if theirs is not None and theirs in (home.saved, self._document.settled):
            self._document.rehome(replace(home, saved=theirs, stamp=stamp))
            return
        # What is on the disk no longer backs the document up. The old stamp stays, so that Save asks.
        self._home, self._noticed = replace(home, saved=None), stamp
        self._document.rehome(self._home)
        if theirs is None:
            fate = "changed by another program, and can no longer be read" if stamp else "moved or deleted"
            self._banner.tell(f"{name} was {fate}. Save to keep what you see here.")
        else:
            seen = replace(home, saved=theirs, stamp=stamp)
            choices = {
                "Reload": lambda: self._reload(theirs, seen),
                "Keep Mine": lambda: self._document.rehome(seen),
            }
            self._banner.tell(f"{name} was changed by another program.", choices)

    def _reload(self, theirs: object, home: Home[Any]) -> None:
        self._document.apply("Reload", theirs)
        self._document.rehome(home)


def _read_if_changed(path: Path, known: tuple[int, ...], load: Callable[[Path], object]) -> Reading | None:
    stamp = homes.stamp_of(path)
    if stamp == known:
        return None
    with suppress(FileError):
        return stamp, load(path)
    return stamp, None
