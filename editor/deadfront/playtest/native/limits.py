"""What compiled code may not use. This is the one list, and `require_compilable` names what breaks it.

It has whole numbers, floats, bools, tuples of them, the records of `engine.structs`, loops over a range or a
slice, and calls to annotated functions by their bare names. It may not use:

- `:=`, keyword arguments, default values or `*args`;
- strings, lists, dictionaries, sets, comprehensions, generators or inner functions;
- `raise`, `assert`, `try` or `with`, or anything else that allocates or may raise;
- a slice of numbers that change while it is in use: uncompiled it is a copy, and compiled a view;
- `min` or `max` of a bool, which only the numba of Intel Macs refuses;
- an index that is negative or too large, which nothing checks. Uncompiled the first counts from the end and
  the second is an IndexError, so the tests play whole games both ways and compare them.
"""

# not translated: its errors are for programmers

import dis
from inspect import CO_VARARGS, CO_VARKEYWORDS, get_annotations
from typing import Any

_FORBIDDEN = {
    "a keyword argument": ("KW_NAMES", "CALL_KW", "CALL_FUNCTION_EX"),
    "a list, set, dictionary or string": ("BUILD_LIST", "BUILD_SET", "BUILD_MAP", "BUILD_STRING"),
    "a comprehension, generator or inner function": ("MAKE_FUNCTION", "YIELD_VALUE"),
    "raise, assert, try or with": ("RAISE_VARARGS", "PUSH_EXC_INFO"),
}


class NotCompilableError(TypeError):
    def __init__(self, where: str, what: str) -> None:
        super().__init__(f"{where} uses {what}, which compiled code may not: see {__name__}.")


def require_compilable(function: Any) -> None:
    code, name = function.__code__, f"{function.__module__}.{function.__name__}"
    if function.__defaults__ or code.co_kwonlyargcount or code.co_flags & (CO_VARARGS | CO_VARKEYWORDS):
        raise NotCompilableError(name, "a default value or a starred parameter")
    if len(get_annotations(function)) != code.co_argcount + 1:
        raise NotCompilableError(name, "a parameter or result with no annotation")
    for instruction in dis.get_instructions(code):
        for what, operations in _FORBIDDEN.items():
            if instruction.opname in operations:
                line = instruction.positions and instruction.positions.lineno
                raise NotCompilableError(f"{name}, line {line},", what)
