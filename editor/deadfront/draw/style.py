from dataclasses import dataclass


@dataclass(frozen=True)
class BoardStyle:
    """How a board is drawn, and how much of it."""

    ink_saver: bool = False
    frame: bool = True  # with the hexes' letters and numbers, and who sits where
    hex_names: bool = False  # on every hex
    sections: bool = True
    units: bool = True
    labels: bool = True
    ranges: bool = True


DEFAULT_STYLE = BoardStyle()
