"""The compiler and its cache, on a program of two functions."""

from ctypes import Structure
from typing import Annotated

import pytest

from deadfront.playtest.native import calls, library
from deadfront.playtest.native.library import Library
from deadfront.playtest.native.structs import Array, struct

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
    assert not Library(add).is_compiled()
    Library(add).load(first.append)
    program = Library(add)
    assert program.is_compiled()
    program.load(again.append)
    assert first == sorted(first) and first[-1] == 1 and not again and result_of(program) == [0, 42, 0]


def test_a_change_to_a_callee_or_its_constant_changes_the_key(monkeypatch):
    def key():
        return calls.fingerprint(calls.reached_from([add]))

    keys = {key()}
    monkeypatch.setitem(globals(), "STEP", 3)
    keys.add(key())
    monkeypatch.setattr(stepped, "__code__", (lambda number: number + STEP).__code__)
    assert len(keys | {key()}) == 3


def test_a_damaged_cache_is_compiled_afresh_and_old_ones_are_pruned(folder):
    Library(add).load()
    [cached] = folder.iterdir()
    cached.write_bytes(cached.read_bytes()[:-9])
    for number in range(9):
        (folder / f"{number}.bin").touch()
    assert not Library(add).is_compiled()
    assert result_of(Library(add)) == [0, 42, 0] and len(list(folder.iterdir())) == 4


def test_it_works_with_nowhere_to_keep_a_cache(folder):
    folder.parent.write_text("in the way")
    assert result_of(Library(add)) == [0, 42, 0]


def test_code_that_needs_numba_at_run_time_is_refused():
    with pytest.raises(TypeError, match="must not raise"):
        Library(may_raise).load()
