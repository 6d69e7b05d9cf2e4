"""Fills the rules' sentences with their numbers, so that no sentence holds a copy of one.

`{zombie.move}` gives "2", `{zombie.move:hex/hexes}` "2 hexes", and `{vamphyr.reach:inches}` '12"'.
"""

from string import Formatter
from typing import Any

from deadfront.pieces.house import INCHES_A_HEX, ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, RISEN, UndeadRules
from deadfront.wording import counted


class _RuleFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "inches":
            return f'{value * INCHES_A_HEX}"'
        if isinstance(value, tuple):
            return "-".join(map(str, value))
        return counted(value, *format_spec.split("/")) if format_spec else str(value)


def with_numbers(template: str, undead: UndeadRules = HOUSE_UNDEAD) -> str:
    return _RuleFormatter().vformat(template, (), {**ROLES, **undead._asdict(), "risen": RISEN})
