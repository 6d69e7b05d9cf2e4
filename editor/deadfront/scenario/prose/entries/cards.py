"""Rules on command cards: those banned or swapped, the deck, and a hand that grows."""

from collections.abc import Iterator
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.cards import SUBSTITUTES
from deadfront.pieces.values import Side
from deadfront.scenario import edits, options
from deadfront.scenario.model import CardRule, Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.entries.entry import Entry, for_side, reader, setting, with_added, with_option
from deadfront.scenario.prose.lookup import Lookup, sure
from deadfront.scenario.special_rules import card_sentence

_NO_AIR_POWER = CardRule("air-power", None, "artillery-bombard")


def _card_rule(scenario: Scenario, rule: CardRule) -> Entry:
    stated = [
        each for each in scenario.card_rules if each.card == rule.card and each.side in (rule.side, None)
    ]
    sure(not stated or stated[0].played_as == rule.played_as)
    summary = card_sentence(rule).partition(":")[0].strip().rstrip(".")
    return setting(summary, stated, partial(with_added, "card_rules", rule), tells=rule)


@reader
def card_ban(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    sure(len(clause.sides) != 2 or clause.has("and"))
    sure(not (clause.has("remove") and clause.has("not")))
    side = sure(clause.side).enemy if clause.has("^only") else clause.side  # "Only the Axis may play it"
    sure(clause.side or clause.has("everyone|remove") or clause.stems.isdisjoint(("he", "they", "il", "ils")))
    cards = clause.values("card")
    sure(len(cards) == 1 or clause.has(r"card:\S+ (?:card )?(?:and|or|not) (?:card )?card:\S+"))
    sure(len({*cards}) == len(cards))
    for card in cards:
        yield _card_rule(lookup.scenario, CardRule(card, None if clause.has("everyone") else side))


@reader
def card_swap(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    cards = clause.values("card")
    sure(len(cards) == 2 and cards[1] in SUBSTITUTES and cards[0] != cards[1] and len(clause.sides) < 2)
    sure(clause.has(r"play|rules|but$|^card:\S+ (?:card )?card:\S+"))
    sure(not clause.has(r"card:\S+ (?:card )?(?:and|but) card:\S+|^but"))
    scenario = lookup.scenario
    rule = CardRule(cards[0], None if clause.has("everyone") else clause.side, cards[1], clause.has("may"))
    if rule == _NO_AIR_POWER:
        (deck,) = options.OPTIONS["deck_name"].choices
        present = options.choice(scenario, "deck_name") == deck or rule in scenario.card_rules
        edit = partial(with_option, "deck_name", deck)
        yield setting(tr("Air Power as Artillery Bombard"), present, edit, tells="deck_name")
    elif (rule.card, rule.played_as) == ("recon", "air-power") and rule.side and rule.optional:
        stated = options.choice(scenario, "air_strikes_rules")
        present = stated == rule.side.upper() or (rule.side == "axis" and "blitz" in scenario.house_rules)
        sure(present or not stated)
        edit = partial(with_option, "air_strikes_rules", rule.side.upper())
        yield setting(for_side(options.OPTIONS["air_strikes_rules"].name, rule.side), present, edit)
    else:
        yield _card_rule(scenario, rule)


@reader
def no_reshuffle(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    present = not options.flag(lookup.scenario, "deck_reshuffling")
    edit = partial(with_option, "deck_reshuffling", False)
    yield setting(tr("The deck is never reshuffled"), present, edit, tells="deck_reshuffling")


@reader
def deck_ending(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    """Without a reshuffle, the Axis wins when the deck runs out."""
    sure(clause.has("side:axis (?:nation )?win") and not clause.has("side:allies (?:nation )?win$"))
    yield from no_reshuffle(lookup, clause)


@reader
def air_pack(lookup: Lookup, clause: Clause) -> None:
    """Its rules are optional, and are not played."""


@reader
def growing_hand(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    side = sure(clause.side)
    army, start, full = lookup.scenario.army(side), *lookup.hand(side)
    turns = clause.numbers("round") or range(1, (clause.number("first-turns") or 0) + 1)
    until = clause.numbers("n", "cards") if clause.has("until") else []
    full = full or max(until, default=0) or (start + max(turns) if turns and min(turns) == 1 else None)
    sure(full and full > start and start + max(turns, default=0) <= full and army.full_hand in (None, full))
    yield hand_entry(lookup.scenario, side, start, sure(full))


def hand_entry(scenario: Scenario, side: Side, start: int, full: int) -> Entry:
    edit = partial(edits.update_army, side=side, cards=start, full_hand=full)
    summary = tr(
        "The {side.adjective} hand grows from {start:card/cards} to {full}", side=side, start=start, full=full
    )
    return setting(summary, scenario.army(side).full_hand, edit, tells=("hand", side))


@reader
def air_spotters(lookup: Lookup, clause: Clause) -> Iterator[Entry]:
    def enter(scenario: Scenario, places: tuple[Hex, ...]) -> Scenario:
        return with_option("hill317", scenario.board.names(places), scenario)

    if not options.hexes(lookup.scenario, "hill317"):
        yield Entry(options.OPTIONS["hill317"].name, enter, *lookup.places(clause, ["hill"]))
