"""The conditions of victory, as the scenario's data has them."""

from collections import defaultdict
from collections.abc import Iterator

from deadfront.board.hexes import Hex
from deadfront.i18n import N_, tr
from deadfront.pieces.values import Side
from deadfront.scenario import options
from deadfront.scenario.cells import Marker, Objective
from deadfront.scenario.endings import ending_sentence, sudden_death_sentence
from deadfront.scenario.ground import exit_hexes
from deadfront.scenario.model import Scenario
from deadfront.scenario.special_rules import scoring_sentences
from deadfront.scenario.wording import hex_list, landmark, with_colon
from deadfront.sheets.content.wording import Explained, ListEntry, as_written
from deadfront.wording import listed


def medal_target(scenario: Scenario) -> str:
    allies, axis = scenario.allies.medals, scenario.axis.medals
    if scenario.dead_side is Side.ALLIES:
        target = N_("{allies:medal/medals} for the dead, {axis} for the Axis.")
    elif scenario.dead_side:
        target = N_("{allies:medal/medals} for the Allies, {axis} for the dead.")
    elif allies != axis:
        target = N_("{allies:medal/medals} for the Allies, {axis} for the Axis.")
    else:
        target = N_("{allies:medal/medals}.")
    ahead = (
        tr("{who}: a head start of {medals}.", who=side.called(scenario.dead_side), medals=won)
        for side in Side
        if (won := scenario.army(side).medals_won)
    )
    return " ".join([tr(target, allies=allies, axis=axis), *ahead])


def ways_to_score(scenario: Scenario, has_prose: bool, explained: Explained = ()) -> list[str]:
    """A bare medal says nothing of how it is won, so an author's text has the last word on that."""
    alike: defaultdict[str, set[Hex]] = defaultdict(set)
    lines = []
    for place, marker in scenario.markers:
        if marker.winners:
            grouped = bool({*marker.group} - {place})
            line = _objective(marker, grouped)
            doubtful = has_prose and not marker.objective
            line = (
                tr("{objective}, unless the text says otherwise.", objective=line) if doubtful else f"{line}."
            )
            if ("medal", place) in explained:
                line = as_written(with_colon(_who(marker), "{}"))
            if grouped:
                lines.append(line.format(landmark(scenario, place, *marker.group)))
            else:
                alike[line].add(place)
    for line, places in alike.items():
        each = listed(landmark(scenario, place) for place in sorted(places, key=lambda at: at.col))
        lines.append(line.format(tr("each of {hexes}", hexes=each) if len(places) > 1 else each))
    scoring = [line for key, line in scoring_sentences(scenario).items() if key not in explained]
    return [*dict.fromkeys(lines), *_exits(scenario, "exits" in explained), *scoring]


def _who(marker: Marker) -> str:
    return marker.winners[0].label if len(marker.winners) == 1 else tr("Either side")


def _objective(marker: Marker, grouped: bool) -> str:
    """With a gap for the hexes."""
    objective, place = marker.objective or Objective(), "{}"
    if grouped and objective.majority:
        place = tr("more hexes than the enemy of {place}", place=place)
    elif grouped:
        needed = 1 if objective.any_hex else objective.hexes_needed or 1
        place = tr("any {needed:hex/hexes} of {place}", needed=needed, place=place)
    terms = [
        tr(
            "{who}: {worth:medal/medals} for holding {place}",
            who=_who(marker),
            worth=marker.worth,
            place=place,
        )
    ]
    if objective.sole_control:
        terms.append(tr("with no enemy there"))
    if objective.turn_start:
        terms.append(tr("at the start of its turn"))
    kept = N_("{objective}; kept while held")
    if objective.permanent:
        kept = N_("{objective}; kept for good")
    elif objective.last_to_occupy:
        kept = N_("{objective}; kept until the enemy takes it")
    return tr(kept, objective=", ".join(terms))


def _exits(scenario: Scenario, explained: bool) -> Iterator[str]:
    if explained:
        line = N_("{side:Allies|Axis}: exits on {hexes}.")
    elif options.flag(scenario, "infantry_exit_counts_2"):
        line = N_("{side:Allies|Axis}: 1 medal (2 for infantry) for each unit that leaves by {hexes}.")
    else:
        line = N_("{side:Allies|Axis}: 1 medal for each unit that leaves by {hexes}.")
    unowned = exit_hexes(scenario)
    for side in Side:
        if exits := exit_hexes(scenario, side):
            unowned -= exits
            yield tr(line, side=side, hexes=hex_list(scenario, exits))
    if unowned:
        yield tr("Exits, of no stated side: {hexes}.", hexes=hex_list(scenario, unowned))


def sudden_deaths(scenario: Scenario, explained: Explained = ()) -> list[ListEntry]:
    return [
        ListEntry(
            tr("Sudden death"),
            as_written(landmark(scenario, *each.hexes))
            if each in explained
            else sudden_death_sentence(scenario, each),
            each,
        )
        for each in scenario.sudden_death
    ]


def endings(scenario: Scenario, explained: Explained = ()) -> list[str]:
    lines = [ending_sentence(scenario, each) for each in scenario.endings if each not in explained]
    reached = any(each.when == "reached" for each in scenario.endings)
    lines += [tr("Taking ground counts as a move here; a retreat does not.")] * reached
    return lines + [tr("The first ending to come about ends the game.")] * (len(scenario.endings) > 1)
