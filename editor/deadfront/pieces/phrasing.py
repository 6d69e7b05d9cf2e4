"""Fills the rules' sentences with their numbers, so that no sentence holds a copy of one.

`{zombie.move}` gives "2", `{zombie.move:hex/hexes}` "2 hexes", and `{vamphyr.reach:inches}` '12"'.
"""

from typing import Any

from deadfront.i18n import MessageFormatter
from deadfront.pieces.house import INCHES_A_HEX, ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, RISEN, UndeadRules


class _RuleFormatter(MessageFormatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "inches":
            return f'{value * INCHES_A_HEX}"'
        if isinstance(value, tuple):
            return "-".join(map(str, value))
        return super().format_field(value, format_spec)


def with_numbers(template: str, undead: UndeadRules = HOUSE_UNDEAD) -> str:
    """The template is already translated."""
    return _RuleFormatter().vformat(template, (), {**ROLES, **undead._asdict(), "risen": RISEN})
