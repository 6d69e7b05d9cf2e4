"""Rules on medals that are won on the map: objectives and exits."""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.i18n import N_, ngettext, tr
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker, Objective
from deadfront.scenario.model import MAX_MARKERS, Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Enter, Entry, on_each_hex, reader, setting
from deadfront.scenario.prose.lookup import Lookup, sure

_FLAGS = {
    "permanent": ("permanent", N_("kept for good")),
    "most": ("majority", N_("for the most hexes")),
    "turn-start": ("turn_start", N_("judged as the turn starts")),
    "sole": ("sole_control", N_("with no enemy there")),
    "last-in": ("last_to_occupy", N_("kept until the enemy takes it")),
}
_TOGETHER, _ANY_ONE = N_("for several hexes together"), N_("for any one of its hexes")
_MEDALS: dict[tuple[Side, ...], str] = {(Side.ALLIES,): "allied-medal", (Side.AXIS,): "axis-medal"}
_MAX_NEW_MEDALS = 6
_LABEL_REACH = 2  # hexes

Placed = tuple[Hex, Marker]


def _on_hexes(marker: Marker, home: Hex | None, scenario: Scenario, places: tuple[Hex, ...]) -> Scenario:
    """One marker for all the hexes, which stays where it is if it may."""
    if not places:
        return scenario
    if home:
        others = tuple(each for each in scenario.at(home).markers if each.piece != marker.piece)
        scenario = edits.update_cell(scenario, home, markers=others)
    home = home if home in places else places[0]
    if marker.objective and (needed := marker.objective.hexes_needed):
        marker = _with_terms(marker, {"hexes_needed": min(needed, len(places))})
    group = tuple(each for each in places if each != home)
    return edits.add_marker(scenario, home, replace(marker, group=group))


