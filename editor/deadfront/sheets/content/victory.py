"""The conditions of victory, as the scenario's data has them."""

from collections import defaultdict
from collections.abc import Iterator

from deadfront.board.hexes import Hex
from deadfront.pieces.values import Side
from deadfront.scenario import options
from deadfront.scenario.cells import Marker, Objective
from deadfront.scenario.endings import ending_sentence, sudden_death_sentence
from deadfront.scenario.ground import exit_hexes
from deadfront.scenario.model import Scenario
from deadfront.scenario.special_rules import scoring_sentences
from deadfront.scenario.wording import hex_list, landmark
from deadfront.sheets.content.wording import AS_WRITTEN, Explained, ListEntry
from deadfront.wording import counted, listed


def medal_target(scenario: Scenario) -> str:
    allies, axis = scenario.allies.medals, scenario.axis.medals
    names = {side: "dead" if side is scenario.dead_side else side.title() for side in Side}
    target = counted(allies, "medal")
    if allies != axis or scenario.dead_side:
        target += f" for the {names[Side.ALLIES]}, {axis} for the {names[Side.AXIS]}"
    ahead = (
        f" {names[side].title()}: a head start of {won}."
        for side in Side
        if (won := scenario.army(side).medals_won)
    )
    return f"{target}.{''.join(ahead)}"


def ways_to_score(scenario: Scenario, has_prose: bool, explained: Explained = ()) -> list[str]:
    """A bare medal says nothing of how it is won, so an author's text has the last word on that."""
    alike: defaultdict[str, list[Hex]] = defaultdict(list)
    lines = []
    for place, marker in scenario.markers:
        if marker.winners:
            grouped = bool({*marker.group} - {place})
            line = _objective(marker, grouped)
            line += ", unless the text says otherwise." if has_prose and not marker.objective else "."
            if ("medal", place) in explained:
                line = f"{_who(marker)}: {{}}, {AS_WRITTEN}."
            if grouped:
                lines.append(line.format(landmark(scenario, place, *marker.group)))
            else:
                alike[line].append(place)
    for line, places in alike.items():
        each = listed(landmark(scenario, place) for place in sorted({*places}, key=lambda at: at.col))
        lines.append(line.format(("each of " if len({*places}) > 1 else "") + each))
    scoring = [line for key, line in scoring_sentences(scenario).items() if key not in explained]
    return [*dict.fromkeys(lines), *_exits(scenario, "exits" in explained), *scoring]


def _who(marker: Marker) -> str:
    return marker.winners[0].title() if len(marker.winners) == 1 else "Either side"


def _objective(marker: Marker, grouped: bool) -> str:
    """With a gap for the hexes."""
    objective = marker.objective or Objective()
    share = ""
    if grouped and objective.majority:
        share = "more hexes than the enemy of "
    elif grouped:
        share = f"any {counted(1 if objective.any_hex else objective.hexes_needed or 1, 'hex', 'hexes')} of "
    terms = [f"{_who(marker)}: {counted(marker.worth, 'medal')} for holding {share}{{}}"]
    if objective.sole_control:
        terms.append("with no enemy there")
    if objective.turn_start:
        terms.append("at the start of its turn")
    kept = "while held"
    if objective.permanent:
        kept = "for good"
    elif objective.last_to_occupy:
        kept = "until the enemy takes it"
    return f"{', '.join(terms)}; kept {kept}"


def _exits(scenario: Scenario, explained: bool) -> Iterator[str]:
    double = " (2 for infantry)" if options.flag(scenario, "infantry_exit_counts_2") else ""
    unowned = exit_hexes(scenario)
    for side in Side:
        if exits := exit_hexes(scenario, side):
            unowned -= exits
            how = "exits on" if explained else f"1 medal{double} for each unit that leaves by"
            yield f"{side.title()}: {how} {hex_list(scenario, exits)}."
    if unowned:
        yield f"Exits, of no stated side: {hex_list(scenario, unowned)}."


def sudden_deaths(scenario: Scenario, explained: Explained = ()) -> list[ListEntry]:
    return [
        ListEntry(
            "Sudden death",
            f"{landmark(scenario, *each.hexes)}, {AS_WRITTEN}."
            if each in explained
            else sudden_death_sentence(scenario, each),
            each,
        )
        for each in scenario.sudden_death
    ]


def endings(scenario: Scenario, explained: Explained = ()) -> list[str]:
    lines = [ending_sentence(scenario, each) for each in scenario.endings if each not in explained]
    reached = any(each.when == "reached" for each in scenario.endings)
    lines += ["Taking ground counts as a move here; a retreat does not."] * reached
    return lines + ["The first ending to come about ends the game."] * (len(scenario.endings) > 1)
