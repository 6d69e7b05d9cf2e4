"""Standard output and standard error, made to behave alike on every system."""

import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

from deadfront.formats.errors import os_reason
from deadfront.i18n import tr

_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def set_up_streams() -> bool:
    """Pipes and files get UTF-8. Gives False if a console would print escape codes as they are."""
    escape_codes = True
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
            if stream.isatty():
                escape_codes &= _enable_escape_codes(stream.fileno())
    return escape_codes


def _enable_escape_codes(descriptor: int) -> bool:
    """The classic Windows console has them off until it is asked."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt
        from ctypes import wintypes

        kernel = ctypes.windll.kernel32
        handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor)), wintypes.DWORD()
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def stop_for_output_error(error: OSError) -> NoReturn:
    with suppress(OSError):
        what = error.filename or tr("The output cannot be written")
        print(f"{what}: {os_reason(error)}.", file=sys.stderr)
    for descriptor in (1, 2):  # or Python would try once more as it exits, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.exit(2)
