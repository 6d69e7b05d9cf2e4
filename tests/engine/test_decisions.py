"""What a player may choose, where the automatic one would always choose otherwise."""

from deadfront.engine.board import add_unit
from deadfront.engine.names import ALLIES, AXIS, NONE, CardKind, Nature
from deadfront.engine.strikes import strike
from engine.table import CENTRE, card, dice, table

DUEL = {"G5": "us-infantry", "H5": "german-infantry"}


def test_a_flag_need_not_be_ignored_except_by_the_japanese():
    for piece, options, left in (("german-infantry", [[0, 1]], 0), ("japanese-infantry", [], 4)):
        t = table(G5="us-infantry", H5=f"sandbags {piece}")
        with t.answering(ignore_flags=0) as offered:
            t.attack("G5", "H5", "fs")
        assert (offered, t.figures("H5")) == (options, left)


def test_the_defender_picks_among_the_retreats_that_go_far_enough():
    t = table(**DUEL, G7="river")
    with t.answering(retreat=t.index("I7")) as offered:
        t.attack("G5", "H5", "ffs")
    assert set(offered[0]) == {t.index("H7"), t.index("I7")} and t.figures("I7") == 4


def test_battling_back_a_machine_guns_fire_and_raising_a_packs_victims_may_be_declined():
    t = table("battle-back", **DUEL, C3="us-infantry", F3="german-infantry machine-gun", M7="dogs")
    with t.answering(battle_back=0, reaction_fire=0, **{"raise": NONE}) as offered:
        t.attack("G5", "H5", "sss").move("C3", "D3")
        t.undead_phase("gss")
    assert len(offered) == 4 and not t["F3"].has_fired and not t.all(Nature.ZOMBIE)


def test_a_side_is_asked_about_an_ambush_whether_or_not_it_holds_one():
    for hand, options in (([], [0]), ([card(CardKind.AMBUSH)], [0, 1])):
        t = table(**DUEL).hold(AXIS, *hand)
        with t.answering(ambush=0) as offered:
            t.attack("G5", "H5", "sss")
        assert offered == [options]


def test_controlled_zombies_may_be_ambushed():
    t = table(G9="german-infantry controller", G7="zombie", H7="us-infantry", side=AXIS)
    with t.hold(ALLIES, card(CardKind.AMBUSH)).answering(ambush=1):
        assert t.attack("G7", "H7", "ggs sss").figures("G7") == 2


def test_their_player_picks_which_zombies_go_wild():
    teams = {"G9": "german-infantry controller", "C9": "german-infantry controller"}
    for pick in ("G7", "H7", "C7"):
        t = table(**teams, G7="zombie", H7="zombie", C7="zombie", H9="us-armor", units={"G9": {"figures": 1}})
        with t.answering(lose_control=t[pick].id):
            t.attack("H9", "G9", "iss")
        assert [name for name in t.all(Nature.ZOMBIE) if t[name].wild] == [pick]


def test_a_card_may_order_nobody_and_an_ordered_unit_need_not_attack():
    t = table(**DUEL)
    with t.answering(order=NONE):
        assert not t.orders(CardKind.PROBE, CENTRE)
    with t.answering(target=NONE) as offered:
        t.battle("G5", "")
    assert offered == [[t["H5"].id, NONE]]


def test_air_power_is_offered_only_the_enemies_that_touch_those_picked():
    t = table(**dict.fromkeys(("C7", "D7", "F7"), "german-infantry"))
    picks, offered = [t["C7"].id, NONE], []
    t.game.choose = lambda: offered.append(list(t.game.options)) or picks.pop(0)
    with dice("ss"):
        strike(t.game, CardKind.AIR_POWER, 0b111)
    assert len(offered[0]) == 5 and offered[1] == [t["D7"].id, NONE] and t.figures("C7") == 2


def test_a_vamphyrs_player_may_steer_the_risen_anywhere():
    t = table("halloween", I5="german-infantry vamphyr")
    add_unit(t.game, t.game.risen[ALLIES], t.index("G5"), 1)
    with t.answering(steer=t.index("g6")) as offered:
        assert t.undead_phase("12").all(Nature.RISEN) == {"g6": 1}
    assert len(offered[0]) == 7
