"""Shortcuts on the digits, on keyboards whose top row needs Shift for them: French and Czech, say."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

# The keys 1 to 9 and 0, by their place: key codes on macOS, scan codes on Windows, X11 and Wayland.
CODES = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "win32": range(2, 12)}.get(
    sys.platform, range(10, 20)
)
_PREFIXES = {Qt.KeyboardModifier.NoModifier: "", Qt.KeyboardModifier.ControlModifier: "Ctrl+"}


class NumberRowFilter(QObject):
    """Takes such a key as its digit, unless a field wants it as text."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._claimed: QAction | None = None
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        handle = self._window.windowHandle()
        if watched is self._window and event.type() is QEvent.Type.ShortcutOverride:
            self._claimed = self._action_for(event)
            if self._claimed:
                event.accept()
                handle.installEventFilter(self)  # which gets the key before the focused widget does
                return True
        elif watched is handle and event.type() is QEvent.Type.KeyPress:
            handle.removeEventFilter(self)
            if self._claimed:
                self._claimed.trigger()
                return True
        return False

    def _action_for(self, event: QKeyEvent) -> QAction | None:
        code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
        is_digit = Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9
        if is_digit or code not in CODES or event.modifiers() not in _PREFIXES:
            return None
        keys = QKeySequence(_PREFIXES[event.modifiers()] + "1234567890"[CODES.index(code)])
        return next((action for action in self._window.actions() if keys in action.shortcuts()), None)
