"""The sections that fill a sheet's columns."""

from deadfront.draw.colours import nation_colour
from deadfront.i18n import N_, tr
from deadfront.scenario.boxes import box_fit
from deadfront.scenario.model import Scenario, Text
from deadfront.scenario.prose.played import as_played
from deadfront.scenario.prose.printing import PrintedText, for_print
from deadfront.scenario.settings import balance_changes
from deadfront.sheets.blocks import NOTE, RULING, STRONG, Blocks
from deadfront.sheets.content import briefing, inventory, victory
from deadfront.sheets.content.story import one_line, tidy
from deadfront.sheets.content.wording import Explained, dotted, top_down
from deadfront.sheets.flow import Row, keep_together, keep_with_next, with_gap
from deadfront.sheets.map_notes import map_notes
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.typeset import ACCENT

_DIFFERS = N_(
    "This text differs from the scenario's settings, which this sheet gives too. Play by the settings."
)
_FRONTS = {
    "western": N_("Western front"),
    "eastern": N_("Eastern front"),
    "pacific": N_("Pacific front"),
    "mediterranean": N_("Mediterranean front"),
}


def dateline(scenario: Scenario, text: Text) -> str:
    board = tr("{size} board, {face}", size=scenario.board.label, face=scenario.face.label.lower())
    front = scenario.front or ""
    message = _FRONTS.get(front, front and N_("{name} front"))
    return dotted(text.date, tr(message, name=front.title()), board)


def byline(scenario: Scenario) -> str:
    designer, version = one_line(scenario.designer), one_line(scenario.scenario_version)
    version = tr("Version {version}", version=version) if version[:1].isdecimal() else version
    return dotted(designer and tr("Designed by {designer}", designer=designer), version)


def narrative(
    blocks: Blocks, scenario: Scenario, text: Text, options: PrintOptions, explained: Explained
) -> list[Row]:
    history = blocks.prose(text.history)
    credits = blocks.prose("\n".join(filter(None, (tidy(scenario.credit or ""), text.bibliography))), NOTE)
    rules = _authors_words(blocks, for_print(scenario, text.rules))
    rules += blocks.entries(briefing.special_rules(scenario, explained))
    return [
        *map_notes(blocks, scenario),
        *blocks.section(tr("Historical background"), history and history + credits),
        *blocks.section(tr("Briefing"), _briefing(blocks, scenario, text, explained)),
        *blocks.section(tr("Conditions of victory"), _victory(blocks, scenario, text, explained)),
        *blocks.section(tr("Special rules"), rules),
        *blocks.section(tr("Arrivals"), blocks.entries(briefing.arrivals(scenario, explained), run_in=True)),
        *blocks.section(tr("Roles"), blocks.entries(briefing.roles(scenario)) + _points(blocks, scenario)),
        *blocks.section(tr("Waived rules"), blocks.prose("\n".join(briefing.waivers(scenario)))),
        *blocks.section(tr("Changed for balance"), blocks.bullets(balance_changes(scenario))),
        *blocks.section(tr("Balance"), _balance(blocks, scenario, options)),
        *blocks.section(tr("Credits"), [] if history else credits),
    ]


def _briefing(blocks: Blocks, scenario: Scenario, text: Text, explained: Explained) -> list[Row]:
    told = for_print(scenario, text.briefing)
    panels = []
    for side, edge in zip(top_down(scenario), (tr("top edge"), tr("bottom edge")), strict=True):
        with_cards = side not in told.tells_hand and ("hand", side) not in explained
        orders = briefing.orders(scenario, side, told.army_names[side], with_cards)
        whose = " · ".join(filter(None, (orders.nations, edge)))
        who = tr("The dead") if side is scenario.dead_side else tr("{side.adjective} player", side=side)
        rows = blocks.text(f"· {whose}", indent=9, lead=who)
        rows += blocks.text(" ".join(orders.lines), indent=9)
        panels.append(blocks.panel(rows, nation_colour(orders.country, side)))
    return [*keep_together(panels), *_authors_words(blocks, told), *blocks.prose(briefing.opening(scenario))]


def _victory(blocks: Blocks, scenario: Scenario, text: Text, explained: Explained) -> list[Row]:
    told = for_print(scenario, text.victory)
    details = blocks.bullets(victory.ways_to_score(scenario, bool(told.prose), explained))
    details += blocks.entries(victory.sudden_deaths(scenario, explained), run_in=True)
    details += blocks.bullets(victory.endings(scenario, explained)) + _authors_words(blocks, told)
    target = blocks.text(victory.medal_target(scenario), STRONG)
    return keep_with_next(target) + with_gap(details, 1.5) if details else target


def _authors_words(blocks: Blocks, told: PrintedText) -> list[Row]:
    warning = tr(_DIFFERS) if told.differs else ""
    return blocks.prose(told.prose) + blocks.prose(warning, RULING._replace(colour=ACCENT))


def _points(blocks: Blocks, scenario: Scenario) -> list[Row]:
    roster = inventory.points_roster(scenario)
    if not roster:
        return []
    total = tr("{n:point/points} in all:", n=sum(each.points for each in roster))
    return with_gap(blocks.text(inventory.points_by_side(roster), lead=total), 4)


def _balance(blocks: Blocks, scenario: Scenario, options: PrintOptions) -> list[Row]:
    if not (estimate := options.estimate):
        return []
    from deadfront.playtest.unmodelled import unmodelled

    played = as_played(scenario)  # the estimate's own list is in the window's language
    left_out = unmodelled(played.scenario) + played.unmodelled
    caveat = tr("The range covers the playtester's own error as well as the dice.")
    caveat += " " + tr("The estimate is partial, since these were left out or guessed:") if left_out else ""
    rows = keep_with_next(blocks.prose(tidy(estimate.summary))) + blocks.text(caveat, NOTE)
    return rows + blocks.bullets(map(one_line, left_out), style=NOTE)


def forces(blocks: Blocks, scenario: Scenario) -> list[Row]:
    rows = []
    for side in (*top_down(scenario), None):
        if units := inventory.forces(scenario, side):
            living = inventory.figures_needed(scenario, side)
            lead = tr("Living figures:") if scenario.in_use else tr("Figures:")
            total = blocks.text(f"{living}.", lead=lead) if living else []
            title = side.called(scenario.dead_side) if side else tr("Of no known side")
            rows += blocks.section(title, keep_together(total + blocks.entries(units)))
    fit = box_fit(scenario)
    box = blocks.text(" ".join([fit.summary, *fit.remarks]))
    if undead := sum(each.number for each in inventory.undead_figures(scenario)):
        box += blocks.prose(
            tr("Have {n:figure/figures} ready for the undead. Cut-out counters will do.", n=undead)
        )
    crowded = blocks.entries(inventory.crowded_hexes(scenario))
    return [
        *rows,
        *keep_together(blocks.section(tr("Boxes"), box) + blocks.section(tr("Crowded hexes"), crowded)),
    ]
