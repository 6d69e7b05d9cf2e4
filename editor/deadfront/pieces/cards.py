"""The command cards, by the ids that a scenario's card rules use. Give their names to `tr`."""

from deadfront.i18n import N_

_SECTION_CARDS = {
    "recon": N_("Recon"),
    "probe": N_("Probe"),
    "attack": N_("Attack"),
    "assault": N_("Assault"),
}
# Those that another card can be played as: they name no section, and answer no other card.
SUBSTITUTES = {
    "recon-in-force": N_("Recon in Force"),
    "pincer-move": N_("Pincer Move"),
    "general-advance": N_("General Advance"),
    "direct-from-hq": N_("Direct from HQ"),
    "move-out": N_("Move Out!"),
    "infantry-assault": N_("Infantry Assault"),
    "armor-assault": N_("Armor Assault"),
    "artillery-bombard": N_("Artillery Bombard"),
    "close-assault": N_("Close Assault"),
    "firefight": N_("Firefight"),
    "dig-in": N_("Dig-In"),
    "behind-enemy-lines": N_("Behind Enemy Lines"),
    "medics": N_("Medics & Mechanics"),
    "finest-hour": N_("Their Finest Hour"),
    "barrage": N_("Barrage"),
    "air-power": N_("Air Power"),
}
CARD_NAMES = {**_SECTION_CARDS, **SUBSTITUTES, "counter-attack": N_("Counter-Attack"), "ambush": N_("Ambush")}