@reader
def medal(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    told = clause.whole()
    if clause.has("permanent ~ even if side (?:nation )?hold$"):  # it names the enemy only to rule him out
        clause = replace(clause, row=clause.row.rpartition(" if ")[0])  # not translated
    if len(clause.sides) > 1 and not clause.has("side (?:nation )?(?:and|or) side"):  # a place for each
        sure(not told.has("|".join(_FLAGS) + "|need|form|medals:[2-9]|if|even"))
        yield from medals_shown(lookup, clause)
        return
    sure(not (told.has("permanent") and told.has("temporary")) and len({*told.values("medals")}) < 2)
    sure(not clause.has("even|leave") or told.has("permanent"))
    sure(not clause.has("nth:1") or told.has("permanent"))
    sure(not clause.has("word") or clause.has("hold|stay|temporary|permanent"))
    sides = (clause.side,) if clause.side and not clause.has("everyone") else ()
    terms: dict[str, Any] = {field: True for tag, (field, _) in _FLAGS.items() if told.has(tag)}
    if worth := told.number("medals"):
        terms["worth"] = worth
    placed, unmarked = _medals_meant(lookup, clause, sides)
    together = told.has("most|need:(?:all|[2-9])|sole") or (told.has("form") and not told.has("need:1"))
    sure(placed or unmarked)
    sure(not placed or _are_for_all(clause, placed))
    changed: list[Hex] = []
    spelt_out = bool(clause.details) or clause.has("hold")
    for place, marker in placed:
        stated, tells = marker.objective or Objective(), ("medal", place) if spelt_out else None
        sure(not (stated.permanent and told.has("temporary|while")))
        sure(stated.worth is None or terms.get("worth", stated.worth) == stated.worth)
        if marker.group and not stated.majority and len(placed) == 1:
            sure(told.number("need") in (None, stated.hexes_needed or 1))
        if clause.has("each hex near|hold hex near (?:name|terrain:river)") and not marker.group:
            yield _banks(lookup, terms, place, marker)
        elif together and not marker.group:
            yield _grouped(lookup, told, terms, place, marker, [at for at, _ in placed])
        elif any(getattr(marker if field == "worth" else stated, field) != terms[field] for field in terms):
            changed.append(place)
            yield Entry(tells=tells)
        else:
            enter = None if marker.objective else _stating(sides, {})
            yield Entry("", enter, (place,), assumed=True, tells=tells)
    if changed:
        yield Entry(_summary(terms), _stating(sides, terms), tuple(changed))
    if unmarked:
        sure(len(unmarked) <= _MAX_NEW_MEDALS and (sides or clause.has("everyone")))
        new = _with_terms(Marker(_MEDALS.get(sides, "either-side-medal")), terms)
        yield _new_medals(lookup, told, new, unmarked, together, terms)
        yield from (Entry(tells=("medal", place)) for place in unmarked if spelt_out)


def confirmed(scenario: Scenario, places: tuple[Hex, ...]) -> Iterator[Entry]:
    for place, marker in scenario.markers:
        if place in places and marker.winners and not marker.objective:
            yield Entry("", _stating((), {}), (place,), assumed=True)


def _summary(terms: dict[str, Any], *more: str) -> str:
    flags = (words for field, words in _FLAGS.values() if field in terms)
    return ", ".join([ngettext("A medal", "{n} medals", terms.get("worth", 1)), *map(tr, (*flags, *more))])


def _is_for(marker: Marker, sides: tuple[Side, ...]) -> bool:
    return bool(marker.winners) and {*sides} <= {*marker.winners}


def _medals(scenario: Scenario, sides: tuple[Side, ...]) -> list[Placed]:
    return [(place, marker) for place, marker in scenario.markers if _is_for(marker, sides)]


def _on(medals: list[Placed], places: Container[Hex]) -> list[Placed]:
    return [(home, each) for home, each in medals if any(at in places for at in (home, *each.group))]


def _are_for_all(clause: Clause, placed: list[Placed]) -> bool:
    """Whether each side that it speaks of can win one of them."""
    winners = {side for _, marker in placed for side in marker.winners}
    return winners >= set(Side if clause.has("everyone") else clause.sides)


def _stating(sides: tuple[Side, ...], terms: dict[str, Any]) -> Enter:
    def stated(marker: Marker) -> Marker:
        return _with_terms(marker, terms) if _is_for(marker, sides) else marker

    return on_each_hex(lambda cell: cell.with_markers(stated))


def _with_terms(marker: Marker, terms: dict[str, Any]) -> Marker:
    return replace(marker, objective=replace(marker.objective or Objective(worth=1), **terms))


def _medals_meant(lookup: Lookup, clause: Clause, sides: tuple[Side, ...]) -> tuple[list[Placed], set[Hex]]:
    """The markers that it speaks of, and the hexes that it speaks of which have none."""
    # One that hangs on another place is no rule that we have.
    sure(not clause.has(r"(terrain:(?!town)\S+) ~ if ~ (?!\1|terrain:town)terrain"))
    medals = _medals(lookup.scenario, sides)
    on = partial(_on, medals)
    if named := set(lookup.named_hexes(clause)):
        found = on(named)
        return found, named - {at for place, marker in found for at in (place, *marker.group)}
    kinds = clause.values("terrain") + ["tents"] * clause.has("is:headquarters")
    of_kind, found, unmarked = lookup.of_kind(*kinds), [], set()
    labels = lookup.labelled(clause)
    # A place that has no tile of its own may have a label.
    labels += [at for kind in kinds if not lookup.of_kind(kind) for at in lookup.called(f"terrain:{kind}")]
    for label in labels:
        feature = lookup.features([label], of_kind) or lookup.features([label])
        beside = {*lookup.board.neighbours[label]}
        here = on({label}) or on(beside & feature) or on(feature) or on(beside)
        # A label may be some way from its place.
        here = here or [each for each in on(of_kind) or medals if each[0].distance(label) <= _LABEL_REACH][:1]
        found += here
        unmarked |= set() if here else feature or {label}
    first_kind = lookup.of_kind(*kinds[:1])
    if labels and not found and on(first_kind) and not lookup.features(labels, first_kind):
        return on(first_kind), set()  # in "the bridge over the Orne", the label is the river's
    if labels:
        # "Mill Town and the bridge" names one place by its label and one by its kind.
        others = [kind for kind in kinds if not any(at in lookup.of_kind(kind) for at, _ in found)]
        found += on(lookup.of_kind(*others)) if found else []
        spare = [each for each in medals if each not in found]
        if unmarked and clause.has("near|marked"):
            return on(of_kind) or sure(medals), set()
        all_found = spare and found and len(found) >= len({*clause.values("name")})
        return list(dict.fromkeys(found)), set() if all_found else unmarked
    if clause.has("marked") and not clause.has("permanent|medals:[2-9]"):
        return medals, set()
    if found := on(of_kind) if kinds else medals:
        return found, set()
    sure(not clause.has("name|adj|part|near|marked|over|between"))
    return [], of_kind


def _needed(told: Clause, places: tuple[Hex, ...]) -> dict[str, Any]:
    return {} if told.has("most|sole") else {"hexes_needed": told.number("need") or len(places)}


def _grouped(
    lookup: Lookup, told: Clause, terms: dict[str, Any], place: Hex, marker: Marker, medals: list[Hex]
) -> Entry:
    """A medal that is for several hexes, of which the data has only its own."""
    places, guess = tuple(sorted(lookup.features([place]) | {place})), False
    if len(medals) == 1 and told.has("at|name|terrain"):
        named = Clause("", told.row.replace("hexes:", "n:"), told.stems, None)
        kinds = told.values("terrain")[:1]
        if told.has("at") or len(lookup.labelled(named)) > 1 or len(places) < (told.number("hexes") or 2):
            places, guess = lookup.places(named, kinds)
    sure([at for at in medals if at in places] == [place] and len(places) >= (told.number("need") or 2))
    guess |= told.number("hexes") not in (None, len(places))
    enter = partial(_on_hexes, _with_terms(marker, terms | _needed(told, places)), place)
    return Entry(_summary(terms, _TOGETHER), enter, places, guess, tells=("medal", place))


def _banks(lookup: Lookup, terms: dict[str, Any], place: Hex, marker: Marker) -> Entry:
    """A medal for any hex beside the river, say, that its marker is on."""
    feature = sure(lookup.features([place]))
    beside = {near for at in feature for near in lookup.board.neighbours[at]} - feature
    enter = partial(_on_hexes, _with_terms(marker, terms | {"hexes_needed": 1}), place)
    return Entry(_summary(terms, _ANY_ONE), enter, (place, *sorted(beside)), True, tells=("medal", place))


def _new_medals(
    lookup: Lookup, told: Clause, new: Marker, unmarked: set[Hex], together: bool, terms: dict[str, Any]
) -> Entry:
    places = tuple(sorted(unmarked))
    several = len(places) > 1 and told.number("hexes") != len(places)
    guess = not told.has("at") and (several or told.has("name|adj|edge"))
    if together:
        new = _with_terms(new, _needed(told, places))
        return Entry(_summary(terms, _TOGETHER), partial(_on_hexes, new, None), places, guess)
    if told.has("name") and len(places) > 1 and lookup.is_one_feature(places) and not told.has("each"):
        return Entry(_summary(terms, _ANY_ONE), partial(_on_hexes, new, None), places, guess)
    enter = on_each_hex(lambda cell: replace(cell, markers=(*cell.markers, new)[:MAX_MARKERS]))
    return Entry(_summary(terms), enter, places, guess)


@reader
def medals_shown(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """Whatever is said of holding and leaving places, if each has a plain medal and each side one of them."""
    sure(len(clause.sides) < 2 or not clause.has("lose|not|destroy"))
    sure(not clause.has("word") or clause.has("terrain|name|at"))
    placed, unmarked = _medals_meant(lookup, clause, (clause.sides[0],) if len(clause.sides) == 1 else ())
    sure(placed and not unmarked)
    sure(_are_for_all(clause, placed))
    for kind in clause.values("terrain") if not clause.has("near|over|name|noun") else ():
        sure(_on(placed, lookup.of_kind(kind)))
    if clause.has("temporary|while|leave|lose"):
        sure(not any(marker.objective and marker.objective.permanent for _, marker in placed))
    yield from confirmed(lookup.scenario, tuple(place for place, _ in placed))


@reader
def medals_at_start(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """Those of the objectives that a side starts on, or else a head start."""
    scenario, side = lookup.scenario, sure(clause.side)
    own, number = scenario.living(side), clause.number("medals") or 1
    held = sum(marker.worth for _, marker in _on(_medals(scenario, (side,)), own))
    if clause.has("hold") or held:
        sure(held and (clause.has("hold") or held + scenario.army(side).medals_won == number))
    else:
        stated = scenario.army(side).medals_won
        sure(stated in (0, number) and not clause.has("name|terrain") and number < scenario.army(side).medals)
        edit = partial(edits.update_army, side=side, medals_won=number)
        summary = tr("A head start of {n:medal/medals} for the {side:Allies|Axis}", n=number, side=side)
        yield setting(summary, stated, edit)


@reader
def tokens(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "Place a medal on the bridge", where the map has them."""
    families = {marker.kind.family for _, marker in lookup.scenario.markers}
    sure(families & ({"exit"} if clause.has("exit|edge") else {"medal"}))
    if not clause.has("exit|edge") and clause.whole().has("permanent|temporary|most|need"):
        yield from medal(lookup, clause)  # a later sentence gives their rule
