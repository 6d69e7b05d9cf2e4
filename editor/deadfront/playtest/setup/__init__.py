"""Lays a scenario out as the records that the engine plays on."""
