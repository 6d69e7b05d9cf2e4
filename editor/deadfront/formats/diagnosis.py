"""For a document that fails its schema: correct the harmless mistakes, and explain what is left."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError

from deadfront.formats.codec import NO_NAME
from deadfront.formats.dates import parse_date
from deadfront.formats.errors import SchemaProblem
from deadfront.formats.parsing import Json
from deadfront.i18n import N_, tr
from deadfront.pieces.catalogue import FOREIGN
from deadfront.wording import listed

_Correction = tuple[ValidationError, Any]

_MAX_FAULTS = 5
_ABSENT = object()
_MAX_ROUNDS = 5  # one correction can uncover another: a key's case, then its value's, then the value's range
_EMPTY: tuple[Any, ...] = (None, "", [], {}, "0000-00-00")
_TYPE_NAMES = {
    "array": N_("a list"),
    "boolean": N_("true or false"),
    "integer": N_("a whole number"),
    "object": N_("an object"),
    "string": N_("text"),
}
# The titles of the schemas' patterns.
N_('a hex name such as "G5"')
N_("a number")
N_("a reason")
N_("the path of a scenario file")


def diagnose(document: Json, schema: Json, is_valid: Callable[[Json], bool]) -> list[SchemaProblem]:
    """`is_valid` is a far quicker test against the same schema."""
    validator = Draft202012Validator(schema, format_checker=FormatChecker(["date"]))
    corrections, faults = _partition(validator.iter_errors(document))
    for _ in range(_MAX_ROUNDS):
        if not corrections:
            break
        # Deepest first, so that no path is renamed before it is followed.
        for error, corrected in sorted(corrections, key=lambda each: -len(each[0].absolute_path)):
            _put(document, error, corrected)
        if is_valid(document):
            return []
        corrections, faults = _partition(validator.iter_errors(document))
    left = faults + [error for error, _ in corrections]
    return [SchemaProblem(_explain(error), *error.absolute_path) for error in left[:_MAX_FAULTS]]


def _partition(errors: Iterable[ValidationError]) -> tuple[list[_Correction], list[ValidationError]]:
    """The errors that can be corrected, each with its correction, and those that cannot."""
    corrections: list[_Correction] = []
    faults: list[ValidationError] = []
    for error in errors:
        if (corrected := _corrected(error)) is not error.instance:
            corrections.append((error, corrected))
        elif len(faults) < 20 * _MAX_FAULTS:
            faults.append(error)
        else:
            break
    return corrections, faults


def _corrected(error: ValidationError) -> Any:
    """What the value was surely meant to be, or the value itself."""
    value, rule = error.instance, _rule(error)
    if "propertyNames" in error.absolute_schema_path or error.validator == "minItems":
        return value
    if value in (None, "") and list(error.absolute_path)[-1:] == ["piece"]:
        return FOREIGN + NO_NAME
    if value in _EMPTY and error.absolute_path and isinstance(error.absolute_path[-1], str):
        return _ABSENT
    if isinstance(value, dict):
        known = rule.get("properties", {})
        renames = {key: key.lower() for key in value if key.lower() in known and key.lower() not in value}
        return renames or value
    types = _types(rule)
    word = str(value).strip().lower()
    if "boolean" in types and word in ("true", "false", "1", "0"):
        return word in ("true", "1")
    if types == ["string"] and (value is None or type(value) is int):
        return "" if value is None else str(value)
    if not isinstance(value, str):
        return value
    if types == ["array"]:
        return [value]
    if "integer" in types and re.fullmatch(r"[-+]?[0-9]{1,9}(\.0+)?", word):
        return int(float(word))
    if rule.get("format") == "date":
        with suppress(ValueError):
            return parse_date(value).isoformat()
    if error.validator == "pattern" and re.search(rule["pattern"], value.strip()):
        return value.strip()
    plain = re.sub(r"[ _]", "-", word)
    return next((option for option in rule.get("enum", ()) if option.lower() in (word, plain)), value)


def _put(document: Json, error: ValidationError, corrected: Any) -> None:
    if isinstance(corrected, dict):
        renamed: Any = error.instance
        for old in corrected.keys() & renamed.keys():
            renamed[corrected[old]] = renamed.pop(old)
        return
    *steps, last = error.absolute_path
    holder: Any = document
    for step in steps:
        holder = holder[step]
    if corrected is _ABSENT:
        holder.pop(last, None)
    else:
        holder[last] = corrected


def _explain(error: ValidationError) -> str:
    value: Any = error.instance
    rule, limit = _rule(error), error.validator_value
    shown = json.dumps(value, ensure_ascii=False)
    shown = shown if len(shown) <= 60 else shown[:57] + "..."
    match error.validator:
        case "type":
            types = listed((tr(_TYPE_NAMES[name]) for name in _types(rule)), "or")
            return tr("expected {expected}, found {found}", expected=types, found=shown)
        case "enum":
            return tr(
                "{found} is not known here; {advice}", found=shown, advice=_choices(str(value), rule["enum"])
            )
        case "required":
            missing = next(key for key in rule["required"] if error.message.startswith(repr(key)))
            if near := get_close_matches(missing, value.keys() - rule["properties"].keys(), 1):
                return tr('"{key}" is missing; is "{other}" a slip for it?', key=missing, other=near[0])
            return tr('"{key}" is missing', key=missing)
        case "additionalProperties":
            stray = next(key for key in value if key not in rule["properties"])
            advice = _choices(stray, rule["properties"])
            return tr('the key "{key}" is not known here; {advice}', key=stray[:60], advice=advice)
        case "minimum" | "maximum":
            limits = {"least": rule.get("minimum", 1), "most": rule["maximum"]}
            return tr("expected a number from {least} to {most}, found {found}", found=shown, **limits)
        case "maxLength":
            return tr("has {n:character/characters}, over the limit of {limit:,}", n=len(value), limit=limit)
        case "maxItems" | "maxProperties":
            return tr("has {n:entry/entries}, over the limit of {limit:,}", n=len(value), limit=limit)
        case "minItems":
            return tr("is empty; expected at least {limit}", limit=limit)
        case "format":
            try:
                parse_date(str(value))
            except ValueError as reason:
                return str(reason)
    expected = rule.get("title", N_("something else"))
    return tr("expected {expected}, found {found}", expected=tr(expected), found=shown)


def _choices(wrong: str, options: Iterable[str]) -> str:
    distinct = {option.lower(): option for option in reversed(list(options))}
    if near := get_close_matches(wrong.lower()[:100], distinct, 1):
        return tr('did you mean "{name}"?', name=distinct[near[0]])
    names = sorted(distinct.values())
    return tr("expected one of {names}", names=", ".join(names[:12] + ["..."] * (len(names) > 12)))


def _rule(error: ValidationError) -> Json:
    return dict(error.schema) if isinstance(error.schema, dict) else {}


def _types(rule: Json) -> list[str]:
    types = rule.get("type", [])
    if isinstance(types, str):
        return [types]
    # A number may come as text, and nothing as null or an empty list, but that is not what we would ask for.
    return ["integer"] if "integer" in types else [each for each in types if each != "null"]
