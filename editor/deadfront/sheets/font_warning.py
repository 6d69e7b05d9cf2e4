"""What to tell a user whose text cannot all be printed."""

from collections.abc import Iterable, Iterator

from deadfront.draw.text import missing_fonts
from deadfront.i18n import in_language
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.model import Scenario
from deadfront.sheets.content.story import story
from deadfront.sheets.options import sheet_language


def font_warning(
    subjects: Iterable[Scenario | Campaign], language: str | None = None, map_only: bool = False
) -> str:
    """It names the scripts for which there is no font. Texts that are not printed do not count."""

    def texts(subject: Scenario | Campaign) -> Iterator[str]:
        if isinstance(subject, Campaign):
            yield from subject.text
            yield from (text for scenario in subject.scenarios for text in texts(scenario))
            return
        with in_language(sheet_language(subject, language)):
            lines = [line for cell in subject.cells.values() for label in cell.labels for line in label.shown]
            reasons = [subject.waiver(rule) or "" for rule in subject.waivers]
        yield from lines
        yield from (behaviour for cell in subject.cells.values() for behaviour in cell.behaviours)
        if not map_only:
            yield from (text for text in vars(story(subject, language)).values() if isinstance(text, str))
            yield from (subject.designer, subject.scenario_version, subject.based_on or "")
            yield from reasons

    return missing_fonts(text for subject in subjects for text in texts(subject))
