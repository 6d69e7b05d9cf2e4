"""Holds a translation to its message."""

import re
from string import Formatter


def _gaps(text):
    return [(field, spec) for _, field, spec, _ in Formatter().parse(text) if field is not None]


def _values(text):
    """A translation may ask a side or a nation for other words than its adjective."""
    return {re.sub(r"\.(adjective|forms\[\d+\])$", "", field) for field, _ in _gaps(text)}


def _mnemonics(text):
    return len(re.findall(r"&[^&\s]", text.replace("&&", "")))


def faults(message, plural_forms):
    english = message.id if message.pluralizable else (message.id,)
    strings = message.string if message.pluralizable else (message.string,)
    if message.fuzzy or not all(strings):
        yield "not translated"
        return
    wanted = set().union(*map(_values, english))
    for index, text in enumerate(strings):
        spare = {"n"} if message.pluralizable and index == 0 else set()  # "a die"
        original = english[min(index, len(english) - 1)]
        if lost := _values(original) - _values(text) - spare:
            yield f"lost {sorted(lost)}"
        if made_up := _values(text) - wanted - {"n"} if message.pluralizable else _values(text) - wanted:
            yield f"has no value for {sorted(made_up)}"
        if any(
            "/" in spec and "|" not in spec and spec.count("/") != plural_forms - 1 for _, spec in _gaps(text)
        ):
            yield "wrong number of plural forms"
        if _mnemonics(text) != _mnemonics(english[0]):
            yield "lost or gained an & key"
        for pattern in (r"</?[a-z]+\b[^>]*>", r"(?<![\w-])--[a-z-]+", r"%\(\w+\)[sr]"):
            if set(re.findall(pattern, text)) != set(re.findall(pattern, original)):
                yield "changed a tag, flag or placeholder"
