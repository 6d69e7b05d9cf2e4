"""The command line."""

COMMANDS = ("check", "convert", "export", "playtest", "rules")
