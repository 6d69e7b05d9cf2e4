import runpy

import pytest

from deadfront.gui.canvas import tools


@pytest.mark.parametrize(("system", "key"), [("darwin", "Cmd"), ("win32", "Ctrl")])
def test_hints_name_the_systems_own_keys(monkeypatch, system, key):
    monkeypatch.setattr("sys.platform", system)
    hints = " ".join(tool.hint for tool in runpy.run_path(tools.__file__)["TOOLS"].values())
    assert {name for name in ("Cmd", "Ctrl") if name in hints} == {key}
