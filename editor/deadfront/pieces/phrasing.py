"""Fills the rules' sentences with their numbers, so that no sentence holds a copy of one.

`{zombie.move}` gives "2", `{zombie.move:hex/hexes}` "2 hexes", and `{vamphyr.reach:inches}` '12"'.
"""

from typing import Any

from deadfront.i18n import MessageFormatter, tr
from deadfront.pieces.house import INCHES_A_HEX, ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, RISEN, UndeadRules

_TABLE_UNITS = {"in": (1, '"'), "cm": (2.5, "\N{NO-BREAK SPACE}cm")}  # as wargamers round it


class _RuleFormatter(MessageFormatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "inches":
            return on_a_table(value * INCHES_A_HEX)
        if format_spec in _TABLE_UNITS:
            an_inch, sign = _TABLE_UNITS[format_spec]
            return f"{value * an_inch:.0f}{sign}"
        if isinstance(value, tuple):
            return "-".join(map(str, value))
        return super().format_field(value, format_spec)


def with_numbers(template: str, undead: UndeadRules = HOUSE_UNDEAD) -> str:
    """The template is already translated."""
    return _RuleFormatter().vformat(template, (), {**ROLES, **undead._asdict(), "risen": RISEN})


def on_a_table(inches: float) -> str:
    # Translators: a distance on a table. `{length:cm}` gives it in centimetres.
    return _RuleFormatter().format(tr("{length:in}"), length=inches)
