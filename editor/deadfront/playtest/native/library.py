"""Keeps a compiled program in the user's cache folder, and loads it from there without numba."""

import ctypes
import hashlib
import os
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from inspect import get_annotations
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]

from deadfront.formats.disk import write_atomically
from deadfront.formats.errors import FileError
from deadfront.playtest.native.calls import fingerprint, module_text, reached_from

_KEPT = 4  # programs in the folder, so that two versions of Deadfront do not keep evicting each other
_CHECKSUM = hashlib.sha256().digest_size


def cache_folder() -> Path:
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(os.path.expanduser(chosen or usual), "deadfront", "engine")  # noqa: PTH111 (never raises)


class CompiledLibrary:
    """Entries take records and whole numbers, and return nothing. They run without Python's global lock.

    A call to a key of `replaced` goes to its value instead, which may take a subclass of the same record.
    """

    def __init__(self, entries: Sequence[Any], replaced: Mapping[Any, Any] | None = None) -> None:
        self._entries, self._replaced = entries, replaced or {}
        self._lock = threading.Lock()
        self._calls: dict[Any, Any] = {}

    def is_compiled(self) -> bool:
        return bool(self._calls) or self._read() is not None

    def load(self, progress: Callable[[float], None] | None = None) -> None:
        with self._lock:
            if not self._calls:
                self._link(self._read() or self._compile(progress or (lambda _: None)))

    def call(self, entry: Callable[..., None], record: ctypes.Structure, *numbers: int) -> None:
        self.load()
        self._calls[entry](ctypes.byref(record), *numbers)

    @cached_property
    def _path(self) -> Path:
        tools = version("numba"), version("llvmlite"), module_text(f"{__package__}.compiler")
        key = fingerprint(reached_from(self._entries, self._replaced), *tools, *_processor())
        return cache_folder() / f"{key}.bin"

    def _read(self) -> bytes | None:
        """A damaged file would crash the process, so it counts as none."""
        try:
            data = self._path.read_bytes()
        except OSError:
            return None
        code = data[_CHECKSUM:]
        return code if hashlib.sha256(code).digest() == data[:_CHECKSUM] else None

    def _compile(self, progress: Callable[[float], None]) -> bytes:
        progress(0.0)
        from deadfront.playtest.native.compiler import compile_object

        code = compile_object(self._entries, self._replaced, _machine(), progress)
        with suppress(OSError, FileError):  # with nowhere to keep it, the next run compiles again
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._path, hashlib.sha256(code).digest() + code)
            for old in sorted(self._path.parent.glob("[!.]*.bin"), key=os.path.getmtime)[:-_KEPT]:
                old.unlink()
        progress(1.0)
        return code

    def _link(self, code: bytes) -> None:
        self._linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
        self._linker.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._linker.finalize_object()
        for entry in self._entries:
            numbers = [ctypes.c_int64 for hint in get_annotations(entry).values() if hint is int]
            address = self._linker.get_function_address(entry.__name__)
            self._calls[entry] = ctypes.CFUNCTYPE(None, ctypes.c_void_p, *numbers)(address)


def _processor() -> tuple[str, str, str]:
    features = ""
    with suppress(RuntimeError):  # LLVM cannot list them on every processor
        features = llvm.get_host_cpu_features().flatten()
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def _machine() -> Any:
    """This processor, set up as numba sets it up for code that is run from memory."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple, name, features = _processor()
    target = llvm.Target.from_triple(triple)
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(
        name, features, opt=3, reloc=relocation, codemodel="jitdefault", jit=True
    )
