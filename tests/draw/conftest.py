import pytest

from deadfront.draw.application import ensure_application


@pytest.fixture(autouse=True)
def _application(qapp):
    ensure_application()
