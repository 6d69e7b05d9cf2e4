"""The sections that fill a sheet's columns."""

from deadfront.draw.colours import nation_colour
from deadfront.pieces.house import RuleSet
from deadfront.pieces.values import Side
from deadfront.scenario.aid import Paragraph, house_rules
from deadfront.scenario.boxes import box_fit
from deadfront.scenario.model import Scenario, Text
from deadfront.sheets.blocks import BODY, NOTE, STRONG, Blocks
from deadfront.sheets.content import aid, briefing, inventory, restating
from deadfront.sheets.content.story import tidy
from deadfront.sheets.content.wording import top_down
from deadfront.sheets.flow import Row, kept, spaced, unbroken
from deadfront.sheets.typeset import ACCENT

_RULING = BODY._replace(italic=True)
_DIFFERS = "This text differs from the scenario's settings, which are given above."


def dateline(scenario: Scenario, text: Text) -> str:
    front = f"{scenario.front.title()} front" if scenario.front else ""
    board = f"{scenario.board.size.title()} board, {scenario.face}"
    return "  ·  ".join(filter(None, (text.date, front, board)))


def narrative(blocks: Blocks, scenario: Scenario, text: Text, estimate: str | None) -> list[Row]:
    history = blocks.prose(text.history)
    credits = blocks.prose("\n".join(filter(None, (tidy(scenario.based_on or ""), text.bibliography))), NOTE)
    rules = blocks.prose(text.rules) + blocks.entries(briefing.special_rules(scenario))
    return [
        *blocks.section("Historical background", history and history + credits),
        *blocks.section("Briefing", _briefing(blocks, scenario, text)),
        *blocks.section("Conditions of victory", _victory(blocks, scenario, text)),
        *blocks.section("Special rules", rules),
        *blocks.section("Roles", blocks.entries(briefing.roles(scenario)) + _points(blocks, scenario)),
        *blocks.section("Waived rules", blocks.entries(briefing.waivers(scenario))),
        *blocks.section("Balance", _balance(blocks, estimate)),
        *blocks.section("Credits", [] if history else credits),
    ]


def _briefing(blocks: Blocks, scenario: Scenario, text: Text) -> list[Row]:
    told = restating.briefing(scenario, text.briefing)
    panels = []
    for side, edge in zip(top_down(scenario), ("top", "bottom"), strict=True):
        orders = briefing.orders(scenario, side, told.names[side], with_cards=side not in told.tells_hand)
        whose = " · ".join(filter(None, (orders.nations, f"{edge} edge")))
        rows = blocks.text(f"· {whose}", indent=9, lead=f"{side.adjective} player")
        rows += blocks.text(" ".join(orders.lines), indent=9)
        panels.append(blocks.panel(rows, nation_colour(orders.country, side)))
    return [
        *unbroken(panels),
        *_authors_words(blocks, told.prose, told.differs),
        *blocks.prose(briefing.opening(scenario)),
    ]


def _victory(blocks: Blocks, scenario: Scenario, text: Text) -> list[Row]:
    told = restating.victory(scenario, text.victory)
    details = _authors_words(blocks, told.prose, told.differs)
    details += blocks.bullets(briefing.objectives(scenario, with_bare_medals=not told.prose))
    target = blocks.text(briefing.medal_target(scenario), STRONG)
    return kept(target) + spaced(details, 1.5) if details else target


def _authors_words(blocks: Blocks, prose: str, differs: bool) -> list[Row]:
    return blocks.prose(prose) + blocks.prose(_DIFFERS if differs else "", _RULING._replace(colour=ACCENT))


def _points(blocks: Blocks, scenario: Scenario) -> list[Row]:
    roster = inventory.points_roster(scenario)
    if not roster:
        return []
    return spaced(
        blocks.text(
            inventory.points_by_side(roster), lead=f"{sum(each.points for each in roster)} points in all:"
        ),
        4,
    )


def _balance(blocks: Blocks, estimate: str | None) -> list[Row]:
    if not estimate:
        return []
    caveat = "An estimate from games between automatic players."
    return kept(blocks.prose(tidy(estimate))) + blocks.text(caveat, NOTE)


def forces(blocks: Blocks, scenario: Scenario) -> list[Row]:
    rows = []
    for side in (*top_down(scenario), None):
        if units := inventory.forces(scenario, side):
            total = blocks.text(f"{inventory.figures_needed(scenario, side)}.", lead="Figures:")
            rows += blocks.section(_army_name(side), unbroken(total + blocks.entries(units)))
    fit = box_fit(scenario)
    box = blocks.text(" ".join([fit.summary, *fit.remarks]))
    if undead := inventory.undead_figures(scenario).total():
        box += blocks.prose(f"The undead may come to {undead} figures. Cut-out counters will do.")
    crowded = blocks.entries(inventory.crowded_hexes(scenario))
    return [*rows, *unbroken(blocks.section("Boxes", box) + blocks.section("Crowded hexes", crowded))]


def _army_name(side: Side | None) -> str:
    return side.title() if side else "Of no known side"


def player_aid(blocks: Blocks, scenario: Scenario) -> list[Row]:
    return [
        *(row for each in house_rules(scenario) for row in rule_set_section(blocks, *each)),
        *blocks.section("Terrain", blocks.entries(aid.terrain_effects(scenario), run_in=True)),
        *blocks.section("Troops", blocks.entries(aid.troops(scenario), run_in=True)),
    ]


def rule_set_section(blocks: Blocks, rule_set: RuleSet, paragraphs: list[Paragraph]) -> list[Row]:
    credit = f"Origin: {rule_set.origin}."
    if any(each.rulings for each in paragraphs):
        credit += " Points in italics are our own rulings."
    body = kept(blocks.text(credit, NOTE))
    for title, rules, rulings in paragraphs:
        body += blocks.subheading(title) + blocks.bullets(rules) + blocks.bullets(rulings, "◦", _RULING)
    return blocks.section(rule_set.name, body)
