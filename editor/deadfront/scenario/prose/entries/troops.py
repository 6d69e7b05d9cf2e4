"""Rules on units: their kinds, their nation's and theatre's rules, and what destroying them is worth."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.catalogue import BEHAVIOURS, PIECES
from deadfront.pieces.house import SWITCHES
from deadfront.pieces.values import Side
from deadfront.scenario import edits, options
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import MAX_ATTRITION, Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import (
    Enter,
    Entry,
    for_side,
    on_each_hex,
    reader,
    setting,
    with_option,
)
from deadfront.scenario.prose.lookup import Lookup, sure

# With any of these, not every unit of an arm is meant.
_SOME = "elite|para|troop|name|adj|count|this|badge|marked|near|other|terrain"
_WHOSE = {"gung_ho": Side.ALLIES, "british_commonwealth": Side.ALLIES, "italy_royal_army": Side.AXIS}


def _on_each_unit(change: Callable[[Unit], Unit]) -> Enter:
    """For the living ones."""
    return on_each_hex(
        lambda cell: replace(cell, unit=change(cell.unit)) if cell.unit and not cell.unit.undead else cell
    )


def _giving(behaviour: str) -> Enter:
    able = BEHAVIOURS[behaviour].families
    return _on_each_unit(
        lambda unit: replace(unit, behaviour=behaviour) if unit.kind.family in able else unit
    )


def _is_elite(unit: Unit) -> bool:
    return unit.kind.family in ("special-forces", "elite-armor") or bool(unit.badge)


def is_of_kind(unit: Unit, troops: str) -> bool:
    return unit.role == troops or (unit.troops is not None and unit.troops.id == troops)


def has_troops(scenario: Scenario, kinds: Iterable[str]) -> bool:
    return all(any(is_of_kind(unit, kind) for unit in scenario.all_units) for kind in kinds)


@reader
def named_rules(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "Blitz rules are in effect", "Jungles are explained on page 5"."""
    names = clause.values("option")
    sure(lookup.has_names(clause))
    if {*clause.values("troop")} == {"resistance"} and clause.side and not clause.has("not|only|may|option"):
        yield from troops(lookup, clause)
        return
    if clause.has("nation-rules") and not names:  # they go without saying only for the Japanese
        japanese = any(unit.kind.nation == "JP" for unit in lookup.scenario.all_units)
        sure(japanese or not lookup.scenario.options.keys().isdisjoint((*_WHOSE, "russian_commissar_rule")))
    if clause.has("not"):
        sure(names and not clause.has("terrain|troop|mines|usual-rule|nation-rules|imperial|elite"))
        sure(all(option_entry(lookup.scenario, name, clause).enter for name in names))
        return
    sure(not clause.has("only|may(?! see)") or clause.sides)
    sure(not clause.has("arm") or clause.has("troop|elite|imperial"))
    yield from (option_entry(lookup.scenario, name, clause) for name in names)
    sure(has_troops(lookup.scenario, clause.values("troop")))


def flag_entry(scenario: Scenario, name: str) -> Entry:
    return setting(options.OPTIONS[name].name, options.flag(scenario, name), partial(with_option, name, True))


def option_entry(scenario: Scenario, name: str, clause: Clause) -> Entry:
    if name in SWITCHES:
        partly = name == "blitz" and options.choice(scenario, "partial_blitz_rules")
        present = name in scenario.house_rules or partly
        sure(present or not clause.has("only" if name == "blitz" else "only|side"))
        return setting(SWITCHES[name].name, present, lambda now: edits.set_switch(now, name, True))
    option = options.OPTIONS[name]
    if option.takes == "flag":
        sure(clause.side in (None, _WHOSE.get(name)) or len(clause.values("option")) > 1)
        return flag_entry(scenario, name)
    by_blitz = "blitz" in scenario.house_rules and clause.side is not Side.ALLIES
    if name == "air_strikes_rules" and (by_blitz or options.hexes(scenario, "hill317")):
        return Entry()
    stated = options.choice(scenario, name)
    usual = "ALLIES" if name == "russian_commissar_rule" else stated
    side = clause.side or sure(next((each for each in Side if each.upper() == usual), None))
    sure(stated in (None, side.upper()) and not clause.has("everyone"))
    return setting(for_side(option.name, side), stated, partial(with_option, name, side.upper()))


