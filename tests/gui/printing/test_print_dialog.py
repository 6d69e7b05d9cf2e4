import pypdfium2
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog

from deadfront.board.layout import OVERLORD
from deadfront.gui.printing.dialog import PrintDialog
from deadfront.gui.printing.printer import PrinterError
from deadfront.scenario.model import Text
from deadfront.sheets.options import Paper, PrintOptions
from support import EVEN, build

HAUNTED = build(G9="german-infantry controller", G7="zombie", texts={"en": Text("A/B"), "fr": Text("Nuit")})


@pytest.fixture(autouse=True)
def no_real_printers(qapp):
    """Without its plug-in, Qt prints to files only and never asks the machine's print server."""
    paths = qapp.libraryPaths()
    qapp.setLibraryPaths([])
    yield
    qapp.setLibraryPaths(paths)


@pytest.fixture
def opened(qtbot):
    def show(scenario=HAUNTED, **given):
        dialog = PrintDialog([scenario], **given)
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(lambda: 0 in dialog.preview.images)
        return dialog

    return show


def pages_of(path):
    document = pypdfium2.PdfDocument(path.read_bytes())
    pages = [(page.get_size(), page.get_textpage().get_text_range()) for page in document]
    document.close()
    return pages


def file_printer(path, size):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(path))
    printer.setPageSize(QPageSize(size))
    return printer


def test_every_option_can_be_chosen(opened):
    choices = opened(build(house_rules=frozenset({"halloween"}), texts=HAUNTED.texts), estimate=EVEN).form
    choices.paper.setCurrentText("US Letter")
    choices.language.setCurrentText("French")
    for box in ("ink_saver", "estimate", "counters", "table_plan", "life_size", "units", "sheet"):
        getattr(choices, box).click()
    choices.hex_size.setValue(40)
    assert choices.options() == PrintOptions(
        Paper.LETTER, "fr", True, False, True, True, True, 40, True, EVEN
    )


def test_options_of_no_use_are_greyed(opened):
    choices = opened(build()).form
    boxes = choices.counters, choices.table_plan, choices.estimate, choices.hex_size
    assert not any(box.isEnabled() for box in boxes)


def test_the_preview_follows_the_options(opened, qtbot):
    dialog = opened()
    coloured, pages = dialog.preview.images[0], len(dialog.preview.sizes)
    dialog.form.ink_saver.click()
    qtbot.waitUntil(lambda: dialog.preview.images.get(0, coloured) != coloured)
    dialog.form.counters.click()
    qtbot.waitUntil(lambda: dialog.summary.text() == f"{pages + 1} pages.")


def test_pages_are_drawn_as_they_come_into_view(opened, qtbot):
    dialog = opened()
    preview = dialog.preview
    dialog.form.life_size.click()
    qtbot.waitUntil(lambda: len(preview.sizes) > 10)
    last = len(preview.sizes) - 1
    assert last not in preview.images
    preview.verticalScrollBar().setValue(preview.verticalScrollBar().maximum())
    qtbot.waitUntil(lambda: last in preview.images)
    assert 0 not in preview.images


def test_nothing_ticked_is_nothing_to_print(opened, qtbot):
    dialog = opened()
    dialog.form.sheet.click()
    qtbot.waitUntil(lambda: not dialog.print_button.isEnabled())
    assert not dialog.save_button.isEnabled()


def test_saving_writes_the_pdf_and_keeps_the_printers_settings(opened, qtbot, settle, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, __, offered, ___: (offered, ""))
    dialog = opened(folder=tmp_path)
    dialog.form.paper.setCurrentText("US Letter")
    dialog.form.ink_saver.click()
    dialog.form.counters.click()
    qtbot.mouseClick(dialog.save_button, Qt.MouseButton.LeftButton)
    settle()
    assert (dialog.result(), dialog.saved_to) == (1, tmp_path / "A B.pdf")
    assert {size for size, _ in pages_of(dialog.saved_to)} == {(612, 792)}
    assert opened().form.options() == PrintOptions(Paper.LETTER, "en", ink_saver=True)


