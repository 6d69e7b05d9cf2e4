from collections.abc import Sequence

Steps = Sequence[str | int]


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


def json_path(steps: Steps) -> str:
    return "$" + "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
