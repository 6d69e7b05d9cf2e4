"""Each of the undead's numbers stands once: change it, and everything that tells of it follows."""

from random import Random

import pytest

from deadfront.pieces.dice import DieFace, faces
from deadfront.pieces.undead import HOUSE_UNDEAD, LIMITS, keys_of
from deadfront.playtest.playing import Playtest
from deadfront.rules import guides
from deadfront.rules.checker import RULES
from deadfront.rules.fire import field_of_fire
from deadfront.rules.hunt import Hunt
from deadfront.scenario import aid, edits
from support import at, build

UNDEAD = {"zombie": at("C7"), "dogs": at("K3"), "gas": at("G7")}
BATTLE = build(
    C9="german-infantry controller",
    C7="zombie",
    D7="zombie",
    G7="japanese-infantry stray",
    K7="sandbags japanese-infantry gas",
    I7="german-infantry",
    K3="dogs",
    K1="soviet-infantry",
    k2="soviet-infantry handler",
    **dict.fromkeys(("C3", "E3", "G3", "I3", "K5"), "soviet-infantry"),
)
# Which rule's explanation gives a number; the others are no matter for the set-up.
EXPLAINED = {"move": "open-terrain", "figures": "starting-figures", "most_figures": "starting-figures"}
NUMBERS = [(kind, key) for kind in HOUSE_UNDEAD._fields for key in keys_of(kind)]


def another_value(kind, key, random):
    usual = HOUSE_UNDEAD.value(kind, key)
    if isinstance(usual, bool):
        return not usual
    if isinstance(usual, tuple):
        return faces(random.sample(list(DieFace), 3))
    return random.choice([each for each in range(LIMITS[key][0], LIMITS[key][1] + 1) if each != usual])


def games(scenario):
    result = Playtest(scenario).play(200, seed=1)
    return result.wins, result.medals, result.rounds, result.undead_kills, result.undead_raised


@pytest.fixture(scope="module")
def usual_games():
    return games(BATTLE)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("kind", "key"), NUMBERS)
def test_a_changed_number_is_in_the_aid_the_explanation_the_overlay_and_the_games(
    kind, key, seed, usual_games
):
    value = another_value(kind, key, Random(f"{kind}{key}{seed}"))
    changed = edits.update_undead(BATTLE, kind, **{key: value})
    idle = key == "most_figures" and kind == "dogs" and value >= 3  # packs never grow

    stat = next(
        each for each in aid.stats(changed.undead, kind) if each.key == key.replace("grows", "most_figures")
    )
    if key == "grows":
        assert (stat.value == "never") is not value
    elif (kind, key) != ("dogs", "most_figures"):
        assert stat.value == aid.in_words(key, value)
        assert stat.usual == aid.in_words(key, HOUSE_UNDEAD.value(kind, key))
    if kind in UNDEAD:
        assert str(stat) in " ".join(aid.as_text(changed))

    teams = {"controller": "controller-zombies", "handler": "handler-dogs"}
    if rule := RULES.get(teams.get(kind) or EXPLAINED.get(key)):
        words = set(zip(rule.explanation.split(), rule.of(changed).explanation.split(), strict=True))
        assert any(old != new and new.strip("(,.") == str(value) for old, new in words)

    if key == "move":
        assert max(map(UNDEAD[kind].distance, Hunt(changed, UNDEAD[kind]).reach())) == value
    elif key == "dice":
        assert max(shot.dice for shot in field_of_fire(changed, UNDEAD[kind])) == value
    elif key == "within":
        led = {"controller": "zombie", "handler": "dogs"}[kind]
        (leader,) = changed.with_role(kind)
        legal = guides.legal_hexes(edits.update_undead(changed, kind, units=4), led)
        assert max(map(leader.distance, legal)) == value

    # Where leaders start is a rule of the set-up, and room for more units changes nothing until they come.
    idle |= key == "within" or (key == "units" and value > HOUSE_UNDEAD.value(kind, key))
    assert idle or games(changed) != usual_games
