from collections.abc import Sequence

from deadfront.i18n import N_, tr

Steps = Sequence[str | int]

# The system's own words for the usual failures, which Python gives in English.
N_("No such file or directory")
N_("Permission denied")
N_("Operation not permitted")
N_("Is a directory")
N_("Not a directory")
N_("File exists")
N_("File name too long")
N_("Invalid argument")
N_("Input/output error")
N_("No space left on device")
N_("Read-only file system")
N_("Too many levels of symbolic links")


class FileError(Exception):
    """A file that cannot be read or written. The message says where the fault is and what to do."""


class SchemaProblem(Exception):
    """A wrong value in a JSON document, and the keys and indexes that lead to it."""

    def __init__(self, message: str, *steps: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.steps: Steps = steps

    def under(self, *steps: str | int) -> "SchemaProblem":
        return SchemaProblem(self.message, *steps, *self.steps)


def os_reason(error: OSError) -> str:
    return tr(error.strerror or str(error))


def file_error(path: object, message: object) -> FileError:
    """With the file's name before each line."""
    return FileError("\n".join(f"{path}: {line}" for line in str(message).split("\n")))


def json_path(steps: Steps) -> str:
    return "$" + "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
