"""The schema of .m44."""

from deadfront.formats import m44
from deadfront.formats.parsing import Json
from deadfront.pieces.values import Side
from deadfront.scenario.model import (
    MAX_MARKERS,
)
from schemas.builders import (
    closed,
    day,
    either_case,
    listing,
    loose,
    loose_number,
    mapping,
    or_empty_list,
    ref,
    text,
    told,
)
from schemas.shared import (
    ARMY_RULES,
    COUNTRY,
    EXPERIENCED,
    GROUP,
    HEX_NAME,
    LINES,
    MAX_LABELS,
    NO_MEDAL,
    OBJECTIVE_FLAGS,
    ROLE,
    THEATRE_OPTIONS,
    TRANSLATIONS,
    VERSION,
    only_ours,
    prose,
)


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
        labels=listing(
            "Translations, each for the next label on the board that has those lines.",
            {
                "if": {"type": "object"},
                "then": closed("", lines=LINES, translations=TRANSLATIONS),
                "else": LINES,
            },
            MAX_LABELS,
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
