"""Our line icons: SVG paths on a 24 by 24 grid, drawn in the theme's colours at any size."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from deadfront.gui.look import theme


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_PAGE = "M6 3h8l5 5v13H6zM14 3v5h5"
_HEX = "M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z"
_LENS = _ring(10.5, 10.5, 6.5) + "M15.5 15.5l5 5"
_DISC = _ring(12, 12, 9)

SHAPES = {
    "new": _PAGE + "M12.5 11.5v6M9.5 14.5h6",
    "open": "M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z",
    "save": "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6.5h8V20",
    "print": "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
    "folder": "M3 19V5h6l2 2.5h10V19z",
    "recent": _DISC + "M12 7v5l3.5 2",
    "globe": _DISC + "M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
    "home": "M3 11.5l9-8 9 8M5.5 9.5V20h4.5v-6h4v6h4.5V9.5",
    "undo": "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9",
    "redo": "M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H15",
    "cut": _ring(6.5, 17.5, 2.8) + _ring(17.5, 17.5, 2.8) + "M8.3 15.3L17 3.5M15.7 15.3L7 3.5",
    "copy": "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
    "paste": "M8.5 5H5v16h14V5h-3.5M8.5 3h7v4h-7z",
    "duplicate": "M9 9h11v11H9zM5.5 15H4V4h11v1.5M14.5 12v5M12 14.5h5",
    "delete": "M4 6.5h16M9 6.5v-3h6v3M6 6.5l1 14h10l1-14M10 10.5v6M14 10.5v6",
    "select": "M6 3.5l13 9.5-6 1 3 6-2.6 1.2-2.9-6L6 19z",
    "lasso": "M6 14C1 10.5 4 4 12.5 4S24 12.5 15.5 15.2c-2 .6-4 .7-6 .4M7.5 17c.5 2-.5 3.5-2 4"
    + _ring(7.5, 15, 2),
    "brush": "M20.5 3.5c-4 1.5-8.5 6-10.5 9l2 2c3-2 7.5-7 8.5-11zM9 14c-4-.5-3 4.5-5.5 6 4 1 8-.5 7.5-4",
    "fill": "M7.5 2.5L17 12l-7 7-7-7 7-7M3.5 12.5h13M20 15.5c-3 4-1 5 0 5s3-1 0-5z",
    "eraser": "M8 20l-4.5-4.5 11-11 6.5 6.5-9 9zM8.5 10.5l6.5 6.5M12 20h8",
    "eyedropper": "M12 6l6 6M14 8l3.5-3.7a1.9 1.9 0 0 1 2.7 2.7L16.5 10.5M13 7.5l-8 8-1 4.5 4.5-1 8-8",
    "edit": "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
    "label": "M5 7.5v-3h14v3M12 4.5v15M9 19.5h6",
    "river": "M3 7q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0M3 12q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0"
    "M3 17q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0",
    "road": "M8 4L3.5 20M16 4l4.5 16M12 4.5v2M12 10.5v2.5M12 17v3",
    "railway": "M8.5 3l-2 18M15.5 3l2 18M5.5 6.5h13M4.8 12h14.4M4 17.5h16",
    "rotate": "M19.5 13a7.7 7.7 0 1 1-2.3-6.5L20 9M20 4v5h-5",
    "rotate-back": "M4.5 13a7.7 7.7 0 1 0 2.3-6.5L4 9M4 4v5h5",
    "mirror": "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
    "swap": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    "hex": _HEX,
    "search": _LENS,
    "zoom-in": _LENS + "M10.5 8v5M8 10.5h5",
    "zoom-out": _LENS + "M8 10.5h5",
    "zoom-fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "overlays": "M12 3.5l9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5",
    "hex-names": _HEX + "M9 15.5l3-8 3 8M10 13.2h4",
    "sections": "M3 5h18v14H3zM9 7.5v1M9 11.5v1M9 15.5v1M15 7.5v1M15 11.5v1M15 15.5v1",
    "sight": "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12z" + _ring(12, 12, 2.8),
    "reach": _ring(12, 12, 7) + "M12 2.5V7M12 17v4.5M2.5 12H7M17 12h4.5M12 12h.01",
    "links": _ring(12, 6, 2.5)
    + _ring(5.5, 18, 2.5)
    + _ring(18.5, 18, 2.5)
    + "M10.7 8.3l-4 7.4M13.3 8.3l4 7.4",
    "zombie": "M8 20.5v-3.5c-2.5-1-4-3.2-4-6a8 7.6 0 0 1 16 0c0 2.8-1.5 5-4 6v3.5zM10.7 20v-2M13.3 20v-2"
    + _ring(8.8, 11.5, 1.4)
    + _ring(15.2, 11.5, 1.4),
    "balance": "M12 4v16M8 20h8M5.5 6.5h13M2.5 14l3-7.5 3 7.5a3.2 3.2 0 0 1-6 0z"
    "M15.5 14l3-7.5 3 7.5a3.2 3.2 0 0 1-6 0z",
    "flag": "M5.5 21V4M5.5 4.5H19l-3 4.25 3 4.25H5.5",
    "play": "M7.5 4.5l12 7.5-12 7.5z",
    "pause": "M8.5 5v14M15.5 5v14",
    "step": "M6 5.5l9 6.5-9 6.5zM18.5 5v14",
    "step-back": "M18 5.5L9 12l9 6.5zM5.5 5v14",
    "first": "M17 6l-6 6 6 6M7 6v12",
    "previous": "M15 5.5L8.5 12l6.5 6.5",
    "next": "M9 5.5l6.5 6.5L9 18.5",
    "up": "M5.5 15L12 8.5l6.5 6.5",
    "down": "M5.5 9l6.5 6.5L18.5 9",
    "add": "M12 5v14M5 12h14",
    "remove": "M5 12h14",
    "close": "M6.5 6.5l11 11M17.5 6.5l-11 11",
    "good": _DISC + "M8 12.3l3 3 5-6",
    "error": _DISC + "M9 9l6 6M15 9l-6 6",
    "warning": "M12 3.5L21.5 20h-19zM12 10v4.5M12 17.2v.1",
    "note": _DISC + "M12 11v5.5M12 7.7v.1",
    "help": _DISC + "M9.3 9.5a2.7 2.7 0 1 1 4.2 2.3c-1 .7-1.5 1-1.5 2.2M12 17v.1",
}


def icon(name: str, tint: str = "text") -> QIcon:
    """`tint` names one of the theme's colours."""
    return QIcon(_IconEngine(SHAPES[name], tint))


class _IconEngine(QIconEngine):
    def __init__(self, shape: str, tint: str) -> None:
        super().__init__()
        self._shape, self._tint = shape, tint

    def clone(self) -> QIconEngine:
        return _IconEngine(self._shape, self._tint)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        tint = "accent" if state is QIcon.State.On else self._tint
        colour = getattr(theme.colours(), "faint" if mode is QIcon.Mode.Disabled else tint)
        return QPixmap.fromImage(_image(self._shape, colour, min(size.width(), size.height())))

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.pixmap(rect.size() * painter.device().devicePixelRatio(), mode, state))


@lru_cache(maxsize=512)
def _image(shape: str, colour: str, side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    if side > 0:
        image.fill(Qt.GlobalColor.transparent)
        pen = f'stroke="{colour}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'
        svg = f'<svg viewBox="0 0 24 24"><path d="{shape}" fill="none" {pen}/></svg>'  # not translated
        with QPainter(image) as painter:
            QSvgRenderer(svg.encode()).render(painter)
    return image
