"""Test games: one game, played by people or against them."""
