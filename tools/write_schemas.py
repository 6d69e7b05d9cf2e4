"""Writes schema/*.schema.json, so that the names in them are always the catalogue's and the rules'."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from deadfront.board.layout import BOARDS, Face
from deadfront.formats import m44, z44
from deadfront.formats.parsing import Json
from deadfront.pieces.cards import CARD_NAMES, SUBSTITUTES
from deadfront.pieces.catalogue import BEHAVIOURS, FOREIGN, in_layer
from deadfront.pieces.dice import DieFace
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.undead import HOUSE_UNDEAD, LIMITS, keys_of
from deadfront.pieces.values import Layer, Side
from deadfront.rules.checker import RULES
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.model import (
    ENDING_KINDS,
    FRONTS,
    KINDS,
    MAX_ATTRITION,
    MAX_ENTRIES,
    MAX_IGNORED,
    MAX_LABEL_LINES,
    MAX_LINE,
    MAX_MARKERS,
    MAX_PROSE,
    MAX_ROUNDS,
    SPECIAL_START,
    WINNERS,
)
from deadfront.scenario.options import OPTIONS
from deadfront.scenario.settings import SETTINGS

FOLDER = Path(__file__).parent.parent / "schema"
MAX_LABELS = 1000


def told(description: str, rule: Json) -> Json:
    return ({"description": description} if description else {}) | rule


def text(description: str, most: int = MAX_LINE) -> Json:
    return told(description, {"type": "string", "maxLength": most})


def number(description: str, least: int = 1, most: int = 99) -> Json:
    return told(description, {"type": "integer", "minimum": least, "maximum": most})


def loose_number(description: str, least: int = 1, most: int = 99) -> Json:
    """A number that may be written as text."""
    digits = f"^[{least}-{most}]$" if most < 10 else "^[1-9][0-9]?$" if least else "^[0-9][0-9]?$"
    return number(description, least, most) | {
        "type": ["integer", "string"],
        "pattern": digits,
        "title": "a number",
    }


def flag(description: str) -> Json:
    return told(description, {"type": "boolean"})


def day(description: str) -> Json:
    return told(description, {"type": "string", "format": "date"})


def one_of(description: str, names: Iterable[str]) -> Json:
    return told(description, {"enum": list(names)})


def either_case(description: str, names: Iterable[str]) -> Json:
    return one_of(description, [form for name in names for form in (name.upper(), name.lower())])


def open_list(description: str, names: Iterable[str]) -> Json:
    """One of our names, or an .m44 name that we do not know."""
    foreign = {"type": "string", "pattern": f"^{FOREIGN}."}
    return text(description, MAX_LINE + len(FOREIGN)) | {"if": foreign, "else": one_of("", names)}


def listing(description: str, item: Json, most: int) -> Json:
    return told(description, {"type": "array", "maxItems": most, "items": item})


def mapping(description: str, value: Json, most: int) -> Json:
    return told(description, {"type": "object", "maxProperties": most, "additionalProperties": value})


def record(description: str, required: Iterable[str], keys: dict[str, Json]) -> Json:
    needs = {"required": list(required)} if required else {}
    return told(description, {"type": "object", **needs, "properties": keys})


def loose(description: str, required: Iterable[str] = (), /, **keys: Json) -> Json:
    """Other keys are allowed, so one of these in capitals would pass for an unknown key, and go unread."""
    miscased = {
        form: [key] for key in keys if key not in required for form in (key.capitalize(), key.upper())
    }
    return record(description, required, keys) | ({"dependentRequired": miscased} if miscased else {})


def closed(description: str, required: Iterable[str] = (), /, **keys: Json) -> Json:
    return record(description, required, keys) | {"additionalProperties": False}


def or_empty_list(rule: Json) -> Json:
    """PHP, behind the online editors, writes an empty object as []."""
    return rule | {"type": ["object", "array"], "maxItems": 0}


def ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def inside(steps: str, rule: Json) -> Json:
    """A rule for what lies down a path, in which * is any key and # any item."""
    for step in reversed(steps.split(".")):
        rule = {"*": {"additionalProperties": rule}, "#": {"items": rule}}.get(
            step, {"properties": {step: rule}}
        )
    return rule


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


