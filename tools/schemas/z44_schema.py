"""The schema of .z44."""

from deadfront.board.layout import BOARDS, Face
from deadfront.formats import z44
from deadfront.formats.parsing import Json
from deadfront.pieces.catalogue import BEHAVIOURS, in_layer
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.model import (
    FRONTS,
    KINDS,
    MAX_MARKERS,
    SPECIAL_START,
)
from schemas.builders import closed, day, inside, listing, mapping, number, one_of, open_list, ref, text, told
from schemas.shared import (
    ARMY_RULES,
    COUNTRY,
    GROUP,
    LINES,
    MAX_LABELS,
    OBJECTIVE_FLAGS,
    THEATRE_OPTIONS,
    TRANSLATIONS,
    UNIT_KEYS,
    VERSION,
    only_ours,
    prose,
    undead_limit,
)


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
    label = {
        "if": {"type": "object"},
        "then": closed("", lines=LINES, translations=TRANSLATIONS, m44=kept),
        "else": LINES,
    }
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
