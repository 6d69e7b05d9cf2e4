"""What both formats say in the same way."""

from collections.abc import Callable

from deadfront.formats import z44
from deadfront.formats.parsing import Json
from deadfront.pieces.cards import CARD_NAMES, SUBSTITUTES
from deadfront.pieces.catalogue import BEHAVIOURS, in_layer
from deadfront.pieces.dice import DieFace
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.undead import HOUSE_UNDEAD, LIMITS, keys_of
from deadfront.pieces.values import Layer, Side
from deadfront.rules.checker import RULES
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.model import (
    ENDING_KINDS,
    MAX_ATTRITION,
    MAX_ENTRIES,
    MAX_IGNORED,
    MAX_LABEL_LINES,
    MAX_PROSE,
    MAX_ROUNDS,
    WINNERS,
)
from deadfront.scenario.options import OPTIONS
from deadfront.scenario.settings import SETTINGS
from schemas.builders import closed, flag, listing, loose, mapping, number, one_of, open_list, text, told

MAX_LABELS = 1000


def undead_limit(role: str, figures: str, limit: Callable[..., Json]) -> Json:
    """For a unit in a scenario that leaves the undead's numbers alone."""
    undead = [each.id for each in ROLES.values() if each.undead]
    return {
        "if": {"required": [role], "properties": {role: {"enum": undead}}},
        "then": {"properties": {figures: limit("", 1, HOUSE_UNDEAD.zombie.most_figures)}},
    }


HEX_NAME = told(
    "A hex by the players' name for it.",
    {"type": "string", "pattern": "^[A-Za-z][0-9][0-9]?$", "title": 'a hex name such as "G5"'},
)
COUNTRY = text("A country code: US, GB, RU, FR, CA, PL, DE, JP, IT, FI...", 20)
ROLE = one_of("The unit's part in the house rules.", ROLES)
EXPERIENCED = flag("An experienced Wulfen.")
NO_MEDAL = flag("Destroying it scores nothing.")
ARMY_RULES = {
    "full_hand": number("The side draws two cards a turn until it holds this many."),
    "medals_won": number("Medals that the side has before the first turn.", 0),
    "kills_score_nothing": flag("The side wins no medal by destroying units."),
    "attrition": number("Dice rolled as its turn starts; each grenade costs it a figure.", 0, MAX_ATTRITION),
}
VERSION = number("The version of Deadfront's format.", 1, z44.VERSION)
LINES = listing("The lines of a label.", text(""), MAX_LABEL_LINES)
TRANSLATIONS = mapping("Its lines in other languages, by their codes.", LINES, 50)
GROUP = listing("The further hexes of an objective or an exit.", HEX_NAME, 230)
OBJECTIVE_FLAGS = {
    "permanent": flag("Once won, it is kept."),
    "majority": flag("Won by holding more of the hexes than the enemy."),
    "turn_start": flag("Judged only as the side's turn begins."),
    "any_hex": flag("Any one of the hexes will do."),
    "last_to_occupy": flag("Kept until the enemy takes it."),
    "sole_control": flag("No enemy may be on any of the hexes."),
}
THEATRE_OPTIONS = loose(
    "Theatre rules, under their .m44 names. Others are kept as they are.",
    **{name: {"description": option.summary} for name, option in OPTIONS.items()},
)


def prose(**kinds: str) -> dict[str, Json]:
    return {key: text(kind, MAX_PROSE) for key, kind in kinds.items()}


UNDEAD_KEYS = {
    "zombie": "German zombies, and those that dogs raise.",
    "dogs": "Dog packs.",
    "gas": "Japanese zombies.",
    "controller": "A controller's team.",
    "handler": "A handler's team.",
    "move": "Hexes a turn.",
    "dice": "Dice in an attack.",
    "hits_on": "The faces that hit in their attacks.",
    "hurt_by": "The faces that hit them.",
    "figures": "Figures at the start.",
    "most_figures": "The most figures in a unit.",
    "grows": "A unit gains a figure for each that it kills.",
    "medals": "Medals for destroying a unit.",
    "rises_on": "The faces on which a lost figure rises.",
    "units": "Units that it leads.",
    "within": "Hexes within which they start.",
}


