"""The scenario schemas, as Python."""
