import ctypes
import io
import sys
from types import SimpleNamespace

import pytest

from deadfront.cli.streams import set_up_streams


class Console(io.TextIOWrapper):
    def isatty(self):
        return True

    def fileno(self):
        return 1


@pytest.mark.parametrize("obliges", [True, False])
def test_a_windows_console_is_asked_for_escape_codes_and_gets_none_if_it_refuses(monkeypatch, obliges):
    asked = []

    def get_mode(handle, mode):
        ctypes.cast(mode, ctypes.POINTER(ctypes.c_uint32)).contents.value = 3
        return True

    def set_mode(handle, mode):
        asked.append(mode)
        return obliges

    kernel = SimpleNamespace(GetConsoleMode=get_mode, SetConsoleMode=set_mode)
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda descriptor: descriptor))
        patch.setattr(sys, "platform", "win32")
        for name in ("stdout", "stderr"):
            patch.setattr(sys, name, Console(io.BytesIO(), encoding="utf-8"))
        coloured = set_up_streams()
    assert coloured is obliges
    assert asked == [3 | 4] * 2  # the modes that it had, and ENABLE_VIRTUAL_TERMINAL_PROCESSING
