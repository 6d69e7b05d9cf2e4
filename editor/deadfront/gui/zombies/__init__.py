"""Adding the undead from the window, to one scenario or to a folder of them."""
