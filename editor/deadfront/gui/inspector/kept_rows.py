"""The rows for what Deadfront keeps for other programs without understanding it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from deadfront.formats import m44
from deadfront.formats.errors import FileError
from deadfront.formats.files import decode, encode
from deadfront.gui.inspector.binding import MIXED, Binding, Refusal, Subject, changed
from deadfront.gui.inspector.choosing import Choice, Note
from deadfront.gui.inspector.editor import Row, Section
from deadfront.gui.inspector.tree import Tree
from deadfront.gui.inspector.typed import Parsed
from deadfront.gui.widgets.inputs import ask_line, too_long
from deadfront.pieces.catalogue import FOREIGN
from deadfront.scenario import kept
from deadfront.scenario.cells import Extra
from deadfront.scenario.model import MOST_LINE, Scenario

Holders = Mapping[str, Subject[Extra]]  # by the name that the form gives each

_ASK_NAME = "Type the name that it has in .m44 files."
_ABOUT = "Saved with the scenario, but not played or printed. Double-click a name or a value to change it."


def extras(subject: Subject[Any]) -> Subject[Extra]:
    return Subject(
        subject.root,
        lambda now: {key: thing.extra for key, thing in subject.find(now).items()},
        lambda now, key, extra: subject.put(now, key, changed(subject.find(now)[key], extra=extra)),
    )


def scenario_extras(scenario: Scenario) -> Subject[Extra]:
    """A scenario that keeps nothing shows what its .m44 file would be given."""
    return Subject(
        scenario,
        lambda now: {None: now.extra or m44.DEFAULT_KEYS},
        lambda now, _, extra: replace(now, extra={} if extra == m44.DEFAULT_KEYS else extra),
    )


def kept_section(holders: Holders) -> Section:
    names = sum(
        len({name for extra in each.things if extra is not m44.DEFAULT_KEYS for name in extra})
        for each in holders.values()
    )
    return Section("kept", f"For other programs{f' ({names})' if names else ''}", _rows(holders), folded=True)


def _rows(holders: Holders) -> Iterator[Row]:
    yield Row(Note, _ABOUT)
    yield from (tree_row(label, holder) for label, holder in holders.items())


def tree_row(label: str, holder: Subject[Extra], hidden: Callable[[str], bool] = lambda _: False) -> Row:
    together = reduce(_overlaid, map(dict, holder.things))
    shown = {name: value for name, value in together.items() if not hidden(name)}
    return Row(Tree, label, Binding(shown, partial(_write, holder)), tip=_ABOUT)


def _overlaid(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {name: _overlaid(first.get(name, value), value) for name, value in second.items()}
    return first if first == second else MIXED


def _write(holder: Subject[Extra], before: Scenario, change: Callable[[Any], Any]) -> Scenario:
    """Refuses what an .m44 file would not give back, where these names stand among the ones that we read."""
    try:
        after: Scenario = holder.edit(lambda extra, _: change(dict(extra)))(before, None)
    except kept.NameTaken as taken:
        raise Refusal(f'There is already an entry called "{taken}".') from None
    try:
        if _stated(holder, after) - _stated(holder, before) <= _stated(holder, _reopened(after)):
            return after
        fault = "Deadfront has a field of its own for that name."
    except FileError as error:
        fault = str(error)
    try:
        _reopened(before)
    except FileError:  # this change may be a step toward mending it
        return after
    raise Refusal(f"An .m44 file could not keep that. {fault}")


def _reopened(scenario: Scenario) -> Scenario:
    return decode(encode(scenario, "m44"))


def _stated(holder: Subject[Extra], scenario: Scenario) -> set[object]:
    return {(key, leaf) for key, extra in holder.find(scenario).items() for leaf in kept.leaves(dict(extra))}


class ForeignChoice(Choice):
    """A list whose last entry asks for a name that only other programs know."""

    def configure(self) -> None:
        super().configure()
        self.box.addItem("Other…")
        self.display(self.row.binding.value)

    def display(self, value: Any) -> None:
        super().display(value)
        if _is_foreign(value):
            self.box.setCurrentIndex(len(self.row.items))

    def _choose(self, index: int) -> None:
        if index < len(self.row.items):
            super()._choose(index)
        elif not _is_foreign(self.row.binding.value):
            self.revert()
            if name := ask_line(self, f"Other {self.row.label}", _ASK_NAME, MOST_LINE):
                self.send(FOREIGN + name)


class ForeignName(Parsed):
    def written(self, value: Any) -> str:
        return str(value).removeprefix(FOREIGN)

    def parse(self, text: str) -> str:
        if message := too_long(text, MOST_LINE) if text.strip() else _ASK_NAME:
            raise ValueError(message)
        return FOREIGN + text.strip()


def open_ended(choice: Row) -> Iterator[Row]:
    yield choice._replace(editor=ForeignChoice)
    yield from foreign_name(f"Other {choice.label.lower()}", choice.binding)


def foreign_name(label: str, binding: Binding) -> Iterator[Row]:
    """Nothing for a name of our own."""
    if _is_foreign(binding.value):
        yield Row(ForeignName, label, binding)


def _is_foreign(value: object) -> bool:
    return isinstance(value, str) and value.startswith(FOREIGN)
