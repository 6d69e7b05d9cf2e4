"""Where the editor keeps its own files. DEADFRONT_HOME moves them all into one folder."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths


def data_folder() -> Path:
    default = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("DEADFRONT_HOME") or Path(default, "Deadfront"))  # not translated


def settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)


def saved_choice(key: str, choices: Sequence[str]) -> str:
    """The first is the default."""
    stored = settings().value(key)
    return next((choice for choice in choices if choice == stored), choices[0])
