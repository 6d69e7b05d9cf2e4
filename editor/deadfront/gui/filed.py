"""What a scenario and a campaign have in common while they are edited: a file and an undo history."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

T = TypeVar("T")


@dataclass(eq=False)
class Home(Generic[T]):
    """How a document stands to the disk."""

    path: Path | None = None
    saved: T | None = None  # what closing would not lose
    stamp: tuple[int, ...] = ()  # of the file, when last read or written
    proposal: Path | None = None  # if there is one, Save asks first and offers it


class Filed(QObject, Generic[T]):
    stood = Signal()  # the settled value or its home

    noun: ClassVar[str]
    suffixes: ClassVar[tuple[str, ...]]  # of the files that it can be saved as, the usual one first

    def __init__(self, value: T, path: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.home = Home(path, value)
        self.history = QUndoStack(self)
        self.settled = value  # as the history has it

    @staticmethod
    def read(path: Path, /) -> T:
        """Any thread may call this, and `write`. Both raise FileError."""
        raise NotImplementedError

    @staticmethod
    def write(value: T, path: Path, /) -> None:
        raise NotImplementedError

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def companions(self) -> list[Path]:
        """Files that it would best be saved beside."""
        return []

    @property
    def path(self) -> Path | None:
        return self.home.path

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.title

    @property
    def unsaved(self) -> bool:
        return self.settled != self.home.saved

    def apply(self, title: str, value: T, merge_as: object = None) -> None:
        """Makes one undo step, or none if nothing differs. Steps in a row with one `merge_as` become one."""
        if value != self.settled:
            self.history.push(_Change(self, title, value, merge_as))

    def fork(self, title: str, value: T, proposal: Path | None) -> None:
        """One undo step to a new work, which has no claim on this one's file."""
        if value != self.settled:
            self.history.push(_Fork(self, title, value, Home(proposal=proposal)))

    def rehome(self, home: Home[T]) -> None:
        self.home = home
        self.history.setClean()  # no later step is merged into one that was saved
        self.stood.emit()

    def settle(self, value: T) -> None:
        self.settled = value
        self.stood.emit()


class _Change(QUndoCommand, Generic[T]):
    def __init__(self, document: Filed[T], title: str, after: T, merge_as: object) -> None:
        super().__init__(title)
        self.document, self.before, self.after, self.merge_as = document, document.settled, after, merge_as

    def redo(self) -> None:
        self.document.settle(self.after)

    def undo(self) -> None:
        self.document.settle(self.before)

    def id(self) -> int:
        return -1 if self.merge_as is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other.merge_as != self.merge_as:
            return False
        self.after = other.after
        self.setObsolete(self.after == self.before)
        return True


class _Fork(_Change[T]):
    def __init__(self, document: Filed[T], title: str, after: T, home: Home[T]) -> None:
        super().__init__(document, title, after, None)
        self.other_home = home

    def redo(self) -> None:
        self._move()
        super().redo()

    def undo(self) -> None:
        self._move()
        super().undo()

    def _move(self) -> None:
        self.document.home, self.other_home = self.other_home, self.document.home
