"""From bytes to a JSON object, within our limits."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deadfront.formats.errors import FileError, Steps, json_path, os_reason
from deadfront.formats.signatures import other_kind
from deadfront.i18n import N_, tr

Json = dict[str, Any]

MOST_BYTES = 2_000_000
MOST_NESTING = 32
MOST_VALUES = 30_000  # explaining a fault means visiting every one
_TOO_BIG = N_("is larger than the limit of {limit} MB (a scenario is usually under 50 kB).")
_TOO_MANY = N_("holds more than the limit of {limit:,} values (a scenario usually has under 3,000).")
_TOO_DEEP = N_("is nested deeper than the limit of {limit} levels.")
# The json module's own words, as `_syntax` trims them.
N_("expecting value")
N_("expecting ',' delimiter")
N_("expecting ':' delimiter")
N_("expecting property name enclosed in double quotes")
N_("extra data")
N_("invalid control character")
N_("invalid \\escape")
N_("invalid \\uxxxx escape")


def read_json(path: Path) -> Json:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FileError(tr("cannot be read: {reason}.", reason=os_reason(error))) from error
    try:
        return parse_json(data)
    except FileError as error:
        raise FileError(other_kind(data) or str(error)) from error


def parse_json(data: bytes) -> Json:
    if len(data) > MOST_BYTES:
        raise FileError(tr(_TOO_BIG, limit=MOST_BYTES // 1_000_000))
    if not data.strip():
        raise FileError(tr("is empty."))
    repeats: list[tuple[Json, str]] = []

    def build(pairs: list[tuple[str, Any]]) -> Json:
        built = dict(pairs)
        if len(built) < len(pairs):
            repeats.append((built, Counter(key for key, _ in pairs).most_common(1)[0][0]))
        return built

    try:
        document = json.loads(data, object_pairs_hook=build)
        # What cannot be written again (NaN, half a character) must not get in.
        json.dumps(document, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise FileError(_fault(error)) from error
    if not isinstance(document, dict):
        raise FileError(tr("is not a scenario: expected a JSON object, starting with {brace}.", brace="{"))
    _check_extent(document)
    if repeats:
        holder, key = repeats[-1]
        steps = next(steps for steps, node in _containers(document, ()) if node is holder)
        raise FileError(f"{json_path(steps)}: " + tr('the key "{key}" is given twice. Keep one.', key=key))
    return document


def _fault(error: Exception) -> str:
    match error:
        case json.JSONDecodeError(lineno=line, colno=column):
            return tr("line {line}, column {column}: {fault}", line=line, column=column, fault=_syntax(error))
        case UnicodeDecodeError():
            line = error.object.count(b"\n", 0, error.start) + 1
            return tr("line {line}: is not UTF-8 text. Save the file with the encoding UTF-8.", line=line)
        case UnicodeEncodeError():
            return tr("holds a \\u escape that is only half a character. Remove or complete it.")
        case RecursionError():
            return tr(_TOO_DEEP, limit=MOST_NESTING)
    return tr("holds a number that is too large, infinite or NaN. Use an ordinary one.")


def _syntax(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    reason = error.msg.removesuffix(" at").lower()  # not translated
    if not after or reason.startswith("unterminated") or not error.doc.rstrip().endswith(("}", "]")):
        if before and not reason.startswith("extra"):
            return tr("the file ends too soon; it may be truncated. Copy or download it again.")
    elif "trailing" in reason or (before.endswith(",") and after[0] in "]}"):
        return tr("a trailing comma comes before the closing bracket. Remove the comma.")
    return tr("is not valid JSON ({reason}).", reason=tr(reason))


def _check_extent(document: Json) -> None:
    level: list[Any] = [document]
    count = 0
    for _ in range(MOST_NESTING):
        children = [child for node in level for child in (node.values() if type(node) is dict else node)]
        if (count := count + len(children)) > MOST_VALUES:
            raise FileError(tr(_TOO_MANY, limit=MOST_VALUES))
        level = [child for child in children if type(child) is dict or type(child) is list]
    if level:
        raise FileError(tr(_TOO_DEEP, limit=MOST_NESTING))


def _containers(node: Any, steps: Steps) -> Iterator[tuple[Steps, Any]]:
    if isinstance(node, dict | list):
        yield steps, node
        for step, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _containers(child, (*steps, step))
