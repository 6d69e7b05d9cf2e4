"""Commands, their Qt actions and the search for one. The main window lists its own in `shell/menus.py`."""
