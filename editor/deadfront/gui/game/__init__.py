"""Test Game: playing the scenario in a window of its own."""
