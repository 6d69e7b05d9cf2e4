import json
import runpy

import pytest
from jsonschema import Draft202012Validator

from deadfront.formats.validation import schema
from support import ROOT, each_corpus_file


@pytest.mark.parametrize("name", ["z44", "m44", "campaign"])
def test_schema_is_sound(name):
    meta = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    assert list(meta.iter_errors(schema(name))) == []


def test_schemas_are_up_to_date(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    for path, text in runpy.run_path(ROOT / "tools" / "write_schemas.py")["schema_texts"]().items():
        assert path.read_text(encoding="utf-8") == text, "run tools/write_schemas.py"


@each_corpus_file
def test_other_tools_can_use_the_schema_on_a_published_file(path):
    assert Draft202012Validator(schema("m44")).is_valid(json.loads(path.read_bytes()))
