"""What a rule is, and what it finds."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.phrasing import with_numbers
from deadfront.pieces.undead import HOUSE_UNDEAD, UndeadRules
from deadfront.scenario.edits import Edit
from deadfront.scenario.model import Scenario


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"

    @property
    def label(self) -> str:
        return {"error": tr("error"), "warning": tr("warning"), "note": tr("note")}[self]


class Fix(NamedTuple):
    """An edit that mends one finding and loses none of the designer's work."""

    title: str
    apply: Edit
    rewords: bool = False  # it changes the author's text to suit the data
    guess: bool = False  # so it is made only when the user asks for this very one


# Fixes are worked out only when asked for, since the editor checks after every dab of the brush.
FindFix = Callable[[], Fix | None]


def no_fix() -> None:
    return None


class Problem(NamedTuple):
    message: str
    hexes: tuple[Hex, ...] = ()
    fix: FindFix = no_fix
    other_fix: FindFix = no_fix  # where the designer may have meant it either way


Check = Callable[[Scenario], Iterable[Problem]]


class Rule(NamedTuple):
    id: str
    severity: Severity
    rule_set: str  # a key of RULE_SETS, or "general"
    summary_template: str  # with gaps for the numbers: see `pieces.phrasing`
    explanation_template: str
    check: Check
    undead: UndeadRules = HOUSE_UNDEAD  # whose numbers fill them

    @property
    def summary(self) -> str:
        return with_numbers(tr(self.summary_template), self.undead)

    @property
    def explanation(self) -> str:
        return with_numbers(tr(self.explanation_template), self.undead)

    def of(self, scenario: Scenario) -> "Rule":
        """As it holds in that scenario."""
        return self._replace(undead=scenario.undead)


class Finding(NamedTuple):
    rule: Rule
    message: str
    hexes: tuple[Hex, ...]
    fix: FindFix
    other_fix: FindFix
    waiver: str | None  # the reason, if the rule is waived

    @property
    def severity(self) -> Severity:
        return self.rule.severity

    def __str__(self) -> str:
        return f"{self.severity.label} [{self.rule.id}] {self.message}"

    def fixes(self) -> list[Fix]:
        return [fix for fix in (self.fix(), self.other_fix()) if fix]

    def fails(self, strict: bool = False) -> bool:
        failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
        return self.waiver is None and self.severity in failing


def rule(rule_id: str, severity: Severity, rule_set: str, summary: str) -> Callable[[Check], Rule]:
    """Makes a rule of a check, whose docstring is the explanation that users read."""

    def make(check: Check) -> Rule:
        paragraphs = [" ".join(paragraph.split()) for paragraph in (check.__doc__ or "").split("\n\n")]
        return Rule(rule_id, severity, rule_set, summary, "\n\n".join(paragraphs), check)

    return make
