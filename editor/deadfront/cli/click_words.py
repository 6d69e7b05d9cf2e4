"""Help and usage messages in the user's language: ours, and click's own."""

import gettext
from copy import copy
from typing import TypeVar

import click

from deadfront.i18n import DOMAIN, FOLDER, N_, language, ngettext, set_language, tr

AnyCommand = TypeVar("AnyCommand", bound=click.Command)

# Click asks the gettext module, which has one domain and takes its language from the environment.
gettext.bindtextdomain(DOMAIN, FOLDER)
gettext.textdomain(DOMAIN)
set_language(language())


def translated(command: AnyCommand) -> AnyCommand:
    """A copy, with the words that were marked with `N_` translated."""
    command = copy(command)
    command.help = command.help and tr(command.help)
    command.params = [*map(copy, command.params)]
    for parameter in command.params:
        parameter.metavar = parameter.metavar and tr(parameter.metavar)
        parameter.type = copy(parameter.type)
        parameter.type.name = tr(parameter.type.name)
        if isinstance(parameter, click.Option):
            parameter.help = parameter.help and tr(parameter.help)
    if isinstance(command, click.Group):
        command.subcommand_metavar = tr(command.subcommand_metavar)
    return command


def _messages_of_click() -> None:
    """Never called. It brings those that our commands can show into the catalogues."""
    N_("Usage:")
    N_("Options")
    N_("Commands")
    N_("required")
    N_("default: {default}")
    N_("Show this message and exit.")
    N_("Show the version and exit.")
    N_("Try '{command} {option}' for help.")
    N_("Aborted!")
    N_("Error: {message}")
    N_("Missing command.")
    N_("Missing argument")
    N_("Missing option")
    N_("No such option {name!r}.")
    N_("Option {name!r} does not take a value.")
    N_("Invalid value for {param_hint}: {message}")
    N_("{value} is not in the range {range}.")
    N_("{value!r} is not a valid {number_type}.")
    N_("integer")
    N_("integer range")
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 0)
    ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 0)
    ngettext("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 0)
    ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 0)
