import gc
import os
import sys
from importlib.resources import files

import pytest
from hypothesis import settings

from deadfront.i18n import set_language

set_language(os.environ.get("TEST_LANGUAGE", "en"))  # another shows faults in the gaps of its messages
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # there, that platform finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = str(files("deadfront.draw.fonts"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# These use a file only to get at what it says, which is the same on every system.
ABOUT_CONTENT = (
    "tests/formats/test_bad_files.py::test_fault_is_named_and_placed",
    "tests/gui/forms/test_typing.py",
    "tests/sheets/test_map_notes.py",
    "tests/sheets/test_truth.py",
    "tests/sheets/test_variants.py",
    "tests/test_docs.py",
)


def pytest_itemcollected(item):
    # It touches files. A sweep of the printed corpus tells no more of the system than one sheet does.
    sweep = {"printed", "path"} <= set(item.fixturenames)
    if "tmp_path" in item.fixturenames and not sweep and not item.nodeid.startswith(ABOUT_CONTENT):
        item.add_marker(pytest.mark.system)


@pytest.fixture(autouse=True, scope="module")
def garbage():
    """As in the editor, it is collected only at rest: doing so inside a Qt destructor can deadlock."""
    gc.disable()
    yield
    gc.collect()


@pytest.fixture
def french():
    """The user's language, for every thread and for the processes that the test starts."""
    set_language("fr")
    yield
    set_language("en")
