"""The panels that edit a scenario's details, and the forms that they are made of."""