def undead_numbers() -> Json:
    def value(kind: str, key: str) -> Json:
        usual, about = HOUSE_UNDEAD.value(kind, key), UNDEAD_KEYS[key]
        if isinstance(usual, tuple):
            return listing(about, one_of("", DieFace), 6) | {"minItems": LIMITS[key][0]}
        return flag(about) if isinstance(usual, bool) else number(about, *LIMITS[key])

    kinds = {
        kind: closed(UNDEAD_KEYS[kind], **{key: value(kind, key) for key in keys_of(kind)})
        for kind in HOUSE_UNDEAD._fields
    }
    return closed("Numbers that differ from the house rules.", **kinds)


SOME_HEXES = listing("", HEX_NAME, 230) | {"minItems": 1}
UNIT_KEYS = {
    "badge": open_list("", [piece.id for piece in in_layer(Layer.BADGE)]),
    "figures": number("In place of the usual number."),
    "role": ROLE,
    "experienced": EXPERIENCED,
    "nation": COUNTRY,
    "behaviour": open_list("A special rule on this unit.", BEHAVIOURS),
    "equipment": text("Such as boat or motorized."),
    "no_medal": NO_MEDAL,
}
UNIT_NAME = open_list("", [piece.id for piece in in_layer(Layer.UNIT)])
ARRIVAL = closed(
    "",
    ["round", "hexes", "unit"],
    round=number("The first round in which it comes.", 1, MAX_ROUNDS),
    every=number("It comes again after so many rounds.", 1, MAX_ROUNDS),
    last=number("With `every`: none comes after this round.", 1, MAX_ROUNDS),
    roll=listing("It comes only where one die shows one of these faces.", one_of("", DieFace), 6)
    | {"minItems": 1},
    hexes=SOME_HEXES,
    unit={
        "if": {"type": "string"},
        "then": UNIT_NAME,
        "else": closed("", ["piece"], piece=UNIT_NAME, **UNIT_KEYS, m44={"type": "object"}),
    },
)
ENDING = closed(
    "",
    ["when", "winner"],
    when=one_of(
        "`round` takes `round`; `destroyed` takes `role` or `hexes`; `reached` takes `by` and `hexes`.",
        ENDING_KINDS,
    ),
    round=number("The game ends when this round is over.", 1, MAX_ROUNDS),
    role=one_of("No unit of this role is left or due.", [*ROLES, UNDEAD]),
    by=one_of("Whose unit must end a move on one of the hexes.", [*Side, UNDEAD]),
    hexes=told("Those to reach, or those whose starting units must be destroyed.", SOME_HEXES),
    winner=one_of("", WINNERS),
)
CARD_RULE = closed(
    "",
    ["card"],
    card=one_of("", CARD_NAMES),
    side=one_of("Without it, both sides.", Side),
    played_as=one_of("Without it, the card is banned.", SUBSTITUTES),
    optional=flag("It may still be played as itself."),
)


def only_ours() -> dict[str, Json]:
    reason = text("", 2000) | {"pattern": "\\S", "title": "a reason"}
    return {
        "based_on": text("Credit to the scenario that this one was made from.", 2000),
        "before_balancing": closed(
            "What each number was before `convert --balance` changed it. Sheets list the differences.",
            **{each.name: number("", 0) for each in SETTINGS},
        ),
        "designer": text("Who designed the scenario."),
        "scenario_version": text("Which version of the scenario this is, as its designer counts them."),
        "undead": undead_numbers(),
        "arrivals": listing("Reinforcements and waves: one unit on each hex.", ARRIVAL, 2300),
        "endings": listing("Further ways for the game to end. The first to hold does.", ENDING, MAX_ENTRIES),
        "card_rules": listing("Command cards that are banned or played as others.", CARD_RULE, MAX_ENTRIES),
        "ignored_sentences": listing(
            "Sentences of the texts that play no part in the game.", text("", MAX_PROSE), MAX_IGNORED
        ),
        "house_rules": listing("The switches that are on.", one_of("", SWITCHES), 50),
        "waivers": closed("Rules that are set aside, each with the reason.", **dict.fromkeys(RULES, reason)),
        "waiver_translations": closed(
            "Each waiver's reason in other languages, by their codes.",
            **dict.fromkeys(RULES, mapping("", reason, 50)),
        ),
        "paradrops": listing(
            "Units dropped by parachute.",
            closed(
                "",
                ["piece", "units", "target"],
                piece=one_of("The kind of unit.", [piece.id for piece in in_layer(Layer.UNIT)]),
                units=number("How many are dropped.", 1, 20),
                target=HEX_NAME,
                scatter=number("Random steps from the target.", 0, 9),
                round=number(
                    "They drop as their side's turn of this round starts, not before the first turn.",
                    1,
                    MAX_ROUNDS,
                ),
            ),
            20,
        ),
    }
