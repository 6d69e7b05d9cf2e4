"""The playtester in the window. Games run in a worker process; the editor never loads the engine."""
