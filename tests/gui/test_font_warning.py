"""Every way of printing says which script has no font."""

import pytest
from click.testing import CliRunner

from deadfront.cli.commands import deadfront
from deadfront.formats import files
from deadfront.gui.printing.dialog import PrintDialog
from deadfront.scenario import edits
from deadfront.scenario.model import Text
from support import at, build

INCHON = edits.set_label(build(texts={"en": Text("Inchon"), "th": Text("อินชอน")}), at("G5"), "인천")


@pytest.fixture
def path(tmp_path, monkeypatch, qapp):
    monkeypatch.setattr("deadfront.draw.text._is_lacking", lambda letter: letter in "인천อนช")
    files.save(INCHON, tmp_path / "inchon.z44")
    return tmp_path / "inchon.z44"


@pytest.mark.parametrize(
    ("suffix", "language", "scripts"),
    [("pdf", "en", "Korean"), ("pdf", "th", "Korean or Thai"), ("png", "en", "Korean"), ("m44", "en", "")],
)
def test_the_export_command(path, suffix, language, scripts):
    words = ["export", str(path), "-o", str(path.with_suffix(f".{suffix}")), "--lang", language]
    done = CliRunner().invoke(deadfront, words, catch_exceptions=False)
    said = " ".join(done.stderr.split())
    assert done.exit_code == 0
    assert f"no font for {scripts} text" in said if scripts else said == ""


@pytest.mark.parametrize("suffix", ["pdf", "png"])
def test_the_windows_export(path, suffix, launch, user, settle):
    user.files = [path.with_suffix(f".{suffix}")]
    launch(path).commands[f"export-{suffix}"].trigger()
    settle()
    assert "no font for Korean text" in user.read[-1]


def test_the_print_dialog(path, qtbot):
    dialog = PrintDialog([INCHON])
    qtbot.addWidget(dialog)
    dialog.show()
    qtbot.waitUntil(lambda: 0 in dialog.preview.images)
    assert "no font for Korean text" in dialog.font_warning.text()
    assert dialog.font_warning.isVisible()
