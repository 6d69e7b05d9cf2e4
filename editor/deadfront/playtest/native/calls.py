"""What a program is made of: the functions that its entries call, and all else that they name."""

import ctypes
import hashlib
from collections.abc import Mapping, Sequence
from enum import EnumType
from importlib.util import find_spec
from inspect import get_annotations
from types import CodeType, FunctionType
from typing import Any


def globals_used(function: Any) -> dict[str, Any]:
    scope = function.__globals__
    return {name: scope[name] for name in function.__code__.co_names if name in scope}


def reached_from(entries: Sequence[Any], replaced: Mapping[Any, Any]) -> list[Any]:
    functions = list(entries)
    for function in functions:
        for each in globals_used(function).values():
            if isinstance(each, FunctionType) and replaced.get(each, each) not in functions:
                functions.append(replaced.get(each, each))
    return functions


def fields_of(record: Any) -> list[tuple[str, Any]]:
    """Its base's first."""
    return [field for each in reversed(record.__mro__) for field in vars(each).get("_fields_", ())]


def fingerprint(functions: Sequence[Any], *others: str) -> str:
    """Changes with their code, constants and records. It needs no source files: a bundle has none."""
    hints = {repr(hint): hint for function in functions for hint in get_annotations(function).values()}
    parts = [*others, *map(_described, hints.values())]
    for function in functions:
        parts += [_code_text(function.__code__), repr(get_annotations(function))]
        parts += map(_described, globals_used(function).values())
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def _code_text(code: CodeType) -> str:
    constants = [_code_text(each) if isinstance(each, CodeType) else each for each in code.co_consts]
    return repr((code.co_code, constants, code.co_names))


def module_text(name: str) -> str:
    """A module's whole byte code, without running it."""
    loader: Any = getattr(find_spec(name), "loader", None)
    return _code_text(loader.get_code(name))


def _described(value: Any) -> str:
    if isinstance(value, FunctionType):
        return f"{value.__module__}.{value.__name__}"
    if isinstance(value, EnumType):
        return repr(dict(value.__members__))
    if isinstance(value, type(ctypes.Structure)):
        return " ".join(f"{name} {_described(ctype)}" for name, ctype in fields_of(value))
    if isinstance(value, type(ctypes.Array)):
        return f"{_described(value._type_)}[{value._length_}]"
    return repr(value)
