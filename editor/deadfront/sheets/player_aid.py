"""The player aid: the undead's cards, the order of a round, the house rules, terrain and troops."""

from dataclasses import replace

from deadfront.i18n import tr
from deadfront.pieces.house import RuleSet
from deadfront.pieces.undead_choices import kind_name
from deadfront.scenario import aid
from deadfront.scenario.aid import Paragraph, Stat
from deadfront.scenario.cells import Cell
from deadfront.scenario.edits import undead_of_kind
from deadfront.scenario.model import Scenario
from deadfront.sheets.blocks import BODY, NOTE, RULING, STRONG, Blocks
from deadfront.sheets.content import base_rules
from deadfront.sheets.content.inventory import resolved_unit
from deadfront.sheets.flow import Row, grid, keep_with_next, side_by_side, stacked
from deadfront.sheets.typeset import ACCENT, INK

_STATS_ACROSS = 3
_PICTURE, _INDENT = 34.0, 9.0


def player_aid(blocks: Blocks, scenario: Scenario) -> list[Row]:
    cards = [_stat_card(blocks, scenario, kind) for kind in aid.undead_kinds(scenario)]
    changed = [
        f"{kind_name(kind)}. {stat}."
        for kind in aid.leaders(scenario)
        for stat in aid.stats(scenario.undead, kind)
        if stat.usual
    ]
    steps = [blocks.bullets([step], f"{number}.") for number, step in enumerate(aid.round_order(scenario), 1)]
    return [
        *blocks.section(
            tr("The undead"), cards + blocks.prose("\n".join(changed), BODY._replace(colour=ACCENT))
        ),
        *blocks.section(tr("Each round"), [row for rows in steps for row in rows]),
        *(row for each in aid.house_rules(scenario) for row in rule_set_section(blocks, *each)),
        *blocks.section(tr("Terrain"), blocks.entries(base_rules.terrain_effects(scenario), run_in=True)),
        *blocks.section(tr("Troops"), blocks.entries(base_rules.troops(scenario), run_in=True)),
    ]


def rule_set_section(blocks: Blocks, rule_set: RuleSet, paragraphs: list[Paragraph]) -> list[Row]:
    credit = tr("Origin: {origin}.", origin=rule_set.origin)
    if any(each.rulings for each in paragraphs):
        credit += " " + tr("Points in italics are our own rulings.")
    body = keep_with_next(blocks.text(credit, NOTE))
    for title, rules, rulings in paragraphs:
        body += blocks.subheading(title) + blocks.bullets(rules) + blocks.bullets(rulings, "◦", RULING)
    return blocks.section(rule_set.name, body)


def _stat_card(blocks: Blocks, scenario: Scenario, kind: str) -> Row:
    unit = resolved_unit(scenario, undead_of_kind(kind, controlled="zombie" in scenario.in_use))
    left = _INDENT + _PICTURE * blocks.scale + 8
    pitch = (blocks.width - left) / _STATS_ACROSS
    narrow = replace(blocks, width=pitch - 4)
    # The forces already give each unit's figures.
    stats = [stat for stat in aid.stats(scenario.undead, kind) if stat.key != "figures" or stat.usual]
    lines = grid([_stat(narrow, stat) for stat in stats], _STATS_ACROSS, pitch, centred=False)
    name = blocks.text(kind_name(kind), STRONG._replace(size=10))
    words = stacked([*name, *(line._replace(gap=2) for line in lines)])
    picture = blocks.picture(Cell(unit=unit), _PICTURE * blocks.scale)
    return blocks.panel([side_by_side([(_INDENT, picture), (left, words)], centred=True)], INK)


def _stat(blocks: Blocks, stat: Stat) -> Row:
    """One that differs from the house rules says so in words, which a grey print keeps."""
    value = blocks.text(stat.value, STRONG._replace(colour=ACCENT if stat.usual else INK, leading=1.2))
    usual = blocks.text(
        stat.usual and tr("usually {value}", value=stat.usual), NOTE._replace(italic=True, colour=ACCENT)
    )
    return stacked([*blocks.text(stat.label, NOTE), *value, *usual])
