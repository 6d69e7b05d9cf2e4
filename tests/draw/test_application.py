import subprocess
import sys

import pytest

LEAVES_GARBAGE = """
import gc
from PySide6.QtGui import QGuiApplication
from deadfront.draw.application import ensure_application

class Page:
    def __del__(self, instance=QGuiApplication.instance):
        print("freed in time:", instance() is not None)

gc.disable()
ensure_application()
page = Page()
page.itself = page
del page
"""


@pytest.mark.system
def test_garbage_is_freed_while_the_application_still_lives():
    run = subprocess.run([sys.executable, "-c", LEAVES_GARBAGE], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "freed in time: True"
