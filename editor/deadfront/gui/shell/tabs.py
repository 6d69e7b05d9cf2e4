"""The tabs: the start page first, then one for each open scenario."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.documents.document import Document
from deadfront.gui.documents.recovery import Draft
from deadfront.gui.look import icons
from deadfront.gui.shell.docks import DockArea
from deadfront.gui.shell.document_page import DocumentPage
from deadfront.gui.shell.panels import panel_specs
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import pgettext, tr

if TYPE_CHECKING:
    from deadfront.gui.library.start_page import StartPage
    from deadfront.gui.playtest.meter import BalanceMeter

_WIDEST_NAME = 240


class DocumentTabs(QWidget):
    current_changed = Signal()
    modified = Signal()  # a document's undo stack, file or selection
    hovered = Signal(object)
    message_ready = Signal(str)  # for the status bar

    def __init__(self, build_start: Callable[[], "StartPage"], may_close: Callable[[Document], bool]) -> None:
        super().__init__()
        self._build_start, self._may_close = build_start, may_close
        self.start_page: StartPage | None = None
        self.toolbox = Toolbox(self)
        self.tab_bar = QTabBar(tabsClosable=True, expanding=False, documentMode=True, movable=True)
        self.tab_bar.setAccessibleName(tr("Open scenarios"))
        self.tab_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tab_bar.addTab(icons.icon("home"), pgettext("tab", "Start"))
        for side in QTabBar.ButtonPosition:
            self.tab_bar.setTabButton(0, side, None)
        self.tab_bar.currentChanged.connect(self.show_current)
        self.tab_bar.tabCloseRequested.connect(self.close_tab)
        self.dock_area = DockArea(
            panel_specs(self.toolbox, self.focus_board, lambda: self.meter, self._reveal)
        )
        self._stack = QStackedWidget()
        self._stack.setObjectName("below-tabs")
        self._stack.addWidget(self.dock_area)
        column(self.tab_bar, (self._stack, 1), on=self, spacing=0)

    @cached_property
    def meter(self) -> "BalanceMeter":
        """Follows the current tab. Its first use starts the playtester's process."""
        from deadfront.gui.playtest.meter import BalanceMeter

        meter = BalanceMeter(self)
        meter.playtester.start()
        meter.set_document(self.document())
        self.current_changed.connect(lambda: meter.set_document(self.document()))
        return meter

    def _reveal(self, panel_id: str) -> None:
        self.dock_area.docks[panel_id].reveal()

    def pages(self) -> list[DocumentPage]:
        return [page for index in range(self.tab_bar.count()) if (page := self.tab_bar.tabData(index))]

    def page(self) -> DocumentPage | None:
        page: DocumentPage | None = self.tab_bar.tabData(self.tab_bar.currentIndex())
        return page

    def view(self) -> BoardView | None:
        return page.view if (page := self.page()) else None

    def document(self) -> Document | None:
        return page.document if (page := self.page()) else None

    def add(self, document: Document, recovered: Draft | None = None) -> DocumentPage:
        page = DocumentPage(document, self.toolbox, recovered)
        self.dock_area.pages.addWidget(page)
        self.tab_bar.setTabData(self.tab_bar.addTab(""), page)
        page.view.hovered.connect(self.hovered)
        document.committed.connect(self._update_tab_texts)
        for signal in (document.committed, document.selection_changed, document.undo_stack.indexChanged):
            signal.connect(self.modified)
        self._update_tab_texts()
        self.show_page(page)
        return page

    def show_page(self, page: DocumentPage | None) -> None:
        """None is the start page."""
        self.tab_bar.setCurrentIndex(self._index(page))

    def browse(self, folder: Path) -> None:
        self.show_page(None)
        self.show_current()
        if self.start_page:
            self.start_page.browse(folder)

    def cycle(self, by: int) -> None:
        self.tab_bar.setCurrentIndex((self.tab_bar.currentIndex() + by) % self.tab_bar.count())

    def focus_board(self) -> None:
        if page := self.page():
            page.setFocus()

    def close_tab(self, index: int) -> None:
        page: DocumentPage = self.tab_bar.tabData(index)
        if self._confirm_close(page):
            page.file_status.shut_down()
            self.tab_bar.removeTab(self._index(page))
            self.dock_area.pages.removeWidget(page)
            page.deleteLater()

    def close_all(self) -> bool:
        """Nothing is given up unless the user agrees for every tab."""
        if not all(map(self._confirm_close, self.pages())):
            return False
        for page in self.pages():
            page.file_status.shut_down()
        return True

    def hand_over(self, other: "DocumentTabs") -> None:
        """Moves every document to another window. These tabs are then of no more use."""
        pages, current = self.pages(), self.document()
        for page in pages:
            page.document.finish_edits()
        self.meter.set_document(None)
        self.meter.playtester.stop()
        self.blockSignals(True)
        self.dock_area.set_document(None)
        self.tab_bar.blockSignals(True)
        while self.tab_bar.count() > 1:
            self.tab_bar.removeTab(self._index(self.pages()[0]))
        for page in pages:
            page.file_status.autosave.discard()
            page.document.disconnect_all()
            other.add(page.document).file_status.autosave.write_draft()
        other.show_page(next((page for page in other.pages() if page.document is current), None))

    def autosave_all(self) -> None:
        for page in self.pages():
            page.file_status.autosave.write_draft()
        if view := self.view():
            view.cancel()

    def show_current(self) -> None:
        if page := self.page():
            self.dock_area.pages.setCurrentWidget(page)
            self._stack.setCurrentWidget(self.dock_area)
            if not self.tab_bar.hasFocus():
                page.setFocus()
        else:
            if self.start_page is None:
                self.start_page = self._build_start()
                self._stack.addWidget(self.start_page)
            self._stack.setCurrentWidget(self.start_page)
        self.current_changed.emit()

    def _confirm_close(self, page: DocumentPage) -> bool:
        page.document.finish_edits()
        if page.document.unsaved:
            self.show_page(page)
        return self._may_close(page.document)

    def _index(self, page: DocumentPage | None) -> int:
        return next(index for index in range(self.tab_bar.count()) if self.tab_bar.tabData(index) is page)

    def _update_tab_texts(self) -> None:
        for page in self.pages():
            document, index = page.document, self._index(page)
            name = self.fontMetrics().elidedText(document.name, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME)
            text = plain.caption(name) + (" •" if document.unsaved else "")
            if text != self.tab_bar.tabText(index):
                self.tab_bar.setTabText(index, text)
            self.tab_bar.setTabToolTip(index, plain.tooltip(str(document.path or tr("Not saved yet"))))
