"""The rows for what Deadfront keeps for other programs without understanding it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from deadfront.formats import m44
from deadfront.formats.errors import FileError
from deadfront.formats.files import decode, encode
from deadfront.gui.forms.binding import MIXED, Binding, EditTarget, ValidationError, root_target
from deadfront.gui.forms.click_editors import ComboBox, TextLabel
from deadfront.gui.forms.row import FormRow, FormSection
from deadfront.gui.forms.text_editors import ParsedLineEdit
from deadfront.gui.inspector.common_rows import title_with_count
from deadfront.gui.inspector.tree_edit import TreeEdit
from deadfront.gui.widgets import dialogs
from deadfront.gui.widgets.inputs import too_long
from deadfront.i18n import N_, tr
from deadfront.pieces.catalogue import FOREIGN
from deadfront.scenario import unknown_keys
from deadfront.scenario.cells import Extra
from deadfront.scenario.model import MAX_LINE, Scenario

ExtraTargets = Mapping[str, EditTarget[Extra]]  # by the name that the form gives each

_ASK_NAME = N_("Type the name that it has in .m44 files.")
_ABOUT = N_(
    "Saved with the scenario, but not played or printed. Double-click a name or a value to change it."
)


def scenario_extras(scenario: Scenario) -> EditTarget[Extra]:
    """A scenario that keeps nothing shows what its .m44 file would be given."""
    return root_target(scenario).through(
        lambda now: now.extra or m44.DEFAULT_KEYS,
        lambda now, extra: replace(now, extra={} if extra == m44.DEFAULT_KEYS else extra),
    )


def extras_section(targets: ExtraTargets) -> FormSection:
    names = sum(
        len({name for extra in each.objects if extra is not m44.DEFAULT_KEYS for name in extra})
        for each in targets.values()
    )
    return FormSection("kept", title_with_count(tr("For other programs"), names), _rows(targets), folded=True)


def _rows(targets: ExtraTargets) -> Iterator[FormRow]:
    yield FormRow(TextLabel, tr(_ABOUT))
    yield from (tree_row(label, target) for label, target in targets.items())


def tree_row(
    label: str, target: EditTarget[Extra], hidden: Callable[[str], bool] = lambda _: False
) -> FormRow:
    together = reduce(_merged, map(dict, target.objects))
    shown = {name: value for name, value in together.items() if not hidden(name)}
    return FormRow(TreeEdit, label, Binding(shown, partial(_write, target)), tip=tr(_ABOUT))


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {name: _merged(first.get(name, value), value) for name, value in second.items()}
    return first if first == second else MIXED


def _write(target: EditTarget[Extra], before: Scenario, change: Callable[[Any], Any]) -> Scenario:
    """Refuses what an .m44 file would not give back, where these names stand among the ones that we read."""
    try:
        after: Scenario = target.edit(lambda extra, _: change(dict(extra)))(before, None)
    except unknown_keys.NameTaken as taken:
        raise ValidationError(tr('There is already an entry called "{name}".', name=str(taken))) from None
    try:
        if _stated(target, after) - _stated(target, before) <= _stated(target, _reopened(after)):
            return after
        error_message = tr("Deadfront has a field of its own for that name.")
    except FileError as error:
        error_message = str(error)
    try:
        _reopened(before)
    except FileError:  # this change may be a step toward mending it
        return after
    raise ValidationError(tr("An .m44 file could not keep that. {reason}", reason=error_message))


def _reopened(scenario: Scenario) -> Scenario:
    return decode(encode(scenario, "m44"))


def _stated(target: EditTarget[Extra], scenario: Scenario) -> set[object]:
    return {
        (key, leaf)
        for key, extra in target.find(scenario).items()
        for leaf in unknown_keys.leaves(dict(extra))
    }


class ForeignComboBox(ComboBox):
    """A list whose last entry asks for a name that only other programs know."""

    def configure(self) -> None:
        super().configure()
        self.box.addItem(tr("Other…"))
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
            if name := dialogs.ask_line(self, self.row.label, tr(_ASK_NAME), MAX_LINE):
                self.submit(FOREIGN + name)


class ForeignNameEdit(ParsedLineEdit):
    def to_text(self, value: Any) -> str:
        return str(value).removeprefix(FOREIGN)

    def parse(self, text: str) -> str:
        if message := too_long(text, MAX_LINE) if text.strip() else tr(_ASK_NAME):
            raise ValueError(message)
        return FOREIGN + text.strip()


def with_other(choice: FormRow) -> Iterator[FormRow]:
    yield choice._replace(editor=ForeignComboBox)
    yield from foreign_name(tr("Other {field}", field=choice.label.lower()), choice.binding)


def foreign_name(label: str, binding: Binding) -> Iterator[FormRow]:
    """Nothing for a name of our own."""
    if _is_foreign(binding.value):
        yield FormRow(ForeignNameEdit, label, binding)


def _is_foreign(value: object) -> bool:
    return isinstance(value, str) and value.startswith(FOREIGN)
