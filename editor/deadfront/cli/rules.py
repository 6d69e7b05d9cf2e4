import click

from deadfront.i18n import N_, tr
from deadfront.rules.checker import RULES
from deadfront.rules.rule import Severity
from deadfront.scenario.wording import with_colon
from deadfront.wording import did_you_mean


@click.command(help=N_("List the rules that are checked, or explain one."))
@click.argument("rule_id", metavar=N_("[RULE]"), required=False)
def rules(rule_id: str | None) -> None:
    if rule_id is None:
        width = max(len(severity.label) for severity in Severity) + 2
        for rule in RULES.values():
            click.echo(f"{rule.id:<20}{rule.severity.label:<{width}}{rule.summary}")
    elif found := RULES.get(rule_id.lower()):
        click.echo(with_colon(f"{found.id} ({found.severity.label})", found.summary) + "\n")
        click.echo(click.wrap_text(found.explanation, preserve_paragraphs=True))
    else:
        guess = did_you_mean(rule_id, RULES)
        raise click.UsageError(
            tr('No such rule "{rule}".{guess} "deadfront rules" lists them.', rule=rule_id, guess=guess)
        )
