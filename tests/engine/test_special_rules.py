"""Headquarters, recovery, banned and swapped cards, kills that score nothing, and attrition."""

from dataclasses import replace

import pytest

from deadfront.engine.board import add_unit, relocate
from deadfront.engine.deck import deal, draw, kind_of
from deadfront.engine.losses import suffer_attrition
from deadfront.engine.names import ALLIES, AXIS, CardKind, Nature
from deadfront.engine.plays import list_plays
from deadfront.engine.state import PlayList
from deadfront.pieces.cards import CARD_NAMES
from deadfront.pieces.values import Side
from deadfront.playtest.playing import Playtest
from deadfront.playtest.replay import record
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile
from deadfront.scenario.model import Army, CardRule
from engine.table import CENTRE, LEFT, Table, card, dice, position, table
from support import at

PROBE, RECON = card(CardKind.PROBE, CENTRE), card(CardKind.RECON, CENTRE)
HEADQUARTERS = Tile("town", behaviour="headquarters", owner=Side.AXIS)
OASIS = Tile("oasis", behaviour="recovery")


def with_tile(tile, *switches, **given):
    return Table(edits.update_cell(position(*switches, **given), at("G5"), terrain=tile))


def test_a_headquarters_costs_a_card_once_and_gives_it_back_when_retaken():
    t = with_tile(HEADQUARTERS, F5="us-infantry", H5="german-infantry", axis=Army(cards=3))
    t.hold(AXIS, PROBE, PROBE, PROBE)
    raider = t.move("F5", "G5")
    for name in ("F5", "G5", "F5"):
        relocate(t.game, raider, t.index(name))
    assert (len(t.hand(AXIS)), t.game.armies[AXIS].full_hand) == (2, 2)
    t.turn(AXIS).move("H5", "G5")
    assert (len(t.hand(AXIS)), t.game.armies[AXIS].full_hand) == (3, 3)


def test_a_retreat_captures_a_headquarters_and_the_commissars_card_is_kept():
    for seed in range(8):
        t = with_tile(HEADQUARTERS, g6="us-infantry", H7="german-infantry", H5="us-armor").turn(AXIS)
        t.game.secrets.generator.bits = (seed + 1) * 987654321987
        t.hold(AXIS, PROBE, RECON, PROBE).game.secrets.hands[AXIS].aside = RECON
        t.attack("H7", "g6", "fss")
        assert t.figures("G5") == 4 and sorted(t.hand(AXIS)) == [RECON, PROBE]


def test_a_last_card_is_neither_lost_nor_given_back_and_the_undead_capture_nothing():
    t = with_tile(HEADQUARTERS, F5="us-infantry", H5="german-infantry", axis=Army(cards=1)).hold(AXIS, PROBE)
    relocate(t.game, t.move("F5", "G5"), t.index("F5"))
    t.turn(AXIS).move("H5", "G5")
    assert (t.hand(AXIS), t.game.armies[AXIS].full_hand) == ([PROBE], 1)
    t = with_tile(HEADQUARTERS, "halloween").hold(AXIS, PROBE, PROBE)
    add_unit(t.game, t.game.risen[ALLIES], t.index("G5"), 1)
    assert len(t.hand(AXIS)) == 2


@pytest.mark.parametrize(
    ("tile", "script", "figures"), [(OASIS, "isg", 3), (OASIS, "afg", 1), (Tile("hospital"), "iiissf", 4)]
)
def test_infantry_recovers_in_place_of_moving_and_battling(tile, script, figures):
    t = with_tile(tile, G5="us-infantry", I5="german-infantry")
    t["G5"].figures = 1
    assert t.play(PROBE, PROBE, PROBE, script=script).figures("G5") == figures


