"""Compiles plain functions with numba, and links them into one object file.

Left to itself, numba optimises every function afresh inside each of its callers, which takes minutes for
a program of many small ones. So each is compiled alone, its callees known only by their signatures, and
the whole is optimised once. Import this only to compile: numba is slow to load.
"""

# not translated: its errors are for programmers

import operator
import warnings
from collections.abc import Callable, Mapping, Sequence
from ctypes import Structure
from enum import EnumType
from functools import cache
from inspect import get_annotations
from types import FunctionType, ModuleType
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]
import numba
import numpy as np
from numba import types
from numba.core.errors import NumbaError, NumbaExperimentalFeatureWarning
from numba.extending import lower_builtin, lower_cast

from deadfront.playtest.native.calls import fields_of, globals_used, reached_from
from deadfront.playtest.native.limits import NotCompilableError, require_compilable

# Optimising the linked whole takes about this share of the time.
_LINKING_SHARE = 0.25
# No check for division by zero, and no reference counts.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
# numba's callers and callees disagree on the width of a bool, so it travels as a whole number.
_SCALARS = {int: types.int64, float: types.float64, bool: types.int64, None: types.void}


def compile_object(
    entries: Sequence[Any], replaced: Mapping[Any, Any], machine: Any, progress: Callable[[float], None]
) -> bytes:
    """Machine code in which each entry goes by its name. Whatever they call is compiled with them."""
    functions = reached_from(entries, replaced)
    for function in functions:
        require_compilable(function)
        # numba wants an address for each callee, though nothing is run before the linking.
        llvm.add_symbol(_inner_symbol(function), 1)
    whole = llvm.parse_assembly("")
    whole.triple, whole.data_layout = machine.triple, str(machine.target_data)
    for done, function in enumerate(functions):
        progress((1 - _LINKING_SHARE) * done / len(functions))
        whole.link_in(_compile_alone(function, replaced))
    progress(1 - _LINKING_SHARE)
    _expose_only(whole, entries)
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = True  # for short loops, which are unrolled before they can be vectorised
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(whole, builder)
    _require_self_contained(whole)
    return bytes(machine.emit_object(whole))


def _inner_symbol(function: Any) -> str:
    return f"{function.__module__}.{function.__name__}"


@cache
def _numba_type(hint: Any) -> Any:
    if hint in _SCALARS:
        return _SCALARS[hint]
    fields: Any = {name: (np.dtype(ctype), getattr(hint, name).offset) for name, ctype in fields_of(hint)}
    layout: Any = np.dtype(hint if hint.__base__ is Structure else fields, align=True)
    return numba.from_dtype(layout)


@lower_cast(types.Record, types.Record)  # type: ignore[no-untyped-call, untyped-decorator]
def _as_base_record(context: Any, builder: Any, _: Any, base: Any, record: Any) -> Any:
    """numba lets a record stand for one with the same first fields, but has no code for it."""
    return builder.bitcast(record, context.get_value_type(base))


@lower_builtin(operator.getitem, types.Array, types.intp)  # type: ignore[no-untyped-call, untyped-decorator]
@lower_builtin(operator.setitem, types.Array, types.intp, types.Any)  # type: ignore[no-untyped-call, untyped-decorator]
def _with_unsigned_index(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """numba tests a signed index for counting from the end, which `limits` rules out."""
    array, _, *value = signature.args
    unsigned = signature.return_type(array, types.uintp, *value)
    return context.get_function(operator.setitem if value else operator.getitem, unsigned)(builder, arguments)


def _signature(function: Any) -> Any:
    hints = get_annotations(function)
    result = _numba_type(hints.pop("return"))
    return result(*map(_numba_type, hints.values()))


def _stand_in(value: Any, replaced: Mapping[Any, Any]) -> Any:
    """What compiled code sees in place of a global: a callee's signature, or an enum's plain numbers."""
    if isinstance(value, FunctionType):
        return types.ExternalFunction(_inner_symbol(replaced.get(value, value)), _signature(value))
    if isinstance(value, EnumType):
        numbers = ModuleType(value.__name__)
        vars(numbers).update({name: int(getattr(value, name)) for name in value.__members__})
        return numbers
    return value


def _compile_alone(function: Any, replaced: Mapping[Any, Any]) -> Any:
    scope = {name: _stand_in(value, replaced) for name, value in globals_used(function).items()}
    alone = FunctionType(function.__code__, {**function.__globals__, **scope})
    try:
        with warnings.catch_warnings(action="ignore", category=NumbaExperimentalFeatureWarning):
            compiled = numba.cfunc(_signature(function), **_OPTIONS)(alone)
    except (NumbaError, KeyError) as error:  # the latter for a field that its record lacks
        raise NotCompilableError(_inner_symbol(function), "what numba refuses above") from error
    # numba forbids inlining a function into its C wrapper, which would leave a call at every step.
    module = llvm.parse_assembly(compiled.inspect_llvm().replace("noinline", "nounwind"))
    module.get_function(compiled.native_name).name = _inner_symbol(function)
    return module


def _expose_only(whole: Any, entries: Sequence[Any]) -> None:
    """Makes all but the entries private, which leaves the optimiser free to inline and drop them."""
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration:
            value.linkage = "internal"
    for entry in entries:
        function = whole.get_function(_inner_symbol(entry))
        function.name, function.linkage = entry.__name__, "external"


def _require_self_contained(whole: Any) -> None:
    """Code that may raise an exception calls into numba, which is not there when the cache is loaded."""
    outside = [
        each.name for each in whole.functions if each.is_declaration and not each.name.startswith("llvm.")
    ]
    if outside:
        raise NotCompilableError("The program", f"what may raise or allocate ({', '.join(outside)})")
