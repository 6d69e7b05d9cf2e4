import gc
import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="module")
def garbage():
    """As in the editor, it is collected only at rest: doing so inside a Qt destructor can deadlock."""
    gc.disable()
    yield
    gc.collect()
