"""The rules, a module for each set. The checker runs every Rule that it finds here."""
