"""One open scenario: its board, and what keeps it safe."""

from PySide6.QtWidgets import QWidget

from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.documents.document import Document
from deadfront.gui.documents.file_status_bar import FileStatusBar
from deadfront.gui.documents.recovery import Draft
from deadfront.gui.widgets.layouts import column


class DocumentPage(QWidget):
    def __init__(self, document: Document, toolbox: Toolbox, recovered: Draft | None = None) -> None:
        super().__init__()
        self.document = document
        self.view = BoardView(document, toolbox)
        self.file_status = FileStatusBar(document, recovered, self)
        document.setParent(self)
        column(self.file_status, (self.view, 1), on=self, spacing=0)
        self.setFocusProxy(self.view)