def z44_schema() -> Json:
    kept = told("Keys of an .m44 file that Deadfront keeps without understanding them.", {"type": "object"})
    side = one_of("", Side)

    def piece(layer: Layer, **keys: Json) -> Json:
        whole = closed("", ["piece"], piece=ref(f"{layer}-name"), **keys, m44=kept)
        short = {"if": {"type": "string"}, "then": ref(f"{layer}-name"), "else": whole}
        return told("A piece's name, or an object that says more.", short)

    def tile(layer: Layer) -> Json:
        return piece(
            layer,
            orientation=number("Which way it is turned, from 1.", 1, 6),
            behaviour=ref("behaviour"),
            second_behaviour=ref("behaviour"),
            owner=told("Whose bunker, headquarters or sea wall it is.", side),
        )

    army = closed(
        "",
        ["cards", "medals"],
        country=COUNTRY,
        cards=number("Command cards at the start.", 0),
        medals=number("Medals needed to win.", 0),
        **ARMY_RULES,
    )
    unit = piece(Layer.UNIT, **UNIT_KEYS)
    objective = closed(
        "How a medal is won.",
        worth=number("Medals that it counts for.", 0),
        hexes_needed=number("How many of its hexes must be held.", 0),
        **OBJECTIVE_FLAGS,
        side=side,
        m44=kept,
    )
    marker = piece(
        Layer.MARKER,
        behaviour=ref("behaviour"),
        side=told("Who laid the mines, or may use the exit.", side),
        group=GROUP,
        objective=objective,
    )
    label = {"if": {"type": "object"}, "then": closed("", lines=LINES, m44=kept), "else": LINES}
    cell = closed(
        "",
        terrain=tile(Layer.TERRAIN),
        structure=tile(Layer.STRUCTURE),
        obstacle=tile(Layer.OBSTACLE),
        unit=unit,
        markers=listing("Medals, mines, exits and other tokens.", marker, MAX_MARKERS),
        labels=listing("Place names, each a list of lines.", label, MAX_LABELS),
        m44=kept,
    )
    texts = closed(
        "",
        title=text(""),
        subtitle=text(""),
        date=text("The date in words."),
        **prose(
            history="", briefing="Cards and who starts.", victory="", rules="Special rules.", bibliography=""
        ),
        m44=kept,
    )
    sudden_death = closed(
        "", ["side", "needed"], side=side, needed=number("Hexes to hold.", 0), hexes=GROUP, m44=kept
    )
    body = closed(
        "A Memoir '44 scenario with house rules, as Deadfront saves it.",
        ["format", "version", "board"],
        **{"$schema": text("Where an editor finds this schema.")},
        format=one_of("", [z44.FORMAT]),
        version=VERSION,
        battle=closed(
            "",
            start=day("The first day."),
            end=day("The last day."),
            front=open_list("", FRONTS),
            kind=open_list("", KINDS),
            first=one_of("Who plays first.", [*Side, SPECIAL_START]),
        ),
        board=closed(
            "",
            ["size"],
            size=one_of("", BOARDS),
            face=one_of("", Face),
            top=told("The side at the top.", side),
        ),
        sides=closed("", allies=army, axis=army),
        text=mapping("The texts, by language code.", texts, 50),
        **only_ours(),
        options=THEATRE_OPTIONS,
        sudden_death=listing("Ways to win outright.", sudden_death, 20),
        hexes=mapping('What is on each hex, by its name, such as "G5".', cell, 230),
        m44=kept,
    )
    body |= {
        "if": {"required": ["undead"]},
        "else": inside("hexes.*.unit", undead_limit("role", "figures", number)),
    }
    names = {f"{layer}-name": open_list("", [each.id for each in in_layer(layer)]) for layer in Layer}
    behaviour = open_list("A special rule on this piece.", BEHAVIOURS)
    return {"title": "Deadfront scenario (.z44)", **body, "$defs": {**names, "behaviour": behaviour}}


