import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage

from deadfront.gui.help.manual import ManualDialog


@pytest.fixture
def manual(qtbot, tmp_path):
    (tmp_path / "README.md").write_text("# Contents\n\n[Far](far.md#the-end-at-last)\n", encoding="utf-8")
    far = (
        "# Far\n\n![](wide.png)\n\n"
        + "Łódź\n\n" * 200
        + "## The end, at last\n\n| a | b |\n|---|---|\n| 1 | 2 |\n"
    )
    (tmp_path / "far.md").write_text(far, encoding="utf-8")
    QImage(3000, 300, QImage.Format.Format_RGB32).save(str(tmp_path / "wide.png"))
    manual = ManualDialog(tmp_path, None)
    qtbot.addWidget(manual)
    manual.browser.open_page("README.md")
    manual.show()
    return manual


def test_a_link_leads_to_its_heading_and_wide_pictures_fit(manual, qtbot):
    browser = manual.browser
    browser.anchorClicked.emit(QUrl("far.md#the-end-at-last"))
    assert "Łódź" in browser.toPlainText()
    assert browser.verticalScrollBar().value() > 2000
    assert browser.horizontalScrollBar().maximum() == 0
    browser.backward()
    assert browser.toPlainText().startswith("Contents")


def test_finding_goes_round_the_page(manual, qtbot):
    qtbot.keyClicks(manual.search, "far")
    for _ in range(2):
        qtbot.keyClick(manual.search, Qt.Key.Key_Return)
        assert manual.browser.textCursor().selectedText() == "Far"


@pytest.mark.parametrize("command", ["manual", "tutorial", "rules"])
def test_help_reaches_the_manual(launch, command):
    window = launch()
    window.commands[command].trigger()
    assert len(window.findChild(ManualDialog).browser.toPlainText()) > 200
