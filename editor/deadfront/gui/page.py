"""One open scenario: its board, and what keeps it safe."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from deadfront.gui.banner import Banner
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.document import Document
from deadfront.gui.filing.recovery import Autosave, Draft
from deadfront.gui.filing.watching import Watcher


class Page(QWidget):
    def __init__(self, document: Document, toolbox: Toolbox, draft: Draft | None = None) -> None:
        super().__init__()
        self.document = document
        self.banner = Banner()
        self.view = BoardView(document, toolbox)
        self.autosave = Autosave(document, draft or Draft())
        self.autosave.failed.connect(self.banner.tell)
        Watcher(document, self.banner)
        document.setParent(self)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        column.addWidget(self.view, 1)
        self.setFocusProxy(self.view)
