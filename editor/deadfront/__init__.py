"""An editor and validator for Memoir '44 scenarios with zombie house rules."""
