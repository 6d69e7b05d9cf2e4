"""The sections that fill a sheet's columns."""

from deadfront.draw.colours import nation_colour
from deadfront.pieces.values import Side
from deadfront.scenario.boxes import box_fit
from deadfront.scenario.model import Scenario, Text
from deadfront.scenario.prose.played import told_by
from deadfront.scenario.prose.printing import PrintedText, for_print
from deadfront.scenario.settings import balance_changes
from deadfront.sheets.blocks import NOTE, RULING, STRONG, Blocks
from deadfront.sheets.content import briefing, inventory, victory
from deadfront.sheets.content.story import one_line, tidy
from deadfront.sheets.content.wording import Explained, top_down
from deadfront.sheets.flow import Row, keep_together, keep_with_next, with_gap
from deadfront.sheets.map_notes import map_notes
from deadfront.sheets.options import PrintedEstimate
from deadfront.sheets.typeset import ACCENT

_DIFFERS = "This text differs from the scenario's settings, which this sheet gives too. Play by the settings."


def dateline(scenario: Scenario, text: Text) -> str:
    front = f"{scenario.front.title()} front" if scenario.front else ""
    board = f"{scenario.board.size.title()} board, {scenario.face}"
    return "  ·  ".join(filter(None, (text.date, front, board)))


def byline(scenario: Scenario) -> str:
    designer, version = one_line(scenario.designer), one_line(scenario.scenario_version)
    version = f"Version {version}" if version[:1].isdecimal() else version
    return "  ·  ".join(filter(None, (designer and f"Designed by {designer}", version)))


def narrative(blocks: Blocks, scenario: Scenario, text: Text, estimate: PrintedEstimate | None) -> list[Row]:
    history = blocks.prose(text.history)
    credits = blocks.prose("\n".join(filter(None, (tidy(scenario.based_on or ""), text.bibliography))), NOTE)
    explained = told_by(scenario, (text.briefing, text.victory, text.rules))
    rules = _authors_words(blocks, for_print(scenario, text.rules))
    rules += blocks.entries(briefing.special_rules(scenario, explained))
    return [
        *map_notes(blocks, scenario),
        *blocks.section("Historical background", history and history + credits),
        *blocks.section("Briefing", _briefing(blocks, scenario, text, explained)),
        *blocks.section("Conditions of victory", _victory(blocks, scenario, text, explained)),
        *blocks.section("Special rules", rules),
        *blocks.section("Arrivals", blocks.entries(briefing.arrivals(scenario, explained), run_in=True)),
        *blocks.section("Roles", blocks.entries(briefing.roles(scenario)) + _points(blocks, scenario)),
        *blocks.section("Waived rules", blocks.prose("\n".join(briefing.waivers(scenario)))),
        *blocks.section("Changed for balance", blocks.bullets(balance_changes(scenario))),
        *blocks.section("Balance", _balance(blocks, estimate)),
        *blocks.section("Credits", [] if history else credits),
    ]


def _briefing(blocks: Blocks, scenario: Scenario, text: Text, explained: Explained) -> list[Row]:
    told = for_print(scenario, text.briefing)
    panels = []
    for side, edge in zip(top_down(scenario), ("top", "bottom"), strict=True):
        with_cards = side not in told.tells_hand and ("hand", side) not in explained
        orders = briefing.orders(scenario, side, told.army_names[side], with_cards)
        whose = " · ".join(filter(None, (orders.nations, f"{edge} edge")))
        rows = blocks.text(
            f"· {whose}",
            indent=9,
            lead="The dead" if side is scenario.dead_side else f"{side.adjective} player",
        )
        rows += blocks.text(" ".join(orders.lines), indent=9)
        panels.append(blocks.panel(rows, nation_colour(orders.country, side)))
    return [
        *keep_together(panels),
        *_authors_words(blocks, told),
        *blocks.prose(briefing.opening(scenario)),
    ]


def _victory(blocks: Blocks, scenario: Scenario, text: Text, explained: Explained) -> list[Row]:
    told = for_print(scenario, text.victory)
    details = blocks.bullets(victory.ways_to_score(scenario, bool(told.prose), explained))
    details += blocks.entries(victory.sudden_deaths(scenario, explained), run_in=True)
    details += blocks.bullets(victory.endings(scenario, explained)) + _authors_words(blocks, told)
    target = blocks.text(victory.medal_target(scenario), STRONG)
    return keep_with_next(target) + with_gap(details, 1.5) if details else target


def _authors_words(blocks: Blocks, told: PrintedText) -> list[Row]:
    warning = _DIFFERS if told.differs else ""
    return blocks.prose(told.prose) + blocks.prose(warning, RULING._replace(colour=ACCENT))


def _points(blocks: Blocks, scenario: Scenario) -> list[Row]:
    roster = inventory.points_roster(scenario)
    if not roster:
        return []
    return with_gap(
        blocks.text(
            inventory.points_by_side(roster), lead=f"{sum(each.points for each in roster)} points in all:"
        ),
        4,
    )


def _balance(blocks: Blocks, estimate: PrintedEstimate | None) -> list[Row]:
    if not estimate:
        return []
    caveat = "The range covers the playtester's own error as well as the dice."
    caveat += " The estimate is partial, since these were left out or guessed:" if estimate.left_out else ""
    rows = keep_with_next(blocks.prose(tidy(estimate.summary))) + blocks.text(caveat, NOTE)
    return rows + blocks.bullets(map(one_line, estimate.left_out), style=NOTE)


def forces(blocks: Blocks, scenario: Scenario) -> list[Row]:
    rows = []
    for side in (*top_down(scenario), None):
        if units := inventory.forces(scenario, side):
            living = inventory.figures_needed(scenario, side)
            total = (
                blocks.text(f"{living}.", lead="Living figures:" if scenario.in_use else "Figures:")
                if living
                else []
            )
            rows += blocks.section(_army_name(scenario, side), keep_together(total + blocks.entries(units)))
    fit = box_fit(scenario)
    box = blocks.text(" ".join([fit.summary, *fit.remarks]))
    if undead := sum(each.number for each in inventory.undead_figures(scenario)):
        box += blocks.prose(f"Have {undead} figures ready for the undead. Cut-out counters will do.")
    crowded = blocks.entries(inventory.crowded_hexes(scenario))
    return [*rows, *keep_together(blocks.section("Boxes", box) + blocks.section("Crowded hexes", crowded))]


def _army_name(scenario: Scenario, side: Side | None) -> str:
    if side is None:
        return "Of no known side"
    return "The dead" if side is scenario.dead_side else side.title()
