from dataclasses import replace

from deadfront.board import plane
from deadfront.gui.canvas.marks import Tag
from deadfront.gui.game.animation import StepAnimation
from deadfront.gui.game.marks import LooseCounter, Roll
from deadfront.pieces.values import Side
from deadfront.playtest.results import Step
from deadfront.scenario import edits
from support import at, build

START = Step("", build(G3="us-infantry", G5="german-infantry"), 1, Side.ALLIES, None, (), {}, ())


def marks(kind, done, scenario, *names, dice=()):
    step = START._replace(scenario=scenario, hexes=tuple(map(at, names)), dice=dice)
    return [each for each in StepAnimation(START, step).marks(done) if isinstance(each, kind)]


def test_a_unit_slides_only_as_far_as_it_has_come_and_goes_on_after_a_hazard_without_falling():
    moved = edits.move_unit(START.scenario, at("G3"), at("H3"))
    assert [each.at for each in marks(LooseCounter, 1, moved, "G3", "I3")] == [plane.centre(at("H3"))]
    [waiting] = marks(LooseCounter, 0.5, moved, "G3", dice=("flag", "armor"))
    assert (waiting.at, waiting.opacity) == (plane.centre(at("G3")), 1)


def test_dice_and_losses_are_shown_and_a_destroyed_unit_fades():
    target = START.scenario.units[at("G5")]
    hurt = edits.update_cell(START.scenario, at("G5"), unit=replace(target, figures=2))
    roll, loss = sorted(marks(Roll | Tag, 0, hurt, "G3", "G5", dice=("grenade",) * 2), key=len)
    assert (roll.dice, loss.text) == (("grenade", "grenade"), "−2")
    [fallen] = marks(LooseCounter, 1, edits.update_cell(hurt, at("G5"), unit=None), "G5")
    assert fallen.opacity == 0
