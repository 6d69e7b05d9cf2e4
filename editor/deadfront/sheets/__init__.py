"""Page layout for everything that is printed."""
