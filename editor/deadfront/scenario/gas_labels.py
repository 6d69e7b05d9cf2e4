"""A gas medal without its unit, which only a label can show."""

from deadfront.i18n import LANGUAGES, in_language
from deadfront.pieces.house import ROLES
from deadfront.scenario.cells import Cell, Label


def gas_label() -> Label:
    return Label((ROLES["gas"].name,))


def has_gas_label(cell: Cell) -> bool:
    """In whichever language it was written."""
    for code in LANGUAGES if cell.labels else ():
        with in_language(code):
            if any(label.lines == gas_label().lines for label in cell.labels):
                return True
    return False
