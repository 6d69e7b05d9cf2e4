"""The print options that belong to the printer and its owner. What to print is chosen afresh each time."""

from collections.abc import Sequence

from deadfront.gui import storage
from deadfront.i18n import ENGLISH, language
from deadfront.scenario.model import Scenario
from deadfront.sheets.options import (
    LARGEST_HEX_MM,
    LIFE_SIZE_MM,
    SMALLEST_HEX_MM,
    Paper,
    PrintOptions,
    local_paper,
    sheet_language,
)


def _language_key() -> str:
    """A choice made in a window of one language does not bind a window of another."""
    return "print/language" if language() == ENGLISH else f"print/language-{language()}"


def load_options(scenarios: Sequence[Scenario]) -> PrintOptions:
    settings = storage.settings()
    saved = str(settings.value(_language_key(), ""))
    chosen = saved if any(saved in each.texts for each in scenarios) else None
    hex_mm = float(str(settings.value("print/hex-mm", 0.0, float)))
    return PrintOptions(
        paper=next((paper for paper in Paper if paper.value == settings.value("print/paper")), local_paper()),
        language=sheet_language(scenarios[0], chosen),
        ink_saver=bool(settings.value("print/ink-saver", False, bool)),
        hex_mm=hex_mm if SMALLEST_HEX_MM <= hex_mm <= LARGEST_HEX_MM else LIFE_SIZE_MM,
    )


def save_options(options: PrintOptions, with_language: bool) -> None:
    settings = storage.settings()
    settings.setValue("print/paper", options.paper.value)
    settings.setValue("print/ink-saver", options.ink_saver)
    settings.setValue("print/hex-mm", options.hex_mm)
    if with_language:
        settings.setValue(_language_key(), options.language)