def test_a_failed_save_is_told_and_can_be_tried_again(opened, settle, user, tmp_path):
    dialog = opened()
    dialog.save_pdf(tmp_path / "missing" / "sheet.pdf")
    settle()
    assert "cannot be written" in user.read[0]
    assert dialog.isVisible() and dialog.save_button.isEnabled()


def test_the_printers_paper_and_page_range_are_followed(opened, tmp_path):
    dialog = opened()
    dialog.form.paper.setCurrentText("A4")
    dialog.form.counters.click()
    printer = file_printer(tmp_path / "out.pdf", QPageSize.PageSizeId.Letter)
    printer.setPageRanges(QPageRanges.fromString("2"))
    dialog.print_to(printer)
    ((size, text),) = pages_of(tmp_path / "out.pdf")
    assert (size, dialog.result()) == ((612, 792), 1)
    assert "page 2 of" in text


def test_a_wide_page_is_turned_and_shrunk_to_small_paper(opened, tmp_path):
    opened(build(OVERLORD)).print_to(file_printer(tmp_path / "out.pdf", QPageSize.PageSizeId.A5))
    document = pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes())
    page = document[0]
    lefts, bottoms, rights, tops = zip(*(each.get_bounds() for each in page.get_objects()), strict=True)
    assert 0 < min(lefts) < max(rights) < page.get_width() < max(tops) - min(bottoms) < page.get_height()
    document.close()


def test_print_goes_through_the_systems_dialog(opened, tmp_path, monkeypatch):
    class Chooser(QDialog):
        def __init__(self, printer, parent):
            super().__init__(parent)
            printer.setOutputFileName(str(tmp_path / "out.pdf"))

        def exec(self):
            return answers.pop(0)

    monkeypatch.setattr("deadfront.gui.printing.dialog.QPrintDialog", Chooser)
    dialog, answers = opened(), [0, 1]
    dialog.print_button.click()
    assert dialog.isVisible() and not (tmp_path / "out.pdf").exists()
    dialog.print_button.click()
    assert len(pages_of(tmp_path / "out.pdf")) == len(dialog.preview.sizes)


def test_a_range_past_the_end_is_told(opened, user, tmp_path):
    printer = file_printer(tmp_path / "out.pdf", QPageSize.PageSizeId.A4)
    printer.setPageRanges(QPageRanges.fromString("40-41"))
    dialog = opened()
    dialog.print_to(printer)
    assert "None of the pages" in user.read[0]
    assert dialog.isVisible()


def test_closing_does_not_drop_a_pdf_unseen_but_cancel_stops_it(opened, settle, user, tmp_path):
    dialog = opened()
    dialog.save_pdf(tmp_path / "missing" / "sheet.pdf")
    assert not dialog.close()
    settle()
    assert "cannot be written" in user.read[0]
    dialog.save_pdf(tmp_path / "sheet.pdf")
    dialog.reject()
    assert dialog.isHidden()


def test_cancel_calls_a_print_job_off(opened, tmp_path, monkeypatch):
    def slow(printer, pages):
        QTimer.singleShot(0, dialog.reject)
        for share in (0.25, 0.5, 1):
            sent.append(share)
            yield share

    monkeypatch.setattr("deadfront.gui.printing.dialog.printing", slow)
    dialog, sent = opened(), []
    dialog.print_to(file_printer(tmp_path / "out.pdf", QPageSize.PageSizeId.A4))
    assert (sent, dialog.result()) == ([0.25], QDialog.DialogCode.Rejected)


def test_closing_does_not_drop_a_print_job_unseen(opened, user, tmp_path, monkeypatch):
    def jamming(printer, pages):
        closed.append(dialog.close())
        yield 0.5
        raise PrinterError("The paper jammed.")

    monkeypatch.setattr("deadfront.gui.printing.dialog.printing", jamming)
    dialog, closed = opened(), []
    dialog.print_to(file_printer(tmp_path / "out.pdf", QPageSize.PageSizeId.A4))
    assert closed == [False]
    assert "jammed" in user.read[0]
