"""What becomes of the rules that are read: the note, conversions, the meter's key and the published files."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadfront.convert.converter import ConversionOptions, convert
from deadfront.formats.files import decode, encode, load
from deadfront.i18n import in_language
from deadfront.pieces.values import Side
from deadfront.playtest.comparison import baseline_of
from deadfront.playtest.key import playtest_key
from deadfront.playtest.unmodelled import unmodelled
from deadfront.rules.checker import check, fix_all
from deadfront.scenario.model import MAX_PROSE, Army, Text
from deadfront.scenario.prose.phrases import data
from deadfront.scenario.prose.played import Taken, as_played, readings, with_ignored
from support import CORPUS, FAULTS, ROOT, at, build, each_corpus_file, needs_corpus

BATTLE = build(
    axis=Army(4, 1),
    allies=Army(5, 1),
    first=Side.ALLIES,
    C7="hill",
    J3="hill allied-medal",
    G9="german-infantry",
    G1="us-infantry",
)
SURE, GUESSED, QUOTED = "Use the night rules.", "The northern hills are impassable.", "Tigers never die."


def saying(*sentences, field="rules"):
    return replace(BATTLE, texts={"en": Text(**{field: " ".join(sentences)})})


def notes(scenario):
    return [each for each in check(scenario) if each.rule.id == "text-rule"]


def test_the_note_quotes_the_sentence_and_shows_a_guess():
    sure, guessed = notes(saying(SURE, GUESSED, QUOTED))
    assert sure.severity == "note"
    assert sure.message == "The special rules say “Use the night rules”, which the settings lack: Night."
    assert "(a guess: C7, J3)" in guessed.message and guessed.hexes == (at("C7"), at("J3"))
    assert notes(guessed.fix().apply(saying(GUESSED))) == []


def test_fixing_all_enters_what_is_sure_and_leaves_a_guess():
    mended, _ = fix_all(saying(GUESSED, SURE))
    assert mended == replace(saying(GUESSED, SURE), options={"night_visibility_rules": True})


def test_converting_enters_every_rule_and_says_so():
    result, report = convert(saying(SURE, GUESSED), ConversionOptions())
    assert notes(result) == []
    assert report[-2:] == [
        "Entered from the text: Night.",
        "Entered from the text: Impassable (a guess: C7, J3).",
    ]


@pytest.mark.parametrize("file_format", ["z44", "m44"])
def test_a_sentence_that_plays_no_part_is_saved_and_no_longer_quoted(file_format):
    scenario = saying(QUOTED)
    assert as_played(scenario).unmodelled == (f"“{QUOTED}”",)
    marked = decode(encode(with_ignored(scenario, QUOTED, True), file_format))
    assert as_played(marked).unmodelled == ()
    assert with_ignored(marked, QUOTED, False) == scenario


def test_only_an_edit_that_changes_the_reading_calls_for_new_games():
    key = playtest_key(saying(SURE))
    assert playtest_key(saying(SURE, "The village had been empty for weeks.")) == key
    assert playtest_key(saying(SURE, GUESSED)) != key != playtest_key(saying(SURE, QUOTED))


def test_a_briefing_is_story_unless_it_may_give_a_rule():
    scenario = saying(
        "Hold until dawn.", "Tanks roll 4 dice.", SURE, "The Axis takes 9 cards.", field="briefing"
    )
    assert [each.taken for each in readings(scenario)] == [
        Taken.NOTHING,
        Taken.QUOTED,
        Taken.RULE,
        Taken.DISAGREES,
    ]


def test_a_hand_that_grows_starts_as_the_briefing_says():
    words = "Axis Player: Take 2 cards. You will later hold 4 cards."
    assert as_played(saying(words, field="briefing")).scenario.axis == Army(2, 1, full_hand=4)


def test_a_bare_medal_is_no_guess_once_the_text_gives_its_rule():
    assert unmodelled(as_played(BATTLE).scenario) != ()
    played = as_played(saying("The hill is a temporary medal objective for the Allies."))
    assert (unmodelled(played.scenario), played.from_text) == ((), ())


def test_one_language_is_read():
    texts = {"fr": Text(rules="Les tigres ne meurent pas.", victory="Il pleut."), "en": Text(rules=SURE)}
    assert as_played(replace(BATTLE, texts=texts)).unmodelled == ("“Il pleut.”",)


def test_the_zombie_variants_are_read_from_plain_words():
    bells = load(FAULTS / "bells.z44")
    played = as_played(bells)
    assert [(each.when, each.winner) for each in played.scenario.endings] == [
        ("destroyed", "allies"),
        ("round", "axis"),
    ]
    ((arrival, hexes),) = played.scenario.arrivals
    assert (list(arrival.rounds(99)), arrival.unit.role, hexes) == ([3, 6], "stray", (at("I7"), at("i6")))
    assert played.unmodelled == ()
    assert as_played(baseline_of(bells)).scenario.arrivals == ()


WORDS = sorted({words.split(",")[0] for each in data("vocabulary").values() for words in each.values()})


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*WORDS, *["0", "1", "2", "3", "99", "C7", "Z99", ".", ",", "(", ")", ":"]]),
        max_size=9,
    )
)
def test_any_words_give_a_scenario_that_can_be_saved(words):
    played = as_played(saying(*words)).scenario
    assert decode(encode(played, "z44")).cells == played.cells


def test_what_is_past_the_sentences_that_are_read_is_quoted():
    found = readings(saying(((SURE + " ") * MAX_PROSE)[: MAX_PROSE - 1]))
    assert (found[0].taken, found[-1].taken) == (Taken.RULE, Taken.QUOTED)


@each_corpus_file
def test_a_published_scenario_with_its_rules_entered_lacks_none_and_quotes_the_same(path):
    played = as_played(load(path))
    assert as_played(decode(encode(played.scenario, "m44")))[1:] == ((), played.unmodelled)


@pytest.mark.parametrize("path", sorted((ROOT / "scenarios").glob("*.z44")), ids=lambda path: path.stem)
def test_our_own_scenarios_keep_no_rule_in_words_alone(path):
    assert as_played(load(path))[1:] == ((), ())


@pytest.mark.parametrize(
    "path", [*sorted((ROOT / "scenarios").glob("*.z44")), *CORPUS], ids=lambda path: path.stem
)
def test_a_text_is_read_alike_in_any_language(path):
    def reading(language):
        with in_language(language):
            scenario = load(path)
            taken = [(each[:4], [entry[2:] for entry in each.entries]) for each in readings(scenario)]
            return taken, as_played(scenario).scenario

    assert reading("fr") == reading("en")


def test_the_note_is_in_the_users_language(french):
    (note,) = notes(saying("The Axis gets no medals for eliminating units."))
    assert (
        note.message.startswith("Les règles spéciales disent") and "par l’Axe ne rapportent" in note.message
    )


def test_a_piece_is_known_by_its_english_name_in_any_language(french):
    scenario = replace(build(C7="dragons-teeth"), texts={"en": Text(rules="Teeth are explained on p. 4.")})
    assert as_played(scenario).unmodelled == ()


@needs_corpus
def test_most_published_scenarios_have_no_sentence_left_unplayed():
    assert sum(not as_played(load(path)).unmodelled for path in CORPUS) >= 55


def test_the_note_quotes_the_users_language_where_that_gives_the_rule(french):
    texts = {"en": Text(rules=f"{SURE} {GUESSED}"), "fr": Text(rules="Utilisez les règles de nuit.")}
    night, hills = notes(replace(BATTLE, texts=texts))
    assert "Utilisez les règles de nuit" in night.message
    assert GUESSED.rstrip(".") in hills.message
