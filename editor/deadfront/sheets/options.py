"""What to print, and on what."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from deadfront.i18n import language, tr
from deadfront.scenario.model import Scenario, Text

if TYPE_CHECKING:
    from deadfront.playtest.results import Result

LIFE_SIZE_MM = 53.0
SMALLEST_HEX_MM, LARGEST_HEX_MM = 10.0, 200.0

_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"  # not translated


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def local_paper(locale: QLocale | None = None) -> Paper:
    country = QLocale.territoryToCode((locale or QLocale.system()).territory())
    return Paper.LETTER if country in _LETTER_COUNTRIES.split() else Paper.A4


def sheet_language(scenario: Scenario, chosen: str | None) -> str:
    """The one chosen, or else the user's, unless the scenario is written only in others."""
    return chosen or (language() if scenario.text() == Text() else scenario.language(language()))


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = field(default_factory=local_paper)
    language: str | None = None  # None: see `sheet_language`
    ink_saver: bool = False
    sheet: bool = True  # the scenario sheet with its player aid
    counters: bool = False  # where there are undead or roles
    table_plan: bool = False  # where Halloween is on
    life_size: bool = False
    hex_mm: float = LIFE_SIZE_MM  # across the flats
    life_size_units: bool = False  # the life-size map shows where the units start
    estimate: "Result | None" = None  # for the sheet of a single scenario

    def __post_init__(self) -> None:
        if not SMALLEST_HEX_MM <= self.hex_mm <= LARGEST_HEX_MM:
            raise ValueError(
                tr(
                    "A hex must be {least:g} to {most:g} mm across.",
                    least=SMALLEST_HEX_MM,
                    most=LARGEST_HEX_MM,
                )
            )
