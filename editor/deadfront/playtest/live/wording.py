"""How each kind of question is put to a person."""

from typing import Literal, NamedTuple

from deadfront.engine.names import Decision
from deadfront.i18n import N_


class Wording(NamedTuple):
    """`who` is the unit asked about and `whom` the one on `place`."""

    options: Literal["units", "targets", "hexes", "cards", "plays", "yes-no", "flags"]
    text: str
    no: str = ""  # for declining
    yes: str = ""
    tip: str = ""


WORDINGS = {
    Decision.ARRIVE: Wording(
        "hexes", N_("{place} is taken. Pick a hex beside it for the unit that arrives.")
    ),
    Decision.SET_ASIDE: Wording(
        "cards", N_("The commissar wants next turn's card now. Pick one to set aside.")
    ),
    Decision.PLAY: Wording("plays", N_("Play a card."), N_("No More Cards")),
    Decision.DISCARD: Wording("cards", N_("Your Recon drew two cards. Pick the one to discard.")),
    Decision.INITIATIVE: Wording(
        "yes-no",
        N_("The general on your {front} has no card. Roll for initiative?"),
        N_("Don't Roll"),
        N_("Roll"),
    ),
    Decision.MISHAP: Wording("units", N_("The initiative went wrong. Pick the unit that suffers for it.")),
    Decision.ORDER: Wording("units", N_("{order}: pick a unit to order."), N_("No More")),
    Decision.HEAL: Wording("units", N_("Pick a unit to heal."), N_("Nobody")),
    Decision.STRIKE: Wording("targets", N_("{order}: pick a target."), N_("No More")),
    Decision.NEXT_MOVE: Wording("units", N_("Pick a unit to move.")),
    Decision.MOVE: Wording(
        "hexes",
        N_("Move {who}."),
        N_("Stay"),
        tip=N_("It may battle from a green dot, but not an amber one."),
    ),
    Decision.EXIT: Wording("yes-no", N_("Does {who} leave the board at {place}?"), N_("Stay"), N_("Leave")),
    Decision.NEXT_BATTLE: Wording("units", N_("Pick a unit to battle with.")),
    Decision.TARGET: Wording("targets", N_("Pick a target for {who}."), N_("Hold Fire")),
    Decision.OVERRUN: Wording("targets", N_("Overrun! Pick another target for {who}."), N_("Hold Fire")),
    Decision.CUT_WIRE: Wording("yes-no", N_("Does {who} cut the wire?"), N_("Leave It"), N_("Cut the Wire")),
    Decision.SEAL_CAVE: Wording(
        "yes-no", N_("Does {who} try to seal the cave?"), N_("Leave It"), N_("Seal It")
    ),
    Decision.TAKE_GROUND: Wording(
        "yes-no", N_("Does {who} take ground on {place}?"), N_("Stay"), N_("Take Ground")
    ),
    Decision.AMBUSH: Wording(
        "yes-no",
        N_("{whom} attacks {who}. Strike first, with {number:die/dice}?"),
        N_("No Ambush"),
        N_("Ambush"),
    ),
    Decision.BATTLE_BACK: Wording(
        "yes-no",
        N_("Does {who} battle back at {whom}, with {number:die/dice}?"),
        N_("Hold Fire"),
        N_("Battle Back"),
    ),
    Decision.REACTION_FIRE: Wording(
        "yes-no", N_("Does {who} fire on {whom}, with {number:die/dice}?"), N_("Hold Fire"), N_("Fire")
    ),
    Decision.IGNORE_FLAGS: Wording("flags", N_("{who} faces {number:flag/flags}."), N_("Retreat")),
    Decision.RETREAT: Wording("hexes", N_("{who} must retreat. Pick a hex.")),
    Decision.LEAD: Wording(
        "units",
        N_("Pick the undead that {who} sends in. It may then move or battle, but not both."),
        N_("No More"),
    ),
    Decision.RUN_PACK: Wording("hexes", N_("The dogs are loose. Pick where they run."), N_("Stay")),
    Decision.LOSE_CONTROL: Wording(
        "units", N_("Too few controllers are left. Pick the zombies that run wild.")
    ),
    Decision.RAISE: Wording(
        "hexes", N_("Pick where the dead of {place} rise: {number:figure/figures}."), N_("Let Them Lie")
    ),
    Decision.NEXT_RISEN: Wording("units", N_("Pick the risen that run next.")),
    Decision.STEER: Wording("hexes", N_("Steer the risen: pick their next step."), N_("Stop")),
    Decision.RECOVER: Wording(
        "yes-no",
        N_("Does {who} recover, with {number:die/dice}, and do nothing else?"),
        N_("No"),
        N_("Recover"),
    ),
    Decision.ATTRITION: Wording(
        "units", N_("Attrition costs you {number:figure/figures} more. Pick a unit to lose one.")
    ),
    Decision.AVOID: Wording(
        "hexes",
        N_("This way to {place} is dangerous. Pick a hex to go round."),
        N_("Go This Way"),
        tip=N_("Point at one to see the other way."),
    ),
}