@reader
def troops(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """ "All the Allied units are Resistance", "Place a badge on the snipers"."""
    units = lookup.units(clause)
    kinds = clause.values("troop") or [tag[6:] for tag in clause.cited.split() if tag.startswith("troop:")]
    # A word or two that we do not know may describe troops whose kind is named.
    sure(len(clause.values("word")) <= 3 * bool(clause.cited or clause.has("elite|troop|para")))
    sure(clause.has("badge") or not clause.has("put|terrain ~ (?:normal|effect|land-kind)"))
    sure(not clause.has("word") or clause.has("badge|(?:elite|troop|para) ~ (?:elite|troop|para)"))
    if {*kinds} == {"resistance"} and (clause.side or clause.has("at")):
        yield _resistance(clause, units)
    elif kinds:
        # A regiment's name may be that of a kind of troops.
        named_only = not clause.has("troop") or clause.has("put ~ elite ~ name troop")
        sure(has_troops(lookup.scenario, kinds) or (named_only and any(map(_is_elite, units.values()))))
    elif (
        clause.has("all") and clause.has("elite") and not clause.has("put|name|adj|near|marked|part|terrain")
    ):
        meant = sure({place: unit for place, unit in units.items() if unit.is_infantry or clause.has("arm")})
        if plain := tuple(place for place, unit in meant.items() if not _is_elite(unit)):
            sure(clause.side and all(units[place].is_infantry for place in plain))
            yield Entry(tr("Special forces"), _on_each_unit(_as_special_forces), plain)
    else:
        sure(any(_is_elite(unit) or unit.behaviour or unit.equipment for unit in units.values()))


def _resistance(clause: Clause, units: dict[Hex, Unit]) -> Entry:
    """All of a side's infantry or, where the words pick some out, its special forces."""
    some = not clause.has("all|at") and clause.has(_SOME.replace("troop", "put|part"))
    infantry = {at: unit for at, unit in units.items() if unit.is_infantry}
    meant = sure({at: unit for at, unit in infantry.items() if _is_elite(unit) or unit.behaviour or not some})
    lacking = tuple(place for place, unit in meant.items() if not is_of_kind(unit, "resistance"))
    tells = "resistance" if clause.details else None
    if not lacking or (len(lacking) < len(meant) and not clause.has("all|at")):
        return Entry(tells=tells)
    sure(not any(meant[place].behaviour for place in lacking))
    guess = some and clause.number("count") not in (None, len(lacking))
    return Entry(BEHAVIOURS["resistance"].name, _giving("resistance"), lacking, guess, tells=tells)


def _as_special_forces(unit: Unit) -> Unit:
    piece = unit.piece.replace("infantry", "special-forces")
    return replace(unit, piece=piece) if piece in PIECES else unit


def _holds_for(lookup: Lookup, clause: Clause, test: Callable[[Unit], object]) -> bool:
    """For all the units that it names or, where it names some that the data tells apart, for any."""
    units = sure(lookup.units(clause)).values()
    return any(map(test, units)) if clause.has(_SOME) or not clause.has("side|arm") else all(map(test, units))


@reader
def move_and_battle(lookup: Lookup, clause: Clause) -> None:
    sure(not clause.has("move ~ (?:terrain|land-kind)"))
    sure(_holds_for(lookup, clause, lambda unit: unit.is_infantry and sure(unit.troops).move_and_battle == 2))


@reader
def figures(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    number = sure(clause.number("figures", "count"))
    sure(not clause.has("not") or clause.has("not badge"))
    if not _holds_for(lookup, clause, lambda unit: unit.strength == number):
        sure(clause.has("at") or (clause.side and clause.has("arm") and not clause.has(_SOME)))
        enter = _on_each_unit(lambda unit: replace(unit, figures=number))
        yield Entry(tr("Units of {n:figure/figures}", n=number), enter, tuple(lookup.units(clause)))


@reader
def ignores_a_flag(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    if not _holds_for(lookup, clause, lambda unit: unit.behaviour == "ignores-a-flag"):
        units = lookup.units(clause)
        sure(clause.has("at") or (clause.side and not clause.has(_SOME)))
        sure(not any(unit.behaviour for unit in units.values()))
        yield Entry(BEHAVIOURS["ignores-a-flag"].name, _giving("ignores-a-flag"), tuple(units))


@reader
def slow_armor(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    scenario, units = lookup.scenario, lookup.units(clause).values()
    stated = options.choice(scenario, "partial_blitz_rules")
    slowed = {side for side in Side if stated in ("ALL", side.upper())}
    slowed |= {Side.ALLIES} if "blitz" in scenario.house_rules else set()
    if fast := {unit.side for unit in units if sure(unit.troops).move > 2} - slowed:
        tanks = lookup.units(replace(clause, row="arm:armor", addressee=clause.side))
        sure(not clause.has("adj|this") and (not clause.has("nation") or len(units) == len(tanks)))
        name, side = tr("Slow armor"), sure(fast.pop())
        both = fast or stated

        def edit(now: Scenario) -> Scenario:
            alone = not both and options.choice(now, "partial_blitz_rules") in (None, side.upper())
            return with_option("partial_blitz_rules", side.upper() if alone else "ALL", now)

        yield setting(name if both else for_side(name, side), False, edit)


@reader
def unit_worth(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """The side that it names may be the one that scores, so it must leave no doubt which units are meant."""
    worth = 2 if clause.has("medals:2") else 0
    sure(not (worth and clause.has("not medal")) and not clause.has("enemy"))
    if len(clause.sides) > 1:
        owner = clause.sides[clause.has("^side (?:nation )?(?:medals|not medal|destroy)")]
        clause = replace(clause, row=clause.row.replace(f"side:{owner.enemy}", ""))
    elif clause.has("^side (?:nation )?(?:medals|not medal)|if side (?:nation )?destroy"):
        scorer = sure(clause.side)
        clause = replace(clause, row=clause.row.replace(f"side:{scorer}", f"side:{scorer.enemy}"))
    units = lookup.units(clause)
    if kinds := clause.values("troop"):
        units = {at: unit for at, unit in units.items() if any(is_of_kind(unit, kind) for kind in kinds)}
    elif clause.has("elite|badge"):
        units = {at: unit for at, unit in units.items() if _is_elite(unit)}
    else:
        sure(clause.has("arm|at"))
    tells = "two-medals" if worth else "no-medal"
    if any(unit.worth == worth for unit in sure(units).values()):
        yield Entry(tells=tells)
        return
    if labels := lookup.labelled(clause):
        units = sure({at: unit for at, unit in units.items() if min(map(at.distance, labels)) <= 1})
    sure(len({unit.side for unit in units.values()}) == 1 or clause.has("all|each"))
    sure(not worth or not any(unit.behaviour for unit in units.values()))
    guess = len(units) > 1 and (
        clause.has("name|adj|terrain|marked") or clause.number("count") not in (None, len(units))
    )
    enter = _giving("two-medals") if worth else _on_each_unit(lambda unit: replace(unit, no_medal=True))
    summary = tr("Worth two medals") if worth else tr("Worth no medal")
    yield Entry(summary, enter, tuple(units), guess, tells=tells)


def no_kill_medals(scenario: Scenario, side: Side) -> Entry:
    edit = partial(edits.update_army, side=side, kills_score_nothing=True)
    summary = tr("{side.adjective} kills score nothing", side=side)
    return setting(summary, scenario.army(side).kills_score_nothing, edit, tells=("kills", side))


@reader
def kills_score_nothing(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """A side before "unit" or after "destroy" is the victim; any other is the one that scores."""
    victim = (
        "destroy (?:each )?{0} (?:nation )?(?:unit|not)|{0} (?:nation )?unit|^unit {0} (?:nation )?destroy"
    )
    victims = [side for side in Side if clause.has(victim.format(f"side:{side}"))]
    scoring = {side.enemy if side in victims else side for side in clause.sides}
    sure(len(scoring) == 1 and not (clause.has("enemy") and victims))
    yield no_kill_medals(lookup.scenario, scoring.pop())


@reader
def attrition(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    side, dice = sure(clause.side), sure(clause.number("dice"))
    sure(clause.whole().has("face:grenade") and clause.whole().has("figures?") and dice <= MAX_ATTRITION)
    stated = lookup.scenario.army(side).attrition
    sure(stated in (0, dice))
    edit = partial(edits.update_army, side=side, attrition=dice)
    yield setting(tr("{side.adjective} attrition", side=side), stated, edit, tells=("attrition", side))


@reader
def weather(lookup: Lookup, clause: Clause) -> None:
    """It only names a rule, which the data or a later sentence must give."""
    sure(any(lookup.scenario.army(side).attrition for side in Side) or lookup.is_told("attrition", "dice"))
