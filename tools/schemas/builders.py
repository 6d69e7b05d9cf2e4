"""Short ways to write JSON Schema."""

from collections.abc import Iterable

from deadfront.formats.parsing import Json
from deadfront.pieces.catalogue import FOREIGN
from deadfront.scenario.model import (
    MAX_LINE,
)


def told(description: str, rule: Json) -> Json:
    return ({"description": description} if description else {}) | rule


def text(description: str, most: int = MAX_LINE) -> Json:
    return told(description, {"type": "string", "maxLength": most})


def number(description: str, least: int = 1, most: int = 99) -> Json:
    return told(description, {"type": "integer", "minimum": least, "maximum": most})


def loose_number(description: str, least: int = 1, most: int = 99) -> Json:
    """A number that may be written as text."""
    digits = f"^[{least}-{most}]$" if most < 10 else "^[1-9][0-9]?$" if least else "^[0-9][0-9]?$"
    return number(description, least, most) | {
        "type": ["integer", "string"],
        "pattern": digits,
        "title": "a number",
    }


def flag(description: str) -> Json:
    return told(description, {"type": "boolean"})


def day(description: str) -> Json:
    return told(description, {"type": "string", "format": "date"})


def one_of(description: str, names: Iterable[str]) -> Json:
    return told(description, {"enum": list(names)})


def either_case(description: str, names: Iterable[str]) -> Json:
    return one_of(description, [form for name in names for form in (name.upper(), name.lower())])


def open_list(description: str, names: Iterable[str]) -> Json:
    """One of our names, or an .m44 name that we do not know."""
    foreign = {"type": "string", "pattern": f"^{FOREIGN}."}
    return text(description, MAX_LINE + len(FOREIGN)) | {"if": foreign, "else": one_of("", names)}


def listing(description: str, item: Json, most: int) -> Json:
    return told(description, {"type": "array", "maxItems": most, "items": item})


def mapping(description: str, value: Json, most: int) -> Json:
    return told(description, {"type": "object", "maxProperties": most, "additionalProperties": value})


def record(description: str, required: Iterable[str], keys: dict[str, Json]) -> Json:
    needs = {"required": list(required)} if required else {}
    return told(description, {"type": "object", **needs, "properties": keys})


def loose(description: str, required: Iterable[str] = (), /, **keys: Json) -> Json:
    """Other keys are allowed, so one of these in capitals would pass for an unknown key, and go unread."""
    miscased = {
        form: [key] for key in keys if key not in required for form in (key.capitalize(), key.upper())
    }
    return record(description, required, keys) | ({"dependentRequired": miscased} if miscased else {})


def closed(description: str, required: Iterable[str] = (), /, **keys: Json) -> Json:
    return record(description, required, keys) | {"additionalProperties": False}


def or_empty_list(rule: Json) -> Json:
    """PHP, behind the online editors, writes an empty object as []."""
    return rule | {"type": ["object", "array"], "maxItems": 0}


def ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def inside(steps: str, rule: Json) -> Json:
    """A rule for what lies down a path, in which * is any key and # any item."""
    for step in reversed(steps.split(".")):
        rule = {"*": {"additionalProperties": rule}, "#": {"items": rule}}.get(
            step, {"properties": {step: rule}}
        )
    return rule
