"""What can stand on the board: the catalogue of pieces, and the roles of the house rules."""
