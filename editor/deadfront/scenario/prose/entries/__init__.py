"""A function for each `rule` of rule_phrases.toml, which holds a clause against the scenario's data."""
