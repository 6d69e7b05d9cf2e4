import click

from deadfront.rules.checker import RULES
from deadfront.wording import did_you_mean


@click.command()
@click.argument("rule_id", metavar="[RULE]", required=False)
def rules(rule_id: str | None) -> None:
    """List the rules that are checked, or explain one."""
    if rule_id is None:
        for rule in RULES.values():
            click.echo(f"{rule.id:<20}{rule.severity:<9}{rule.summary}")
    elif found := RULES.get(rule_id.lower()):
        click.echo(f"{found.id} ({found.severity}): {found.summary}\n")
        click.echo(click.wrap_text(found.explanation, preserve_paragraphs=True))
    else:
        guess = did_you_mean(rule_id, RULES)
        raise click.UsageError(f'No such rule "{rule_id}".{guess} "deadfront rules" lists them.')
