"""Fixed-size records, declared like dataclasses, which Python and compiled code read alike."""

import ctypes
from collections.abc import Iterator
from inspect import get_annotations
from typing import Annotated, Any, Protocol, TypeVar, get_args, get_origin, overload

T = TypeVar("T")

# Whole numbers are 32 bits unless marked. All are signed: numba turns a mix of signs into floats.
Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Int64 = Annotated[int, ctypes.c_int64]

_SCALARS = {int: ctypes.c_int32, bool: ctypes.c_bool, float: ctypes.c_double}


class Array(Protocol[T]):
    """A field's length goes beside it, outermost first: `Annotated[Array[Array[int]], 2, 3]`."""

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __setitem__(self, index: int | slice, value: Any) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


def _ctype(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return _SCALARS.get(hint, hint)
    element, *marks = get_args(hint)
    if element is int:
        return marks[0]
    for _ in marks:
        [element] = get_args(element)
    ctype = _ctype(Int8 if element is bool else element)  # numba cannot nest an array of bools
    for length in reversed(marks):
        ctype *= length
    return ctype


def struct(cls: type[T]) -> type[T]:
    """Lays out a ctypes.Structure from its annotations. A subclass adds its fields after its base's."""
    fields = [(name, _ctype(hint)) for name, hint in get_annotations(cls).items()]
    setattr(cls, "_fields_", fields)  # noqa: B010 (the checker knows no such attribute of T)
    return cls
