"""The launcher names the real cause when setting up fails."""

import runpy
import sys

import pytest

from support import ROOT

pytestmark = pytest.mark.system

failure = runpy.run_path(ROOT / "packaging" / "launch.py")["failure"]

NO_VERSION = "ERROR: No matching distribution found for numba<0.69,>=0.62.1"
OFFLINE = "WARNING: Retrying (Retry(total=0)) after connection broken by "
NOT_INSTALLED = "ERROR: Could not install packages due to an OSError: "


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (NO_VERSION, "not made for this system"),
        (f"{OFFLINE}'NewConnectionError'\n{NO_VERSION}", "network"),
        (f"{OFFLINE}'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'\n{NO_VERSION}", "certificate"),
        (f"{NOT_INSTALLED}[Errno 28] No space left on device", "disk is full"),
        (f"{NOT_INSTALLED}[WinError 5] Zugriff verweigert", "cannot be written"),
        (f"{NOT_INSTALLED}[WinError 32] Le processus ne peut pas", "in use"),
        ("HINT: This system does not have Windows Long Path support enabled.", "too long"),
        ("The virtual environment was not created successfully because ensurepip is not", "python3-venv"),
        ("Something new", "The reason is above"),
    ],
)
def test_a_failure_is_quoted_and_explained(said, cause):
    *quoted, _, explained = failure(sys.executable, "-c", f"raise SystemExit({said!r})").splitlines()
    assert quoted == said.splitlines()
    assert cause in explained


def test_a_step_that_works_is_no_failure_whatever_it_says():
    assert failure(sys.executable, "-c", f"print({OFFLINE!r})") is None
