"""Holding a document to its schema."""

import json
from functools import cache
from importlib.resources import files

import jsonschema_rs

from deadfront.formats.errors import SchemaProblem
from deadfront.formats.parsing import Json
from deadfront.i18n import tr


@cache
def schema(name: str) -> Json:
    document: Json = json.loads((files("deadfront.schema") / f"{name}.schema.json").read_bytes())
    return document


@cache
def _compiled(name: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(schema(name), validate_formats=True)


def validate(document: Json, name: str) -> list[SchemaProblem]:
    """What is wrong with a document, after mistakes with only one meaning have been corrected in place."""
    if _compiled(name).is_valid(document):
        return []
    # jsonschema takes as long to load as a hundred valid files take to read.
    from deadfront.formats.diagnosis import diagnose

    return diagnose(document, schema(name), _compiled(name).is_valid)


def require_known_version(stated: object, newest: int) -> None:
    """Goes before the schema, whose complaints about a later format would only mislead."""
    if (number := str(stated).strip()).isdecimal() and (len(number) > 9 or int(number) > newest):
        message = tr(
            "this file is in format version {version}, from a later Deadfront; "
            "this one reads up to version {newest}. Update Deadfront to open it",
            version=number[:9],
            newest=newest,
        )
        raise SchemaProblem(message, "version")
