"""The current board with the tool bar and panels around it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, cast

from PySide6.QtCore import QByteArray, QPoint, Qt
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QFrame,
    QMainWindow,
    QSizePolicy,
    QStackedWidget,
    QTabBar,
    QTabWidget,
    QToolButton,
    QWidget,
)

from deadfront.gui.commands.actions import ActionCollection
from deadfront.gui.documents.document import Document
from deadfront.gui.look import icons, theme
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import holding, row
from deadfront.i18n import tr

Area = Qt.DockWidgetArea
_SIZES = {
    Area.LeftDockWidgetArea: (Qt.Orientation.Horizontal, 284),
    Area.RightDockWidgetArea: (Qt.Orientation.Horizontal, 312),
    Area.BottomDockWidgetArea: (Qt.Orientation.Vertical, 116),
}
_BEFORE_TOOLS = (("new", "open", "save", "print"), ("undo", "redo"))
_WITH_TEXT = ("tool-river", "tool-road", "tool-railway", "add-zombies")
_AFTER_TOOLS = (("add-zombies", "test-game"),)


class Panel(Protocol):
    def set_document(self, document: Document | None) -> None: ...


class PanelSpec(NamedTuple):
    id: str
    title: str
    area: Area
    build: Callable[[], Panel]
    shortcut: str


class LazyDock(QDockWidget):
    """Builds its panel when first seen, and gives it the document only while it can be seen."""

    def __init__(self, spec: PanelSpec) -> None:
        super().__init__(spec.title)
        self.setObjectName(spec.id)
        self.spec = spec
        self.panel: Panel | None = None
        self._document: Document | None = None
        self._panel_document: Document | None = None
        self._visible = self._may_load = False
        self._title = _title_bar(spec.title, self.close)
        self.setTitleBarWidget(self._title)
        self.setFeatures(self.DockWidgetFeature.DockWidgetClosable | self.DockWidgetFeature.DockWidgetMovable)
        self.setWidget(QWidget())
        self.visibilityChanged.connect(self._set_visible)

    def set_document(self, document: Document | None) -> None:
        self._document = document
        self._update_panel()

    def enable_loading(self) -> None:
        """Until then it stays empty, so as not to hold up the launch."""
        self._may_load = True
        self._update_panel()

    def show_title(self, shown: bool) -> None:
        self._title.findChildren(QFrame)[0].setVisible(shown)

    def reveal(self) -> None:
        """Brings it forward, with the keyboard in it."""
        self.show()
        self.raise_()
        self._may_load = True
        self._set_visible(True)
        if panel := self.widget():
            _top_field(panel).setFocus()

    def toggle(self) -> None:
        """Asked for while the keyboard is in it, it closes."""
        if self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.close()
        else:
            self.reveal()

    def _set_visible(self, visible: bool) -> None:
        self._visible = visible
        self._update_panel()

    def _update_panel(self) -> None:
        wanted = self._document if self._visible and self._may_load else None
        if wanted and self.panel is None:
            self.panel = self.spec.build()
            self.setWidget(cast(QWidget, self.panel))
        if self.panel is not None and wanted is not self._panel_document:
            self._panel_document = wanted
            self.panel.set_document(wanted)


def _title_bar(title: str, close: Callable[[], object]) -> QWidget:
    """Qt leaves room even for a hidden title bar, so it is the frame inside that hides."""
    button = QToolButton()
    button.setIcon(icons.icon("close", "muted"))
    button.setAccessibleName(tr("Close {panel}", panel=title))
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.clicked.connect(close)
    frame = QFrame()
    row((plain.label(title, "heading"), 1), button, on=frame, margins=(10, 3, 4, 0))
    return holding(row(frame))


def _top_field(panel: QWidget) -> QWidget:
    """Not by `nextInFocusChain`: before PySide 6.12 it ties widgets together, and a crash follows."""
    usable = (each for each in panel.findChildren(QWidget) if each.isVisible() and each.isEnabled())
    fields = (each for each in usable if each.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return min(fields, key=lambda each: each.mapTo(panel, QPoint()).y(), default=panel)


class DockArea(QMainWindow):
    def __init__(self, specs: list[PanelSpec]) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.pages = QStackedWidget()
        self.setCentralWidget(self.pages)
        self.tools = self.addToolBar(tr("Tools"))
        self.tools.setObjectName("tools")
        self.tools.setMovable(False)
        self.tools.setMinimumHeight(43)  # as when it is filled, so that the board holds still
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.docks = {spec.id: LazyDock(spec) for spec in specs}
        self._sized = False
        self._tool_actions: list[QAction] = []
        self._state_with_panels: QByteArray | None = None
        timer = DelayTimer(self, 0, self._update_title_bars)
        for dock in self.docks.values():
            dock.visibilityChanged.connect(timer.throttle)
        self.reset_layout()

    @property
    def board_only(self) -> bool:
        return not any(dock.isVisibleTo(self) for dock in self.docks.values())

    def toggle_panels(self) -> None:
        if not self.board_only:
            self._state_with_panels = self.saveState()
            for dock in self.docks.values():
                dock.hide()
        elif not (self._state_with_panels and self.restoreState(self._state_with_panels)):
            self.reset_layout()

    def _update_title_bars(self) -> None:
        """A panel that has a tab needs no title bar as well."""
        for tabs in self.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
            tabs.setAccessibleName(tr("Panels"))
            tabs.setElideMode(Qt.TextElideMode.ElideNone)  # the panel widens to show their names whole
            tabs.setUsesScrollButtons(False)
        for dock in self.docks.values():
            dock.show_title(not any(each.isVisibleTo(self) for each in self.tabifiedDockWidgets(dock)))

    def reset_layout(self) -> None:
        for area in _SIZES:
            docks = [dock for dock in self.docks.values() if dock.spec.area == area]
            for dock in docks:
                self.addDockWidget(area, dock)
                dock.show()
            for dock in docks[1:]:
                self.tabifyDockWidget(docks[0], dock)
            docks[0].raise_()
        self._size_docks()

    def restore(self, state: QByteArray) -> None:
        self._sized = self.restoreState(state)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._sized:
            self._size_docks()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tool_bar()

    def _fit_tool_bar(self) -> None:
        """In a narrow window the tools lose their names, so that the bar's far end stays in sight."""
        for priority in (QAction.Priority.NormalPriority, QAction.Priority.LowPriority):
            for action in self._tool_actions:
                action.setPriority(priority)
            if self.tools.sizeHint().width() <= self.width():
                break

    def _size_docks(self) -> None:
        """Sizes given before it has its own would be squeezed."""
        self._sized = self.isVisible()
        for dock in self.docks.values():
            direction, size = _SIZES[dock.spec.area]
            self.resizeDocks([dock], [size], direction)

    def state(self) -> QByteArray:
        return self.saveState() if self._sized else QByteArray()

    def set_document(self, document: Document | None) -> None:
        for dock in self.docks.values():
            dock.set_document(document)

    def enable_loading(self) -> None:
        for dock in self.docks.values():
            dock.enable_loading()

    def append_to_tool_bar(self, widget: QWidget) -> None:
        """Puts a widget at its far end."""
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.tools.addWidget(gap)
        self.tools.addWidget(widget)
        self._fit_tool_bar()

    def fill_tool_bar(self, actions: ActionCollection) -> None:
        with_icons = [command for command in actions.by_id.values() if command.icon]
        tools = [command.id for command in with_icons if command.menu == "tools" and command.checked]
        views = [command.id for command in with_icons if command.menu.startswith("view") and command.checked]
        actions.fill_bar(self.tools, (*_BEFORE_TOOLS, tools, views, *_AFTER_TOOLS), _WITH_TEXT)
        self._tool_actions = [actions[name] for name in tools]
        if zombies := self.tools.widgetForAction(actions["add-zombies"]):
            theme.set_look(zombies, "primary")
