"""The main window: its tabs, docks, menus and status bar. It puts the other folders together."""
