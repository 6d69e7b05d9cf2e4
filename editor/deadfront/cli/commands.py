"""The subcommands. Each is loaded only when it is called for, so that none waits for another's libraries."""

from importlib import import_module

import click

from deadfront.cli import COMMANDS
from deadfront.cli.click_words import translated
from deadfront.i18n import N_, tr
from deadfront.wording import did_you_mean


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            guess = did_you_mean(cmd_name, COMMANDS)
            raise click.UsageError(tr('No such command "{name}".', name=cmd_name) + guess, ctx)
        command: click.Command = getattr(import_module(f"deadfront.cli.{cmd_name}"), cmd_name)
        return translated(command)


@click.group(
    cls=_Commands,
    help=N_(
        "Design, convert and print Memoir '44 scenarios with zombie house rules.\n\n"
        "With no command it opens the editor, and any FILE in it."
    ),
    subcommand_metavar=N_("[FILE]... | COMMAND [ARGS]..."),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="deadfront")
def deadfront() -> None:
    pass
