"""The automatic players. They are compiled with the engine, and count all worth in medals."""
