"""The board on screen, and the tools that edit it."""
