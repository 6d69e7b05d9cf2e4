"""The automatic player. It gets a `View` and its own `Player` record, and changes only the latter."""
