"""A function for each `rule` of rule_phrases.toml, which holds what a clause says against the scenario's data."""
