"""Edits to what is kept without being understood: groups and lists of names and values, to any depth.

An edit passes over data that lacks the place it is meant for, so one edit can serve several pieces.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

Steps = tuple[str | int, ...]  # names in groups, and places in lists


class NameTaken(Exception):
    pass


def is_branch(value: Any) -> bool:
    return isinstance(value, dict | list)


def children(value: Any) -> dict[Any, Any]:
    """By step; a plain value has none."""
    return value if isinstance(value, dict) else dict(enumerate(value)) if isinstance(value, list) else {}


def leaves(value: Any, steps: Steps = ()) -> Iterator[tuple[Steps, Any]]:
    if not is_branch(value):
        yield steps, value
    for step, child in children(value).items():
        yield from leaves(child, (*steps, step))


def value_at(data: Any, steps: Steps) -> Any:
    return value_at(data[steps[0]], steps[1:]) if steps else data


def fresh_step(branch: Any) -> str | int:
    """Where one more entry would go."""
    if isinstance(branch, list):
        return len(branch)
    names = ("new" if number == 1 else f"new_{number}" for number in count(1))
    return next(name for name in names if name not in branch)


def with_value(data: Any, steps: Steps, value: Any) -> Any:
    return _changed(data, steps, lambda _: value)


def with_entry(data: Any, steps: Steps, value: Any) -> Any:
    """The last step is a fresh one."""
    step = steps[-1]
    kind = list if isinstance(step, int) else dict

    def grown(branch: Any) -> Any:
        return _like(branch, children(branch) | {step: value}) if isinstance(branch, kind) else branch

    return _changed(data, steps[:-1], grown)


def without_entry(data: Any, steps: Steps) -> Any:
    def shrunk(branch: Any) -> Any:
        others = {step: child for step, child in children(branch).items() if step != steps[-1]}
        return _like(branch, others) if is_branch(branch) else branch

    return _changed(data, steps[:-1], shrunk)


def with_name(data: Any, steps: Steps, name: str) -> Any:
    """The entry keeps its place among the others."""

    def renamed(group: Any) -> Any:
        if not isinstance(group, dict) or steps[-1] not in group:
            return group
        if name in group and name != steps[-1]:
            raise NameTaken(name)
        return {name if old == steps[-1] else old: child for old, child in group.items()}

    return _changed(data, steps[:-1], renamed)


def _changed(data: Any, steps: Steps, change: Callable[[Any], Any]) -> Any:
    if not steps:
        return change(data)
    entries = children(data)
    if steps[0] not in entries:
        return data
    return _like(data, entries | {steps[0]: _changed(entries[steps[0]], steps[1:], change)})


def _like(branch: Any, entries: dict[Any, Any]) -> Any:
    return entries if isinstance(branch, dict) else list(entries.values())
