"""Simple players to measure ours against, and a scenario that favours neither side."""

from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from support import build

_INDIFFERENT = dict.fromkeys(DEFAULT_WEIGHTS, 0.0)

# Any card, any move and any target, but it does attack whenever it can.
RANDOM_MOVER = _INDIFFERENT | {"noise": 1.0, "aggression": 1e-6}
# Plays the card that orders most units, runs them at the nearest enemy, attacks, and always takes ground.
CHARGER = _INDIFFERENT | {"drive": 0.3, "activity": 1.0, "aggression": 1.0, "ground": 9.0}


def mirror_image():
    """One half is the other turned about the centre. No first player is stated, so they alternate."""
    half = {
        "B9": "infantry", "D9": "armor", "G9": "artillery", "J9": "armor", "L9": "infantry", "c8": "infantry",
        "f8": "infantry", "h8": "infantry", "j8": "infantry", "C7": "forest", "F7": "town", "K7": "hill",
        "h6": "forest", "d6": "hill", "k6": "town",
    }  # fmt: skip
    scenario, words = build(), {}
    for name, word in half.items():
        place = scenario.board.find(name)
        opposite = scenario.board.name(place._replace(row=8 - place.row, col=24 - place.col))
        is_unit = word in ("infantry", "armor", "artillery")
        words[name], words[opposite] = (f"german-{word}", f"us-{word}") if is_unit else (word, word)
    # Air Power is the one card that favours a side.
    return build(**words, options={"deck_name": "AIR_POWER_AS_ARTILLERY_BOMBARD_DECK"})
