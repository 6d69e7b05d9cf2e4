"""Words on the board are in the language in use, whichever was drawn before."""

from importlib.resources import files

from deadfront.draw.board import board_scene
from deadfront.draw.sketch import TextShape
from deadfront.draw.style import DEFAULT_STYLE
from deadfront.formats.files import load
from deadfront.i18n import in_language


def test_no_cached_drawing_keeps_another_languages_words(qapp):
    scenario = load(files("deadfront.scenarios") / "matins.z44")
    words = {
        "en": {"THE DEAD", "ALLIES · LEFT", "STRAY", "GOAL", "R3,6,9"},
        "fr": {"LES MORTS", "ALLIÉS · GAUCHE", "ERRANT", "MORTS", "Man. 3/6/9"},
    }
    for code in ("en", "fr", "en"):
        with in_language(code):
            parts = [part for placed in board_scene(scenario, DEFAULT_STYLE) for part in placed.art.parts]
        shown = {part.text for part in parts if isinstance(part, TextShape)}
        assert shown & (words["en"] | words["fr"]) == words[code]
