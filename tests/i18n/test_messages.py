from concurrent.futures import ThreadPoolExecutor

import pytest

from deadfront.caching import cache_by_identity, cache_by_language
from deadfront.i18n import best_language, fill, in_language, language, number, system_language, tr
from deadfront.pieces.values import Side
from deadfront.wording import listed


@pytest.mark.parametrize(
    ("locales", "code"),
    [
        ("fr_CA.UTF-8", "fr"),
        ("fr-BE", "fr"),
        ("FR", "fr"),
        ("br:fr", "fr"),
        ("en_GB:fr", "en"),
        ("C.UTF-8", "en"),
    ],
)
def test_the_first_language_with_a_catalogue_is_taken(monkeypatch, locales, code):
    monkeypatch.setenv("LANGUAGE", locales)
    assert system_language() == best_language(*locales.split(":")) == code


def test_each_language_has_its_own_plurals_and_numbers():
    def samples():
        return [fill("{n:a/b}", {"n": n}) for n in (0, 1, 2000)], number(0.525, ".1%"), listed("xyz")

    assert samples() == (["0 b", "1 a", "2,000 b"], "52.5%", "x, y and z")
    with in_language("fr"):
        assert samples() == (["0 a", "1 a", "2\xa0000 b"], "52,5\xa0%", "x, y et z")


def test_a_gap_chooses_its_words():
    assert fill("{side:a|b} {on:c|d}", {"side": Side.AXIS, "on": False}) == "b c"


def test_a_users_text_is_not_read_for_gaps():
    assert tr("Open {name}", name="{a|b} 1,5%") == "Open {a|b} 1,5%"


def test_a_sheets_language_does_not_reach_other_threads(french):
    with in_language("en"), ThreadPoolExecutor(1) as pool:
        assert (language(), pool.submit(language).result(), tr("")) == ("en", "fr", "")
    assert (language(), tr("")) == ("fr", "")


@pytest.mark.parametrize("cache", [cache_by_identity, cache_by_language()])
def test_cached_words_follow_the_language(cache):
    cached = cache(listed)
    assert cached("ab") == "a and b"
    with in_language("fr"):
        assert cached("ab") == "a et b"
