"""How each kind of question is put to a person."""

from typing import Literal, NamedTuple

from deadfront.engine.names import Decision


class Wording(NamedTuple):
    """`who` is the unit asked about and `whom` the one on `place`. `dice` and the like word the number."""

    options: Literal["units", "targets", "hexes", "cards", "plays", "yes or no", "flags"]
    text: str
    no: str = ""  # for declining
    yes: str = ""
    tip: str = ""  # `card` is the text of the card whose kind is the number


WORDINGS = {
    Decision.ARRIVE: Wording("hexes", "{place} is taken. Pick a hex beside it for the unit that arrives."),
    Decision.SET_ASIDE: Wording("cards", "The commissar wants next turn's card now. Pick one to set aside."),
    Decision.PLAY: Wording("plays", "Play a card.", "No More Cards"),
    Decision.DISCARD: Wording("cards", "Your Recon drew two cards. Pick the one to discard."),
    Decision.INITIATIVE: Wording(
        "yes or no", "The general on your {front} has no card. Roll for initiative?", "Don't Roll", "Roll"
    ),
    Decision.MISHAP: Wording("units", "The initiative went wrong. Pick the unit that suffers for it."),
    Decision.ORDER: Wording("units", "{order}: pick a unit to order.", "No More", tip="{card}"),
    Decision.HEAL: Wording("units", "Pick a unit to heal.", "Nobody"),
    Decision.STRIKE: Wording("targets", "{order}: pick a target.", "No More", tip="{card}"),
    Decision.NEXT_MOVE: Wording("units", "Pick a unit to move."),
    Decision.MOVE: Wording(
        "hexes", "Move {who}.", "Stay", tip="It may battle from a green dot, but not an amber one."
    ),
    Decision.EXIT: Wording("yes or no", "Does {who} leave the board at {place}?", "Stay", "Leave"),
    Decision.NEXT_BATTLE: Wording("units", "Pick a unit to battle with."),
    Decision.TARGET: Wording("targets", "Pick a target for {who}.", "Hold Fire"),
    Decision.OVERRUN: Wording("targets", "Overrun! Pick another target for {who}.", "Hold Fire"),
    Decision.CUT_WIRE: Wording("yes or no", "Does {who} cut the wire?", "Leave It", "Cut the Wire"),
    Decision.SEAL_CAVE: Wording("yes or no", "Does {who} try to seal the cave?", "Leave It", "Seal It"),
    Decision.TAKE_GROUND: Wording("yes or no", "Does {who} take ground on {place}?", "Stay", "Take Ground"),
    Decision.AMBUSH: Wording(
        "yes or no", "{whom} attacks {who}. Strike first, with {dice}?", "Keep the Card", "Ambush"
    ),
    Decision.BATTLE_BACK: Wording(
        "yes or no", "Does {who} battle back at {whom}, with {dice}?", "Hold Fire", "Battle Back"
    ),
    Decision.REACTION_FIRE: Wording(
        "yes or no", "Does {who} fire on {whom}, with {dice}?", "Hold Fire", "Fire"
    ),
    Decision.IGNORE_FLAGS: Wording("flags", "{who} faces {flags}.", "Retreat"),
    Decision.RETREAT: Wording("hexes", "{who} must retreat. Pick a hex."),
    Decision.LEAD: Wording(
        "units", "Pick the undead that {who} sends in. It may then move or battle, but not both.", "No More"
    ),
    Decision.RUN_PACK: Wording("hexes", "The dogs are loose. Pick where they run.", "Stay"),
    Decision.LOSE_CONTROL: Wording("units", "Too few controllers are left. Pick the zombies that run wild."),
    Decision.RAISE: Wording("hexes", "Pick where the dead of {place} rise: {figures}.", "Let Them Lie"),
    Decision.NEXT_RISEN: Wording("units", "Pick the risen that run next."),
    Decision.STEER: Wording("hexes", "Steer the risen: pick their next step.", "Stop"),
    Decision.RECOVER: Wording(
        "yes or no", "Does {who} recover, with {dice}, and do nothing else?", "No", "Recover"
    ),
    Decision.ATTRITION: Wording("units", "Attrition costs you {figures} more. Pick a unit to lose one."),
}
