"""The tabs: the start page first, then one for each open scenario."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from deadfront.gui import icons, layouts, plain
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.document import Document
from deadfront.gui.filing.recovery import Draft
from deadfront.gui.page import Page
from deadfront.gui.panels import panel_kinds
from deadfront.gui.workbench import Workbench

if TYPE_CHECKING:
    from deadfront.gui.playtest.meter import Meter

_WIDEST_NAME = 240


class Desk(QWidget):
    turned = Signal()  # to another tab
    touched = Signal()  # a document's history, file or selection
    hovered = Signal(object)

    def __init__(self, build_start: Callable[[], QWidget], may_close: Callable[[Document], bool]) -> None:
        super().__init__()
        self._build_start, self._may_close = build_start, may_close
        self.start: QWidget | None = None
        self.toolbox = Toolbox(self)
        self.tabs = QTabBar(tabsClosable=True, expanding=False, documentMode=True, movable=True)
        self.tabs.setAccessibleName("Open scenarios")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(icons.icon("home"), "Start")
        for side in QTabBar.ButtonPosition:
            self.tabs.setTabButton(0, side, None)
        self.tabs.currentChanged.connect(self.turn)
        self.tabs.tabCloseRequested.connect(self.close_tab)
        self.workbench = Workbench(panel_kinds(self.toolbox, self.view, lambda: self.meter))
        self._stack = QStackedWidget()
        self._stack.setObjectName("below-tabs")
        self._stack.addWidget(self.workbench)
        layouts.stack(self, self.tabs, self._stack)

    @cached_property
    def meter(self) -> "Meter":
        """Follows the current tab. Its first use starts the playtester's process."""
        from deadfront.gui.playtest.meter import Meter

        meter = Meter(self)
        meter.playtester.start()
        meter.set_document(self.document())
        self.turned.connect(lambda: meter.set_document(self.document()))
        return meter

    def pages(self) -> list[Page]:
        return [page for index in range(self.tabs.count()) if (page := self.tabs.tabData(index))]

    def page(self) -> Page | None:
        page: Page | None = self.tabs.tabData(self.tabs.currentIndex())
        return page

    def view(self) -> BoardView | None:
        return page.view if (page := self.page()) else None

    def document(self) -> Document | None:
        return page.document if (page := self.page()) else None

    def add(self, document: Document, recovered: Draft | None = None) -> Page:
        page = Page(document, self.toolbox, recovered)
        self.workbench.pages.addWidget(page)
        self.tabs.setTabData(self.tabs.addTab(""), page)
        page.view.hovered.connect(self.hovered)
        document.stood.connect(self._relabel)
        for signal in (document.stood, document.selection_changed, document.history.indexChanged):
            signal.connect(self.touched)
        self._relabel()
        self.show_page(page)
        return page

    def show_page(self, page: Page | None) -> None:
        """None is the start page."""
        self.tabs.setCurrentIndex(self._index(page))

    def step(self, by: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % self.tabs.count())

    def focus_board(self) -> None:
        if page := self.page():
            page.setFocus()

    def close_tab(self, index: int) -> None:
        page: Page = self.tabs.tabData(index)
        if self._agrees_to_close(page):
            page.guard.stand_down()
            self.tabs.removeTab(self._index(page))
            self.workbench.pages.removeWidget(page)
            page.deleteLater()

    def close_all(self) -> bool:
        """Nothing is given up unless the user agrees for every tab."""
        if not all(map(self._agrees_to_close, self.pages())):
            return False
        for page in self.pages():
            page.guard.stand_down()
        return True

    def keep_work(self) -> None:
        for page in self.pages():
            page.guard.autosave.keep()
        if view := self.view():
            view.cancel()

    def turn(self) -> None:
        if page := self.page():
            self.workbench.pages.setCurrentWidget(page)
            self._stack.setCurrentWidget(self.workbench)
            if not self.tabs.hasFocus():
                page.setFocus()
        else:
            if self.start is None:
                self.start = self._build_start()
                self._stack.addWidget(self.start)
            self._stack.setCurrentWidget(self.start)
        self.turned.emit()

    def _agrees_to_close(self, page: Page) -> bool:
        page.document.finish_edits()
        if page.document.unsaved:
            self.show_page(page)
        return self._may_close(page.document)

    def _index(self, page: Page | None) -> int:
        return next(index for index in range(self.tabs.count()) if self.tabs.tabData(index) is page)

    def _relabel(self) -> None:
        for page in self.pages():
            document, index = page.document, self._index(page)
            name = self.fontMetrics().elidedText(document.name, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME)
            if (text := plain.caption(name) + (" •" if document.unsaved else "")) != self.tabs.tabText(index):
                self.tabs.setTabText(index, text)
            self.tabs.setTabToolTip(index, plain.tooltip(str(document.path or "Not saved yet")))
