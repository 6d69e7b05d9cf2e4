"""The manual, inside the window."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QImage,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from deadfront.gui.look import theme
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import line_edit
from deadfront.gui.widgets.layouts import STRETCH, column, row
from deadfront.gui.widgets.windows import bring_forward
from deadfront.i18n import ENGLISH, language, pgettext, tr

INDEX = "README.md"
TUTORIAL = "tutorial.md"
_PICTURE_WIDTH = 760
_DEFAULT_SIZE = QSize(880, 640)
_SIDEBAR_WIDTH, _ABOVE_SIDEBAR = 312, 130


class ManualDialog(QDialog):
    def __init__(self, folder: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Deadfront Manual"))
        self.browser = _ManualBrowser(folder)
        back = plain.button(pgettext("to the last page", "Back"), self.browser.backward)
        back.setEnabled(False)
        self.browser.backwardAvailable.connect(back.setEnabled)
        self.search = line_edit(tr("Find on this page"), tr("Find on this page"))
        self.search.setClearButtonEnabled(True)
        self.search.returnPressed.connect(self._find)
        contents = plain.button(tr("Contents"), lambda: self.browser.open_page(INDEX))
        note = plain.label(tr("The manual is in English only."), "muted", wrap=True)
        column(row(back, contents, STRETCH, self.search), note, self.browser, on=self, margins=11)
        note.setVisible(language() != ENGLISH)
        self.browser.setFocus()

    def open_at(self, page: str, editor: QWidget) -> None:
        """The tutorial is read while the board is used, so it keeps to the editor's right edge."""
        if page == TUTORIAL:
            self.resize(_SIDEBAR_WIDTH, editor.height() - _ABOVE_SIDEBAR)
            self.move(editor.mapToGlobal(QPoint(editor.width() - self.width(), _ABOVE_SIDEBAR - 40)))
        elif not self.isVisible() or self.width() <= _SIDEBAR_WIDTH:
            self.resize(_DEFAULT_SIZE.boundedTo(editor.size()))
            self.move(editor.mapToGlobal(editor.rect().center() - self.rect().center()))
        self.browser.open_page(page)
        bring_forward(self)

    def _find(self) -> None:
        if not self.browser.find(self.search.text()):
            self.browser.moveCursor(QTextCursor.MoveOperation.Start)
            self.browser.find(self.search.text())


class _ManualBrowser(QTextBrowser):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self.setAccessibleName(tr("Manual"))
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._format_page)

    def open_page(self, page: str) -> None:
        self.setSource(QUrl.fromLocalFile(self._folder / page))

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource:
            return super().loadResource(kind, name)
        picture = QImage(self.source().resolved(QUrl(name)).toLocalFile())
        width = round(_PICTURE_WIDTH * self.devicePixelRatio())
        if picture.width() > width:
            picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(max(1, picture.width() / _PICTURE_WIDTH))
        return picture

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if not target.isLocalFile():
            QDesktopServices.openUrl(target)
        elif target.path().endswith(".md") and Path(target.toLocalFile()).is_file():
            self.setSource(target)

    def _format_page(self, source: QUrl) -> None:
        """Qt sets Markdown tight, and gives its headings no anchors."""
        document = self.document()
        document.setDocumentMargin(24)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _format_table(frame)
        block = document.begin()
        wanted = None
        while block.isValid():
            if (spacing := block.blockFormat()).headingLevel():
                spacing.setTopMargin(20)
                spacing.setBottomMargin(8)
                QTextCursor(block).setBlockFormat(spacing)
                wanted = wanted or (block if _anchor(block.text()) == source.fragment() else None)
            block = block.next()
        if wanted:
            self.verticalScrollBar().setValue(int(document.documentLayout().blockBoundingRect(wanted).top()))


def _format_table(table: QTextTable) -> None:
    lines = table.format()
    lines.setBorderCollapse(True)
    lines.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    lines.setBorderBrush(QColor(theme.colours().line))
    lines.setCellPadding(5)
    lines.setTopMargin(10)
    lines.setBottomMargin(10)
    table.setFormat(lines)


def _anchor(heading: str) -> str:
    return "".join(
        letter for letter in heading.lower().replace(" ", "-") if letter.isalnum() or letter in "-_"
    )
