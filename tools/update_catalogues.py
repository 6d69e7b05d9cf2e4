"""Brings each language's .po file up to date with the source, and compiles it.

python tools/update_catalogues.py        every language
python tools/update_catalogues.py de     starts German too
"""

import json
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from deadfront.i18n import DOMAIN, FOLDER, LANGUAGES
from deadfront.pieces.catalogue import NATIONS
from deadfront.pieces.values import ADJECTIVE_FORMS, WORD_KEYS
from deadfront.rules.checker import RULES

SOURCE = FOLDER.parent
DATA_FILES = ("pieces/catalogue.json", "pieces/boxes.json", "pieces/sets/*.toml")
# All that is under these keys of a data file is words, but for the conditions in `when`.
DATA_KEYS = {*WORD_KEYS, "rules", "rulings", "names", "boards"} - {"adjective"}


def words_in(data: Any, wanted: bool = False) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from words_in(value, key != "when" and (wanted or key in DATA_KEYS))
    elif isinstance(data, list):
        for value in data:
            yield from words_in(value, wanted)
    elif wanted and data:
        yield data


def template() -> Catalog:
    """Every message of the source, the data files and the checker's rules."""
    messages = Catalog()

    def add(message: Any, path: Path, **details: Any) -> None:
        messages.add(message, locations=[(path.relative_to(SOURCE).as_posix(), None)], **details)

    found = extract_from_dir(SOURCE, keywords={**DEFAULT_KEYWORDS, "tr": None}, comment_tags=["Translators:"])
    for name, _line, message, comments, context in found:
        add(message, SOURCE / name, auto_comments=comments, context=context)
    for path in (path for pattern in DATA_FILES for path in sorted(SOURCE.glob(pattern))):
        parse = json.loads if path.suffix == ".json" else tomllib.loads
        for message in words_in(parse(path.read_text(encoding="utf-8"))):
            add(message, path)
    for nation in NATIONS.values():
        add(nation.english_adjective, SOURCE / DATA_FILES[0], context=ADJECTIVE_FORMS)
    for rule in RULES.values():
        for message in (rule.summary_template, rule.explanation_template):
            add(message, Path(rule.check.__code__.co_filename))
    for message in messages:
        message.flags.clear()  # gettext's own formats do not cover our gaps; the tests check them
    return messages


def po_path(code: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(code: str) -> Catalog:
    if not po_path(code).exists():
        return Catalog(locale=code, project="Deadfront", fuzzy=False)
    with po_path(code).open("rb") as file:
        return read_po(file)


def write(code: str, catalogue: Catalog) -> None:
    path = po_path(code)
    path.parent.mkdir(parents=True, exist_ok=True)
    for message in catalogue:
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


if __name__ == "__main__":
    messages = template()
    for code in {*LANGUAGES[1:], *sys.argv[1:]}:
        catalogue = read(code)
        catalogue.update(messages, update_creation_date=False)
        write(code, catalogue)
        waiting = sum(message.fuzzy or not message.string for message in catalogue if message.id)
        print(f"{po_path(code)}: {waiting} to translate")
