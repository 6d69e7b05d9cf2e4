"""Writes docs/rules.md from the checker's rules and the house-rule sets."""

from collections.abc import Iterator
from pathlib import Path

from deadfront.pieces.house import RULE_SETS, Role, RuleSet
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES
from deadfront.rules.checker import RULES
from deadfront.scenario import aid

PAGE = Path(__file__).parent.parent / "docs" / "rules.md"

INTRODUCTION = """\
<!-- Written by tools/write_rules_page.py. Change the rules, not this page. -->
# Rules

The five sets of house rules and our variants on them, in our own words, and what the checker holds a
scenario to. **Our ruling** marks a point that the source leaves open and that we have settled.

An *error* fails `deadfront check`, a *warning* fails it with `--strict`, and a *note* is advice. A scenario
that breaks a rule still opens, saves and prints. Any rule can be waived, with a reason: its findings
then stay visible, fail nothing, and are printed on the sheet. A unit has one role at most."""


def checks(set_id: str) -> Iterator[str]:
    for rule in RULES.values():
        if rule.rule_set == set_id:
            yield f"#### `{rule.id}` ({rule.severity})"
            yield f"{rule.summary}. {rule.explanation}".replace("Our ruling", "**Our ruling**")


def price(role: Role) -> str:
    dearer = f" ({role.experienced_points} if experienced)" if role.experienced_points else ""
    return f"{role.name} {role.points}{dearer}"


def section(rule_set: RuleSet) -> Iterator[str]:
    yield f"## {rule_set.name}"
    yield f"Source: {rule_set.origin}."
    rows = [f"| Role | `{role.id}` | {role.summary} |" for role in rule_set.roles]
    rows += [f"| Switch | `{switch.id}` | {switch.summary} |" for switch in rule_set.switches]
    if rows:
        yield "\n".join(["| Kind | Name in files | What it is |", "|---|---|---|", *rows])
    if priced := [role for role in rule_set.roles if role.points]:
        yield f"Points: {', '.join(map(price, priced))}."
    if set_up := list(checks(rule_set.id)):
        yield "### Set-up"
        yield from set_up
    yield "### Play"
    if any(role.undead for role in rule_set.roles):
        yield "#### The undead's numbers"
        yield "\n".join(
            f"- **{name}:** {'. '.join(map(str, aid.stats(HOUSE_UNDEAD, kind)))}."
            for kind, name in KIND_NAMES.items()
        )
    for play in aid.paragraphs(rule_set, None):
        yield f"#### {play.title}"
        yield "\n".join(
            [f"- {line}" for line in play.rules] + [f"- **Our ruling:** {line}" for line in play.rulings]
        )


def page_text() -> str:
    sections = [part for rule_set in RULE_SETS.values() for part in section(rule_set)]
    return (
        "\n\n".join([INTRODUCTION, *sections, "## Every scenario", "### Set-up", *checks("general")]) + "\n"
    )


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8", newline="\n")
