"""What ties a field to the model: the value that it shows, and the edit that a new value makes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")
Write = Callable[[Any, Any], Any]  # (scenario or campaign, value) to the next one

MIXED = object()  # the value of a field whose objects differ


class ValidationError(Exception):
    """A value that cannot be taken. The message is shown under its field."""


class Binding(NamedTuple):
    value: Any = None
    write: Write = lambda root, _: root
    name: str = ""  # of the field, which is then its row's key


def replaced(obj: Any, **fields: Any) -> Any:
    return obj._replace(**fields) if isinstance(obj, tuple) else replace(obj, **fields)  # type: ignore[attr-defined]


@dataclass(frozen=True)
class EditTarget(Generic[T]):
    """Some objects within `root`, edited together. An edit finds them afresh, since `root` may be stale."""

    root: Any
    find: Callable[[Any], Mapping[Any, T]]  # by a key that `put` understands
    put: Callable[[Any, Any, Any], Any]  # (root, key, object); None removes the object

    @cached_property
    def objects(self) -> list[T]:
        return list(self.find(self.root).values())

    def __bool__(self) -> bool:
        return bool(self.objects)

    def where(self, wanted: Callable[[T], object]) -> "EditTarget[T]":
        return replace(
            self, find=lambda root: {k: each for k, each in self.find(root).items() if wanted(each)}
        )

    def through(self, read: Callable[[T], Any], change: Callable[[T, Any], T]) -> "EditTarget[Any]":
        """Something of each object: `read` finds it, and `change` gives the object a new one."""
        return EditTarget(
            self.root,
            lambda root: {key: read(obj) for key, obj in self.find(root).items()},
            lambda root, key, part: self.put(root, key, change(self.find(root)[key], part)),
        )

    def part(self, name: str) -> "EditTarget[Any]":
        """That field of each object."""
        return self.through(attrgetter(name), lambda obj, part: replaced(obj, **{name: part}))

    def value(self, read: Callable[[T], Any]) -> Any:
        first, *others = map(read, self.objects)
        return first if all(other == first for other in others) else MIXED

    def edit(self, change: Callable[[T, Any], T | None]) -> Write:
        def write(root: Any, value: Any) -> Any:
            for key, obj in self.find(root).items():
                root = self.put(root, key, change(obj, value))
            return root

        return write

    def bind(self, read: Callable[[T], Any], change: Callable[[T, Any], T], name: str = "") -> Binding:
        return Binding(self.value(read), self.edit(change), name)

    def field(self, name: str) -> Binding:
        return self.bind(attrgetter(name), lambda obj, value: replaced(obj, **{name: value}), name)

    def optional(self, name: str, default: Any) -> Binding:
        """For a field that is None while it has its usual value."""
        return self.bind(
            lambda obj: default if getattr(obj, name) is None else getattr(obj, name),
            lambda obj, value: replaced(obj, **{name: None if value == default else value}),
            name,
        )

    @property
    def removal(self) -> Write:
        return self.edit(lambda *_: None)


def root_target(root: T) -> EditTarget[T]:
    return EditTarget(root, lambda root: {None: root}, lambda _root, _key, new: new)


def spliced(items: tuple[T, ...], index: int, item: T | None) -> tuple[T, ...]:
    return (*items[:index], *(() if item is None else (item,)), *items[index + 1 :])


def item_targets(root: Any, name: str) -> list[EditTarget[Any]]:
    return [item_target(root, name, index) for index in range(len(getattr(root, name)))]


def item_target(root: Any, name: str, index: int) -> EditTarget[Any]:
    """One item of a tuple that `root` holds."""
    return EditTarget(
        root,
        lambda root: dict(enumerate(getattr(root, name)[index : index + 1], index)),
        lambda root, _, item: replace(root, **{name: spliced(getattr(root, name), index, item)}),
    )
