"""Adding the undead to a scenario."""