def m44_schema() -> Json:
    side = either_case("", Side)
    name = text("The official editor's name for the piece.") | {"type": ["string", "null"]}
    behavior = text("A special rule on this piece.")
    place = {
        "row": loose_number("From 0 at the top.", 0),
        "col": loose_number("Doubled: row + col is even.", 0),
    }
    tile = loose(
        "",
        name=name,
        orientation=loose_number("Which way it is turned, from 1.", 1, 6),
        behavior=behavior,
        behavior2=behavior,
        original_owner=side,
    )
    unit = loose(
        "",
        name=name,
        badge=text(""),
        nbr_units=loose_number("Figures, in place of the usual number."),
        behavior=behavior,
        equipment=text(""),
        deadfront_role=ROLE,
    )
    medal = loose(
        "How a medal is won.",
        counts_for=loose_number("", 0),
        nbr_hex=loose_number("How many of its hexes must be held.", 0),
        **OBJECTIVE_FLAGS,
        side=side,
    )
    tag = loose("", name=name, behavior=behavior, group=GROUP, side=side, medal=medal)
    hexagon = loose(
        "",
        place,
        **place,
        terrain=ref("tile"),
        rect_terrain=ref("tile"),
        obstacle=ref("tile"),
        unit=unit,
        tags=listing("Medals, mines, exits and other tokens.", tag, MAX_MARKERS),
    )
    hexagons = listing("", ref("hexagon"), 1000)
    players: dict[str, Json] = {}
    for player in (1, 2):
        players |= {
            f"side_player{player}": side,
            f"country_player{player}": COUNTRY,
            f"cards_player{player}": loose_number("Command cards at the start.", 0),
            f"victory_player{player}": loose_number("Medals needed to win.", 0),
        }
    sudden_death = loose(
        "", ["side", "number"], side=side, number=loose_number("Hexes to hold.", 0), group=GROUP
    )
    victory = loose("", condition=listing("", loose("", group_sudden_death=sudden_death), 20))
    game_info = loose(
        "The battle and its two players. Player 1 is at the top.",
        [key for key in players if not key.startswith("country") and key != "side_player2"],
        date_begin=day("The first day."),
        date_end=day("The last day."),
        front=text("WESTERN, EASTERN, PACIFIC or MEDITERRANEAN."),
        type=text("HISTORICAL or FICTIONAL."),
        starting=either_case("Who plays first.", ["player1", "player2", "special"]),
        **players,
        victory=victory | {"type": ["object", "array"]},
        options=or_empty_list(THEATRE_OPTIONS),
    )
    board = loose(
        "",
        ["type", "face"],
        type=either_case("", m44.SIZES.values()),
        face=either_case("", m44.FACES.values()),
        hexagons=told(
            'The hexes that hold something, perhaps wrapped in {"item": ...}.',
            {"if": {"type": "object"}, "then": loose("", item=hexagons), "else": hexagons},
        ),
        labels=listing("", loose("", place, **place, text=LINES), MAX_LABELS),
    )
    texts = loose(
        "",
        name=text("The title."),
        subtitle=text(""),
        sdate=text("The date in words."),
        **prose(
            historical="", description="The briefing.", victory="", rules="Special rules.", bibliography=""
        ),
    )
    army = closed("", **ARMY_RULES)
    ours = closed(
        "What Deadfront has to say that the format has no place for.",
        version=VERSION,
        **only_ours(),
        allies=army,
        axis=army,
        units=mapping(
            "By hex name.", closed("", nation=COUNTRY, experienced=EXPERIENCED, no_medal=NO_MEDAL), 230
        ),
        implied=closed(
            "What was written out only for other programs' sake.",
            figures=listing("The hexes whose nbr_units are the usual number.", HEX_NAME, 230),
            packs=listing("The boxes that were added to packs.", text(""), 20),
        ),
    )
    body = loose(
        "A scenario of the official editor, with the variations found in published files.",
        ["game_info", "board"],
        meta_data=or_empty_list(loose("Who made it, and with what.")),
        game_info=game_info,
        board=board,
        text=or_empty_list(mapping("The texts, by language code.", texts, 50)),
        deadfront=ours,
    )
    return {"title": "Memoir '44 scenario (.m44)", **body, "$defs": {"tile": tile, "hexagon": hexagon}}


def schema_texts() -> dict[Path, str]:
    schemas: dict[str, Any] = {"z44": z44_schema(), "m44": m44_schema()}
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        FOLDER / f"{name}.schema.json": json.dumps(draft | schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in schemas.items()
    }


if __name__ == "__main__":
    for path, content in schema_texts().items():
        path.write_text(content, encoding="utf-8", newline="\n")
