"""Pictures for a list or grid, drawn off the GUI thread, and only for what is in sight."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer

Key = TypeVar("Key", bound=Hashable)
_SECONDS_A_BATCH = 0.02


class ImageCache(QObject, Generic[Key]):
    drawn = Signal()  # whoever lacks a picture should paint, and so ask, again

    def __init__(self, draw: Callable[[Key], QImage], most: int, parent: QObject) -> None:
        super().__init__(parent)
        self._draw, self.most = draw, most
        self._images: OrderedDict[Key, QImage] = OrderedDict()  # the last used comes last
        self._wanted: dict[Key, None] = {}  # a set in order
        self._timer = DelayTimer(self, 0, self._start)

    def get(self, key: Key) -> QImage | None:
        """None until it has been drawn."""
        if key in self._images:
            self._images.move_to_end(key)
        else:
            self._wanted[key] = None
            self._timer.throttle()
        return self._images.get(key)

    def _start(self) -> None:
        keys, self._wanted = [key for key in self._wanted if key not in self._images], {}
        if not background.is_busy(self):
            background.Job(self, lambda: self._draw_some(keys), self._keep, self.drawn.emit)

    def _draw_some(self, keys: list[Key]) -> Iterator[tuple[Key, QImage]]:
        deadline = time.perf_counter() + _SECONDS_A_BATCH
        for key in keys:
            yield key, self._draw(key)
            if time.perf_counter() > deadline:
                return

    def _keep(self, drawn: tuple[Key, QImage]) -> None:
        self._images.update([drawn])
        if len(self._images) > self.most:
            self._images.popitem(last=False)
