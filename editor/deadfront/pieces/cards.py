"""The command cards, by the ids that a scenario's card rules use."""

_SECTION_CARDS = {"recon": "Recon", "probe": "Probe", "attack": "Attack", "assault": "Assault"}
# Those that another card can be played as: they name no section, and answer no other card.
SUBSTITUTES = {
    "recon-in-force": "Recon in Force",
    "pincer-move": "Pincer Move",
    "general-advance": "General Advance",
    "direct-from-hq": "Direct from HQ",
    "move-out": "Move Out!",
    "infantry-assault": "Infantry Assault",
    "armor-assault": "Armor Assault",
    "artillery-bombard": "Artillery Bombard",
    "close-assault": "Close Assault",
    "firefight": "Firefight",
    "dig-in": "Dig-In",
    "behind-enemy-lines": "Behind Enemy Lines",
    "medics": "Medics & Mechanics",
    "finest-hour": "Their Finest Hour",
    "barrage": "Barrage",
    "air-power": "Air Power",
}
CARD_NAMES = {**_SECTION_CARDS, **SUBSTITUTES, "counter-attack": "Counter-Attack", "ambush": "Ambush"}
