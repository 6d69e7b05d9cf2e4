"""The game engine, its automatic players and their statistics."""
