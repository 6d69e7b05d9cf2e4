"""The light and dark themes.

A widget chooses a look with `setProperty("look", ...)`; theme.qss lists them. One that paints itself asks
`colours()` as it paints, and is repainted when the theme changes.
"""

from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from deadfront.draw.fonts import FAMILY, load_fonts
from deadfront.gui import storage

CHOICES = ("system", "light", "dark")
_FOLDER = Path(__file__).parent


class ThemeColours(NamedTuple):
    window: str  # bars and panels
    base: str  # fields, lists and cards
    backdrop: str  # what the board lies on
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    highlight: str  # a wash of the accent, behind ordinary text
    error: str
    warning: str
    note: str
    good: str
    allies: str
    axis: str
    undead: str


LIGHT = ThemeColours(
    window="#f6f5f1", base="#ffffff", backdrop="#e3e1d9", hover="#e9e7e0", line="#d6d3c9",
    text="#23261f", muted="#666a5f", faint="#a9aba1", accent="#3f7020", on_accent="#ffffff",
    highlight="#dfebd0", error="#bf3226", warning="#9a6200", note="#2b69a8", good="#3f7020",
    allies="#4f7f35", axis="#55708c", undead="#7a3fa6",
)  # fmt: skip
DARK = ThemeColours(
    window="#222522", base="#2c302c", backdrop="#161816", hover="#363b36", line="#414740",
    text="#e7e9e2", muted="#a3a99c", faint="#6a7067", accent="#a3d065", on_accent="#17210b",
    highlight="#3a4a2b", error="#ff8576", warning="#ebb74f", note="#82b7ee", good="#a3d065",
    allies="#8fbd6a", axis="#8fabc9", undead="#c79bea",
)  # fmt: skip


def colours() -> ThemeColours:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def saved_choice() -> str:
    return storage.saved_choice("theme", CHOICES)


def set_choice(choice: str) -> None:
    storage.settings().setValue("theme", choice)
    if isinstance(application := QApplication.instance(), QApplication):
        apply(application, choice)


def install(application: QApplication) -> None:
    """Applies the user's choice, now and whenever the system changes its own theme."""
    apply(application, saved_choice())
    application.styleHints().colorSchemeChanged.connect(lambda: apply(application, saved_choice()))


def apply(application: QApplication, choice: str) -> None:
    """Takes one of CHOICES."""
    forced = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(choice, Qt.ColorScheme.Unknown)
    application.styleHints().setColorScheme(forced)  # for what the system draws: title bars, file dialogs
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    scheme = DARK if choice == "dark" or (choice != "light" and system_is_dark) else LIGHT
    template = Template((_FOLDER / "theme.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(
        scheme._asdict(), art=_FOLDER.as_posix(), shade="dark" if scheme is DARK else "light"
    )
    if sheet != application.styleSheet():
        if not application.styleSheet():
            application.setStyle("Fusion")  # not translated
        application.setPalette(_palette(scheme))
        application.setStyleSheet(sheet)
        _set_font(application)


def _set_font(application: QApplication) -> None:
    """Comes after any change of style, which gives menus and lists the system's own fonts again."""
    load_fonts()
    font = application.font()  # the size stays the system's
    font.setFamily(FAMILY)
    application.setFont(font)


def bold(font: QFont) -> QFont:
    heavier = QFont(font)
    heavier.setWeight(QFont.Weight.DemiBold)
    return heavier


def set_look(widget: QWidget, look: str) -> None:
    """Changes the look of a widget that is already showing."""
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def _palette(scheme: ThemeColours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.base), QColor(scheme.window))
    texts = (role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for colour, roles in (
        (scheme.text, texts),
        (scheme.base, (role.Base, role.ToolTipBase)),
        (scheme.window, (role.AlternateBase,)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.line, (role.Mid,)),
        (scheme.highlight, (role.Highlight,)),
        (scheme.accent, (role.Accent, role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.faint))
    return palette
