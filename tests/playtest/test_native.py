"""The compiler and its cache, on a program of two functions."""

from ctypes import Structure
from typing import Annotated

import pytest

from deadfront.engine.structs import Array, struct
from deadfront.playtest.native import calls, library
from deadfront.playtest.native.library import CompiledLibrary
from deadfront.playtest.native.limits import NotCompilableError

STEP = 2


@struct
class Sums(Structure):
    totals: Annotated[Array[int], 3]


def stepped(number: int) -> int:
    return number * STEP


def add(sums: Sums, index: int, number: int) -> None:
    sums.totals[index] += stepped(number)


def may_raise(sums: Sums, index: int) -> None:
    sums.totals[0] = (1, 2)[index]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return library.cache_folder()


def result_of(program):
    sums = Sums()
    program.call(add, sums, 1, 21)
    return list(sums.totals)


def test_a_program_is_compiled_once_with_progress_and_then_loaded():
    first, again = [], []
    assert not CompiledLibrary([add]).is_compiled()
    CompiledLibrary([add]).load(first.append)
    program = CompiledLibrary([add])
    assert program.is_compiled()
    program.load(again.append)
    assert first == sorted(first) and first[-1] == 1 and not again and result_of(program) == [0, 42, 0]


def test_a_change_to_a_callee_or_its_constant_changes_the_key(monkeypatch):
    def key():
        return calls.fingerprint(calls.reached_from([add], {}))

    keys = {key()}
    monkeypatch.setitem(globals(), "STEP", 3)
    keys.add(key())
    monkeypatch.setattr(stepped, "__code__", (lambda number: number + STEP).__code__)
    assert len(keys | {key()}) == 3


def test_a_damaged_cache_is_compiled_afresh_and_old_ones_are_pruned(folder):
    CompiledLibrary([add]).load()
    [cached] = folder.iterdir()
    cached.write_bytes(cached.read_bytes()[:-9])
    for number in range(9):
        (folder / f"{number}.bin").touch()
    assert not CompiledLibrary([add]).is_compiled()
    assert result_of(CompiledLibrary([add])) == [0, 42, 0] and len(list(folder.iterdir())) == 4


def test_it_works_with_nowhere_to_keep_a_cache(folder):
    folder.parent.write_text("in the way")
    assert result_of(CompiledLibrary([add])) == [0, 42, 0]


@struct
class MoreSums(Sums):
    step: int


def total_of(sums: Sums) -> int:
    return sums.totals[1]


def step_of(sums: Sums) -> int:
    raise NotImplementedError


def own_step(sums: MoreSums) -> int:
    return sums.step + total_of(sums)


def add_step(sums: Sums) -> None:
    sums.totals[0] += step_of(sums)


def test_a_function_can_be_replaced_by_one_that_takes_a_larger_record():
    sums = MoreSums((0, 2, 0), 5)
    CompiledLibrary([add_step], {step_of: own_step}).call(add_step, sums)
    assert list(sums.totals) == [7, 2, 0]


@pytest.mark.parametrize("changed", ["numba", "llvmlite", "deadfront.playtest.native.compiler"])
def test_another_compiler_does_not_use_the_cached_program(monkeypatch, changed):
    CompiledLibrary([add]).load()
    for name in ("version", "module_text"):
        real = getattr(library, name)
        monkeypatch.setattr(library, name, lambda of, real=real: "other" if of == changed else real(of))
    assert not CompiledLibrary([add]).is_compiled()


def with_keyword(sums: Sums) -> None:
    add(sums, 0, number=1)


def with_default(sums: Sums, index: int = 0) -> None:
    sums.totals[index] = 0


def with_generator(sums: Sums) -> None:
    sums.totals[0] = sum(number for number in range(3))


def with_unknown_field(sums: Sums) -> None:
    sums.totals[0] = sums.step


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (with_keyword, r"with_keyword, line \d+, uses a keyword argument"),
        (with_default, "with_default uses a default value"),
        (with_generator, "with_generator, line .* generator"),
        (with_unknown_field, "with_unknown_field uses what numba refuses"),
        (may_raise, "may raise or allocate"),
    ],
)
def test_what_compiled_code_may_not_use_is_named(entry, message):
    with pytest.raises(NotCompilableError, match=message):
        CompiledLibrary([entry]).load()
