"""What a program is made of: the functions that its entries call, and all else that they name."""

import ctypes
import hashlib
from collections.abc import Sequence
from enum import EnumType
from inspect import get_annotations
from types import FunctionType
from typing import Any


def globals_used(function: Any) -> dict[str, Any]:
    scope = function.__globals__
    return {name: scope[name] for name in function.__code__.co_names if name in scope}


def reached_from(entries: Sequence[Any]) -> list[Any]:
    functions = list(entries)
    for function in functions:
        used = globals_used(function).values()
        functions += [each for each in used if isinstance(each, FunctionType) and each not in functions]
    return functions


def fingerprint(functions: Sequence[Any], *others: str) -> str:
    """Changes with their code, constants and records. It needs no source files: a bundle has none."""
    hints = {repr(hint): hint for function in functions for hint in get_annotations(function).values()}
    parts = [*others, *map(_described, hints.values())]
    for function in functions:
        code, used = function.__code__, globals_used(function).values()
        parts += [code.co_code.hex(), repr((code.co_consts, code.co_names, get_annotations(function)))]
        parts += map(_described, used)
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def _described(value: Any) -> str:
    if isinstance(value, FunctionType):
        return f"{value.__module__}.{value.__name__}"
    if isinstance(value, EnumType):
        return repr(dict(value.__members__))
    if isinstance(value, type(ctypes.Structure)):
        return " ".join(f"{name} {_described(ctype)}" for name, ctype in getattr(value, "_fields_"))  # noqa: B009
    if isinstance(value, type(ctypes.Array)):
        return f"{_described(value._type_)}[{value._length_}]"
    return repr(value)
