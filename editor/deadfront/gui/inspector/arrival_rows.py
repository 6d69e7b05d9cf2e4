"""The rows for units that come on during the game: those of the selected hexes, and the list of waves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from deadfront.board.hexes import Hex
from deadfront.draw.previews import paint_unit
from deadfront.gui.forms.binding import MIXED, Binding, EditTarget
from deadfront.gui.forms.click_editors import ComboBox, MenuButton, PushButton, TextLabel
from deadfront.gui.forms.picture_editors import FacesEdit, PictureLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import SpinBox
from deadfront.gui.inspector.common_rows import name_with_count, round_items, stacked_targets
from deadfront.i18n import ngettext, tr
from deadfront.scenario import arrival_edits
from deadfront.scenario.arrivals import rounds_in_words, wave_sentence
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.model import MAX_ROUNDS, Scenario, Wave
from deadfront.scenario.wording import unit_name
from deadfront.wording import sentence


def arrival_sections(
    scenario: Scenario, places: Sequence[Hex], unit_rows: Callable[[EditTarget[Unit]], Iterator[FormRow]]
) -> Iterator[FormSection]:
    """A section for each kind of unit, whatever its rounds. One that comes twice on a hex has two."""
    groups = stacked_targets(scenario, places, "arrivals", attrgetter("unit.piece", "unit.role"))
    for number, group in enumerate(groups.values()):
        arrivals = group.through(lambda each: each, lambda _, new: new and arrival_edits.retimed(new))
        keys = group.find(scenario)
        name = arrivals.value(lambda each: unit_name(scenario, each.unit))
        title = tr("Arriving: units") if name is MIXED else tr("Arriving: {unit}", unit=name)
        rows = [*_timing_rows(arrivals), *unit_rows(arrivals.part("unit"))]
        if any(place not in scenario.units for place, _ in keys):
            rows.append(FormRow(PushButton, tr("Start on the map"), Binding(None, partial(_start, arrivals))))
        yield FormSection(
            f"arrival-{number}", name_with_count(title, len(keys)), rows, remove=arrivals.removal
        )


def delay_row(places: Sequence[Hex]) -> FormRow:
    def delay(now: Scenario, first: int) -> Scenario:
        return reduce(lambda so_far, place: arrival_edits.delay(so_far, place, first), places, now)

    return FormRow(MenuButton, tr("Arrive later"), Binding(None, delay), round_items())


def _start(arrivals: EditTarget[Arrival], scenario: Scenario, _: None) -> Scenario:
    return reduce(lambda now, key: arrival_edits.start_on_map(now, *key), arrivals.find(scenario), scenario)


def _timing_rows(arrivals: EditTarget[Arrival]) -> Iterator[FormRow]:
    yield FormRow(
        SpinBox, tr("Round"), arrivals.field("round"), limits=(1, MAX_ROUNDS), tip=tr("When it first comes.")
    )
    intervals = (ComboItem(n, ngettext("Every round", "Every {n} rounds", n)) for n in range(1, 11))
    yield FormRow(
        ComboBox, tr("Comes again"), arrivals.field("every"), (ComboItem(None, tr("Never")), *intervals)
    )
    if repeating := arrivals.where(lambda each: each.every):
        later = (replace(each, last=None).rounds(MAX_ROUNDS)[1:] for each in repeating.objects)
        last = repeating.bind(
            lambda each: each.last and each.rounds(MAX_ROUNDS)[-1],
            lambda each, last: replace(each, last=last),
            "last",
        )
        rounds = sorted({*(number for each in later for number in each), last.value} - {None, MIXED})
        items = (ComboItem(each, tr("Round {round}", round=each)) for each in rounds)
        yield FormRow(ComboBox, tr("Until"), last, (ComboItem(None, tr("The game ends")), *items))
    tip = tr("Click faces to have it come only when a die shows one of them. With none, it always comes.")
    yield FormRow(FacesEdit, tr("Only on a roll of"), arrivals.field("roll"), tip=tip)
    if (words := arrivals.value(rounds_in_words)) is not MIXED:
        yield FormRow(TextLabel, tr("When: {rounds}.", rounds=words))


class WaveLabel(PictureLabel):
    """Its button calls the binding's `write`, which changes nothing."""

    def build(self) -> QWidget:
        self.add_button("edit", tr("Edit in the Hex panel"), lambda: self.row.binding.write(None, None))
        return super().build()


def wave_rows(scenario: Scenario, edit_hexes: Callable[[Sequence[Hex]], object]) -> Iterator[FormRow]:
    def edit(wave: Wave, *_: None) -> None:
        edit_hexes(wave.hexes)

    def remove(wave: Wave, now: Scenario, _: None) -> Scenario:
        return arrival_edits.without_wave(now, wave)

    for wave in scenario.arrivals:
        unit = wave.arrival.unit
        binding = Binding((paint_unit, unit, scenario.nation_of(unit)), partial(edit, wave))
        words = sentence(wave_sentence(scenario, wave))
        yield FormRow(WaveLabel, words, binding, look="plain", remove=partial(remove, wave))
    if not scenario.arrivals:
        advice = tr(
            "To bring units on later, pick one in the palette, choose its round under the pieces, "
            "and click hexes."
        )
        yield FormRow(TextLabel, advice)
