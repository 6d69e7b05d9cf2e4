"""Message boxes and small prompts, which show their text as it is."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QPushButton, QWidget

from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import line_edit
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import tr


def run_dialog(dialog: QDialog) -> bool:
    """Runs a dialog, which can be read until control returns to the event loop."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def button_box(dialog: QDialog, action: str) -> tuple[QDialogButtonBox, QPushButton]:
    """Cancel and a default button that accepts; and that button."""
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    button = box.addButton(action, QDialogButtonBox.ButtonRole.AcceptRole)
    button.setDefault(True)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box, button


def ask_line(parent: QWidget, title: str, prompt: str, limit: int, text: str = "") -> str | None:
    """None for Cancel."""
    dialog, field = QDialog(parent), line_edit(title, limit=limit)
    dialog.setWindowTitle(title)
    field.setText(text)
    field.selectAll()
    column(plain.label(prompt), field, button_box(dialog, tr("OK"))[0], on=dialog, margins=11)
    return field.text().strip() if run_dialog(dialog) else None


def ask(parent: QWidget | None, question: str, detail: str, *choices: str) -> str | None:
    """The choice taken, or None for Cancel. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question, detail)
    buttons = {
        box.addButton(plain.caption(choice), QMessageBox.ButtonRole.AcceptRole): choice for choice in choices
    }
    box.setDefaultButton(next(iter(buttons)))
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    return next((choice for button, choice in buttons.items() if button is box.clickedButton()), None)


def warn(parent: QWidget | None, headline: str, detail: str = "", more: str = "") -> None:
    """`more` is folded away behind a button."""
    box = _box(parent, QMessageBox.Icon.Warning, headline, detail)
    box.setDetailedText(more)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.exec()


def inform(parent: QWidget | None, headline: str, detail: str) -> None:
    _box(parent, QMessageBox.Icon.NoIcon, headline, detail).exec()


def _box(parent: QWidget | None, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(icon, "Deadfront", "", parent=parent)  # not translated
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}".strip())
    box.finished.connect(box.deleteLater)
    return box