@pytest.mark.parametrize(
    ("piece", "figures", "enemy", "asked"),
    [("infantry", 2, "I5", 1), ("infantry", 4, "I5", 0), ("armor", 2, "I5", 0), ("infantry", 2, "H5", 0)],
)
def test_only_damaged_infantry_with_no_enemy_beside_it_may_recover(piece, figures, enemy, asked):
    t = with_tile(OASIS, G5=f"us-{piece}", **{enemy: "german-infantry"})
    t["G5"].figures = figures
    with t.answering(recover=0) as offered:
        t.play(PROBE)
    assert len(offered) == asked


def ruled(*rules, **given):
    return Table(replace(position(**given), card_rules=rules))


def plays(t, held):
    found = PlayList()
    list_plays(t.game, t.hold(t.game.side, held).game.secrets.hands[t.game.side], 0b111, True, found)
    return [(play.kind, play.zone) for play in found.items[: found.count]]


def test_a_banned_card_is_discarded_as_it_is_drawn_and_cannot_be_copied():
    t = ruled(CardRule("probe", Side.AXIS), CardRule("ambush"))
    deal(t.game)
    for _ in range(70):
        draw(t.game, AXIS)
    assert CardKind.PROBE not in {kind_of(t.game, each) for each in t.hand(AXIS)}
    assert t.game.full_deck.count == 59 and len(t.hand(AXIS)) >= 59 - 13 - len(t.hand(ALLIES))
    t.play(card(CardKind.PROBE, LEFT)).turn(AXIS)
    assert plays(t, card(CardKind.COUNTER_ATTACK)) == [(CardKind.AMBUSH, 0b111)]


@pytest.mark.parametrize("side", [None, Side.ALLIES])
def test_a_game_with_every_card_banned_ends(side):
    scenario = replace(position(), card_rules=tuple(CardRule(name, side) for name in CARD_NAMES))
    assert Playtest(scenario).play(2).games == 2


def test_a_swapped_card_is_played_and_copied_as_the_other_and_swaps_do_not_chain():
    rules = CardRule("recon", Side.ALLIES, "barrage"), CardRule("barrage", None, "dig-in"), CardRule("recon")
    t = ruled(*rules, allies=Army(cards=1))
    before = t.game.secrets.discards.count
    assert plays(t, RECON) == [(CardKind.BARRAGE, 0b111)]
    assert t.play(RECON, script="isss").figures("M9") == 3 and t.game.secrets.discards.count == before + 1
    assert plays(t.turn(AXIS), card(CardKind.COUNTER_ATTACK)) == [(CardKind.BARRAGE, 0b111)]
    t = ruled(CardRule("recon", Side.ALLIES, "barrage", optional=True))
    assert plays(t, RECON) == [(CardKind.RECON, 0b010), (CardKind.BARRAGE, 0b111)]


def test_an_ambush_that_must_be_played_as_another_card_is_not_sprung():
    t = ruled(CardRule("ambush", Side.AXIS, "barrage"), G5="us-infantry", H5="german-infantry")
    assert t.hold(AXIS, card(CardKind.AMBUSH)).attack("G5", "H5", "iss").figures("H5") == 3


def test_kills_score_nothing_for_one_side_only():
    t = table(
        G5="us-artillery", H5="german-artillery", F5="german-infantry", allies=Army(kills_score_nothing=True)
    )
    assert t.attack("G5", "H5", "ggs").turn(AXIS).attack("F5", "G5", "ggs").medals == (0, 1)


def test_attrition_takes_spare_figures_first_and_they_do_not_rise():
    t = table("halloween", G5="us-infantry", C5="us-artillery", allies=Army(attrition=3))
    with dice("ggi"):
        suffer_attrition(t.game)
    assert [t.figures(name) for name in ("A1", "G5", "C5")] == [3, 3, 2]
    with t.answering(attrition=t["C5"].id), dice("gsg"):
        suffer_attrition(t.game)
    assert t.medals == (0, 1) and not t.all(Nature.RISEN)


def test_a_replay_tells_of_attrition():
    steps = record(position(allies=Army(attrition=6)), 0).steps
    assert any(step.sentence.endswith("loses 1 figure to attrition.") for step in steps)
