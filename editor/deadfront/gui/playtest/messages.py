"""What passes between the editor and the worker process."""

import io
import pickle
from collections.abc import Callable, Iterator
from dataclasses import fields
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario

# A function of `tasks`. It takes a Progress, then the request's arguments.
Task = Callable[..., Iterator[Any]]

PREPARATION = 0  # the number under which the worker reports on compiling the engine

_FIELDS = {kind: attrgetter(*(field.name for field in fields(kind))) for kind in (Scenario, Cell)}


class TaskRequest(NamedTuple):
    number: int
    task: Task | None = None  # None cancels the request of that number
    arguments: tuple[Any, ...] = ()


class TaskReply(NamedTuple):
    number: int
    kind: Literal["item", "progress", "done", "failed"]
    value: Any = None


def pack(message: TaskRequest | TaskReply) -> bytes:
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = dict.fromkeys(_FIELDS, _by_fields)
    pickler.dump(message)
    return packed.getvalue()


def _by_fields(value: Any) -> tuple[type, tuple[Any, ...]]:
    """Leaves out cached properties, which another thread may be adding at this moment."""
    return type(value), _FIELDS[type(value)](value)
