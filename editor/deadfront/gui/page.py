"""One open scenario: its board, and what keeps it safe."""

from PySide6.QtWidgets import QWidget

from deadfront.gui import layouts
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.document import Document
from deadfront.gui.filing.guard import Guard
from deadfront.gui.filing.recovery import Draft


class Page(QWidget):
    def __init__(self, document: Document, toolbox: Toolbox, recovered: Draft | None = None) -> None:
        super().__init__()
        self.document = document
        self.view = BoardView(document, toolbox)
        self.guard = Guard(document, recovered, self)
        document.setParent(self)
        layouts.stack(self, self.guard, self.view)
        self.setFocusProxy(self.view)
