"""Every message is marked, extracted, translated and compiled."""

import runpy
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages import Message
from babel.messages.mofile import read_mo, write_mo

from deadfront.i18n import FOLDER, LANGUAGES
from i18n import gaps, marking

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "update_catalogues.py"))
SOURCES = {path.relative_to(FOLDER.parent).as_posix(): path for path in FOLDER.parent.rglob("*.py")}


@pytest.fixture(scope="module", params=sorted(path.name for path in FOLDER.iterdir()))
def catalogue(request):
    return TOOL["read"](request.param)


def keys(messages):
    return {(message.context, message.id) for message in messages if message.id}


def test_the_catalogue_has_the_messages_of_the_source(catalogue):
    assert keys(catalogue) == keys(TOOL["template"]()), "Run tools/update_catalogues.py"


def test_extraction_misses_no_message(catalogue):
    """Babel passes over one that is nested in some calls."""
    wanted = {each for path in SOURCES.values() for each in marking.marked(path.read_text(encoding="utf-8"))}
    assert wanted - {each.id[0] if each.pluralizable else each.id for each in catalogue} == set()


def test_every_message_is_translated_with_all_its_gaps(catalogue):
    found = {each.id: list(gaps.faults(each, catalogue.num_plurals)) for each in catalogue if each.id}
    assert {message: faults for message, faults in found.items() if faults} == {}


def test_the_compiled_catalogue_is_current(catalogue):
    code, compiled = catalogue.locale_identifier, BytesIO()
    write_mo(compiled, catalogue)
    assert code in LANGUAGES
    assert entries(TOOL["po_path"](code).with_suffix(".mo").read_bytes()) == entries(compiled.getvalue())


def entries(compiled):
    """Without the header, which names Babel's version."""
    return {(each.context, str(each.id)): each.string for each in read_mo(BytesIO(compiled)) if each.id}


@pytest.mark.parametrize("find", [marking.unmarked, marking.translated_on_import])
def test_no_words_escape_translation(find):
    found = {name: list(find(path.read_text(encoding="utf-8"))) for name, path in SOURCES.items()}
    assert {name: lines for name, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Move {unit}.", "", "not translated"),
        ("Move {unit}.", "Bougez.", "lost ['unit']"),
        ("Move.", "Bougez {unit}.", "has no value for ['unit']"),
        ("{n:die/dice}", "{n:dé/dés/dés}", "wrong number of plural forms"),
        ("&File", "Fichier", "lost or gained an & key"),
        ("Try --force.", "Essayez --forcer.", "changed a tag, flag or placeholder"),
    ],
)
def test_a_faulty_translation_is_caught(english, translation, fault):
    assert list(gaps.faults(Message(english, translation), 2)) == [fault]


def test_unmarked_english_is_caught():
    source = (
        'A = tr("Save")\ndef f():\n    "A docstring."\n    return tr("Open it", x="Close") + f"{A} is here"'
    )
    assert list(marking.unmarked(source)) == [(4, "Close"), (4, " is here")]
    assert list(marking.translated_on_import(source)) == [1]
