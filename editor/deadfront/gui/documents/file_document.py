"""What a scenario and a campaign have in common while they are edited: a file and an undo stack."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

T = TypeVar("T")


@dataclass(eq=False)
class FileState(Generic[T]):
    """What is known of a document's file."""

    path: Path | None = None
    saved: T | None = None  # what closing would not lose
    signature: tuple[int, ...] = ()  # of the file, when last read or written
    suggested_path: Path | None = None  # if there is one, Save asks first and offers it


class FileDocument(QObject, Generic[T]):
    committed = Signal()  # `value` or `file_state` has changed

    suffixes: ClassVar[tuple[str, ...]]  # of the files that it can be saved as, the usual one first

    def __init__(self, value: T, file: FileState[T] | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.file_state = file or FileState(saved=value)
        self.undo_stack = QUndoStack(self)
        self.value = value  # as the undo stack has it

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
    def related_paths(self) -> list[Path]:
        """Files that it would best be saved beside."""
        return []

    @property
    def path(self) -> Path | None:
        return self.file_state.path

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.title

    @property
    def unsaved(self) -> bool:
        return self.value != self.file_state.saved

    def apply(self, title: str, value: T, merge_key: object = None) -> None:
        """Makes one undo step, or none if nothing differs. Steps in a row with one `merge_key` become one."""
        if value != self.value:
            self.undo_stack.push(_ChangeCommand(self, title, value, merge_key))

    def apply_as_new(self, title: str, value: T, suggested_path: Path | None) -> None:
        """One undo step to a new work, which has no claim on this one's file."""
        if value != self.value:
            command = _ChangeCommand(self, title, value, None)
            command.other_state = FileState(suggested_path=suggested_path)
            self.undo_stack.push(command)

    def set_file_state(self, file_state: FileState[T]) -> None:
        self.file_state = file_state
        self.undo_stack.setClean()  # no later step is merged into one that was saved
        self.committed.emit()

    def set_value(self, value: T) -> None:
        self.value = value
        self.committed.emit()


class _ChangeCommand(QUndoCommand, Generic[T]):
    def __init__(self, document: FileDocument[T], title: str, after: T, merge_key: object) -> None:
        super().__init__(title)
        self.document, self.before, self.after, self.merge_key = document, document.value, after, merge_key
        self.other_state: FileState[T] | None = None  # of a step that changes the document's file too

    def redo(self) -> None:
        self._go_to(self.after)

    def undo(self) -> None:
        self._go_to(self.before)

    def id(self) -> int:
        return -1 if self.merge_key is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _ChangeCommand) or other.merge_key != self.merge_key:
            return False
        self.after = other.after
        self.setObsolete(self.after == self.before)
        return True

    def _go_to(self, value: T) -> None:
        if self.other_state:
            self.document.file_state, self.other_state = self.other_state, self.document.file_state
        self.document.set_value(value)
