from collections import Counter

import pytest

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, Face
from deadfront.engine.deck import draw
from deadfront.engine.names import ALLIES, AXIS, DAYLIGHT, CardKind
from deadfront.engine.tactics import take_initiative
from deadfront.playtest.match import begin_match
from deadfront.playtest.players.weights import WeightTable
from deadfront.scenario.model import Army
from engine.table import CENTRE, LEFT, RIGHT, card, dice, new_match, position, table

LINE = dict.fromkeys(("B1", "C1", "E1", "F1", "G1", "H1", "K1", "L1", "M1"), "us-infantry")


def test_the_decks_have_60_and_80_cards():
    standard, large = new_match(position()), new_match(position(board=BREAKTHROUGH, M9=""))
    assert (standard.full_deck.count, large.full_deck.count) == (60, 80)
    assert Counter(standard.full_deck)[card(CardKind.PROBE, CENTRE)] == 5
    grounded = new_match(position(options={"deck_name": "AIR_POWER_AS_ARTILLERY_BOMBARD_DECK"}))
    assert Counter(grounded.full_deck)[card(CardKind.ARTILLERY_BOMBARD)] == 2


@pytest.mark.parametrize(
    ("kind", "section", "by_section", "marines"),
    [
        (CardKind.RECON, LEFT, (1, 0, 0), 2),
        (CardKind.PROBE, CENTRE, (0, 2, 0), 3),
        (CardKind.ATTACK, CENTRE, (0, 3, 0), 4),
        (CardKind.ASSAULT, CENTRE, (0, 4, 0), 4),
        (CardKind.RECON_IN_FORCE, 0, (1, 1, 1), 4),
        (CardKind.PINCER_MOVE, 0, (2, 0, 2), 5),
        (CardKind.GENERAL_ADVANCE, 0, (2, 2, 2), 7),
    ],
)
def test_section_cards_order_so_many_and_marines_one_more(kind, section, by_section, marines):
    ordered = table(**LINE).orders(kind, section)
    assert tuple(sum(name[0] in part for name in ordered) for part in ("ABC", "EFGH", "KLM")) == by_section
    assert len(table(**LINE, options={"gung_ho": True}).orders(kind, section)) == marines


def test_the_top_players_left_is_the_boards_right_and_a_line_is_in_both_sections():
    given = {"B9": "german-infantry", "i8": "german-infantry", "side": AXIS}
    assert table(**given).orders(CardKind.ASSAULT, LEFT) == {"M9", "i8"}
    assert table(**given).orders(CardKind.ASSAULT, CENTRE) == {"i8"}


def test_tactic_cards_order_their_own_arm_or_else_any_one_unit():
    mixed = {**LINE, "G3": "us-armor", "H3": "us-artillery"}
    assert table(**mixed).orders(CardKind.ARMOR_ASSAULT) == {"G3"}
    assert table(**mixed).orders(CardKind.ARTILLERY_BOMBARD) == {"H3"}
    assert len(table(**mixed).orders(CardKind.MOVE_OUT) - {"G3", "H3"}) == 4
    assert len(table(**mixed).orders(CardKind.DIRECT_FROM_HQ)) == 4
    assert table(**mixed).orders(CardKind.INFANTRY_ASSAULT) in (
        {"A1", "B1", "C1"},
        {"E1", "F1", "G1", "H1"},
        {"K1", "L1", "M1"},
    )
    t = table(**LINE)
    [name] = t.orders(CardKind.ARMOR_ASSAULT)
    assert t[name].bonus == 0


def test_close_assault_is_for_those_in_contact_and_firefight_for_the_rest():
    given = {"G5": "us-infantry", "H5": "german-infantry", "I5": "us-artillery", "H7": "us-armor"}
    assert table(**given).orders(CardKind.CLOSE_ASSAULT) == {"G5"}
    assert table(**given).orders(CardKind.FIREFIGHT) == {"H7", "A1"}


def test_dig_in_gives_sandbags_and_nothing_else():
    t = table(G5="us-infantry", H5="german-infantry").play(card(CardKind.DIG_IN), script="")
    assert t.cell("G5").sandbags and t.cell("A1").sandbags


def test_artillery_bombard_fires_twice():
    t = table(G5="bunker us-artillery", I5="german-infantry")
    assert t.play(card(CardKind.ARTILLERY_BOMBARD), script="iss iis").figures("I5") == 1


def test_behind_enemy_lines_moves_again_after_its_battle():
    t = table(G5="us-infantry", J5="german-infantry", A1="bunker us-artillery")
    raider = t["G5"]
    t.player.weights = WeightTable(aggression=1, caution=0.1)
    t.play(card(CardKind.BEHIND_ENEMY_LINES), script="iiss")
    assert t.figures("J5") == 2 and t.game.distance[raider.hex][t.index("J5")] > 1


def test_medics_restore_up_to_the_starting_strength_and_order_the_unit():
    for script, figures, ordered in (("isi", 4, {"G5"}), ("agf", 2, set())):
        t = table(G5="us-infantry")
        t["G5"].figures = 2
        assert t.orders(CardKind.MEDICS, script=script, hand_size=3) == ordered and t.figures("G5") == figures


def test_breakthrough_medics_share_four_dice():
    t = table(board=BREAKTHROUGH, G5="us-infantry", H5="us-armor")
    t["G5"].figures = t["H5"].figures = 1
    assert t.orders(CardKind.MEDICS, script="iiag") == {"G5", "H5"} and (
        t.figures("G5"),
        t.figures("H5"),
    ) == (
        3,
        2,
    )


def test_their_finest_hour_orders_by_dice_and_reshuffles():
    t = table(G5="us-armor", H5="us-armor", I5="us-artillery")
    t.game.secrets.discards.count = 1
    ordered = t.orders(CardKind.FINEST_HOUR, script="iiagf", hand_size=5)
    assert (
        ordered in ({"A1", "G5"}, {"A1", "H5"}) and t["A1"].bonus == 1 and t.game.secrets.discards.count == 0
    )


def test_barrage_ignores_cover_and_no_flag_can_be_ignored():
    t = table(M9="sandbags town german-infantry")
    t.orders(CardKind.BARRAGE, script="isfa")
    assert t.figures("M9") == 2


def test_air_power_strikes_a_chain_of_four_with_stars_and_the_axis_rolls_less():
    row = "CDEFG"
    t = table(**{f"{letter}7": "german-infantry" for letter in row})
    t.orders(CardKind.AIR_POWER, script="sa" * 4)
    assert sorted(t.figures(f"{letter}7") for letter in row) == [3, 3, 3, 3, 4]
    t = table(side=AXIS)
    t.orders(CardKind.AIR_POWER, script="s")
    assert t.figures("A1") == 3


def test_counter_attack_repeats_the_last_card_in_the_same_part_of_the_board():
    t = table(B9="german-infantry", C9="german-infantry").play(card(CardKind.PROBE, LEFT))
    assert t.turn(AXIS).orders(CardKind.COUNTER_ATTACK) == {"B9", "C9"}


def test_recon_draws_two_and_keeps_one():
    t = table(allies=Army(cards=1))
    before = t.game.secrets.deck.count
    t.play(card(CardKind.RECON, LEFT))
    assert (len(t.hand(ALLIES)), before - t.game.secrets.deck.count, t.game.secrets.discards.count) == (
        1,
        2,
        2,
    )


def test_a_short_hand_draws_two_a_turn_until_it_is_full():
    t, hand = table(allies=Army(cards=2, full_hand=4)), [card(CardKind.PROBE, RIGHT)]
    assert [len(t.turn(ALLIES).play(*hand * held).hand(ALLIES)) for held in (2, 3, 4)] == [3, 4, 4]


def test_a_campaign_battle_starts_with_its_medals_and_short_hand():
    game = new_match(position(allies=Army(cards=3, full_hand=5, medals_won=2)))
    begin_match(game, 0, 0)
    assert (game.secrets.hands[ALLIES].size, game.armies[ALLIES].medals) == (3, 2)


def test_an_ambush_is_replaced_at_the_end_of_the_turn():
    t = table(G5="us-infantry", H5="german-infantry").hold(AXIS, card(CardKind.AMBUSH))
    t.play(card(CardKind.CLOSE_ASSAULT), script="sss ssss")
    assert len(t.hand(AXIS)) == 1 and card(CardKind.AMBUSH) in t.game.secrets.discards.items[:2]


def test_an_empty_deck_is_reshuffled_or_else_ends_the_game():
    t = table()
    t.game.secrets.deck.count, t.game.secrets.discards.count = 0, 3
    draw(t.game, ALLIES)
    assert (t.game.secrets.deck.count, t.game.secrets.discards.count) == (2, 0)
    t = table(options={"deck_reshuffling": False})
    t.game.secrets.deck.count = 1
    draw(t.game, ALLIES)
    assert t.game.winner == AXIS


def test_a_commissar_plays_the_card_set_aside_and_sets_aside_another():
    t = table(**LINE, options={"russian_commissar_rule": "ALLIES"}, allies=Army(cards=2))
    hand = t.game.secrets.hands[ALLIES]
    hand.aside = card(CardKind.AMBUSH)
    t.play(card(CardKind.AMBUSH), card(CardKind.GENERAL_ADVANCE))
    assert not t.ordered() and hand.aside == card(CardKind.GENERAL_ADVANCE)
    hand.aside, t.player.weights.activity = card(CardKind.AMBUSH), 1
    t.turn(ALLIES).play(card(CardKind.AMBUSH), card(CardKind.RECON, CENTRE))
    assert len(t.ordered()) == 1 and hand.aside == card(CardKind.AMBUSH)


def test_the_italian_high_command_loses_a_card_with_each_unit_down_to_three():
    weak = {"figures": 1}
    t = table(
        G5="us-infantry", H5="german-infantry", F5="german-infantry", units={"H5": weak, "F5": weak},
        axis=Army(cards=4), options={"italy_high_command": True},
    ).hold(AXIS, *[card(CardKind.PROBE)] * 4)  # fmt: skip
    assert [len(t.attack("G5", name, "iss").hand(AXIS)) for name in ("H5", "F5")] == [3, 3]


def test_night_limits_range_and_grounds_aircraft_until_it_lifts():
    t = table(G5="bunker us-artillery", J5="german-infantry", options={"night_visibility_rules": True})
    assert t.dice_at("G5", "J5") == 0 and len(t.orders(CardKind.AIR_POWER)) == 1
    assert t.turn(ALLIES).play(script="ssia").dice_at("G5", "J5") == 2
    t.turn(AXIS).play(script="").turn(ALLIES).play(script="ssss").play(script="")
    assert t.game.visibility == DAYLIGHT


def test_dusk_falls_on_the_named_sides_rolls():
    t = table(options={"night_visibility_reverse_rule": True, "night_visibility_team_turn": "AXIS"})
    assert t.play(script="").turn(AXIS).play(script="ssia").game.visibility == 4


@pytest.mark.parametrize("rule", [{"switch": "blitz"}, {"air_strikes_rules": "AXIS"}])
def test_recon_may_be_an_air_strike_that_starts_in_its_section(rule):
    given = {"A1": "us-infantry", "B1": "us-infantry", "side": AXIS, "axis": Army(cards=1)}
    t = table("blitz", **given) if "switch" in rule else table(options=rule, **given)
    before = t.game.secrets.deck.count
    t.play(card(CardKind.RECON, RIGHT), script="sg")
    assert (t.figures("A1"), t.figures("B1"), before - t.game.secrets.deck.count) == (3, 3, 1)
    t.turn(AXIS).play(card(CardKind.RECON, CENTRE), script="")


def test_spotters_call_air_strikes_while_they_hold_their_hill():
    assert table(options={"hill317": "A1"}).play(card(CardKind.RECON, RIGHT), script="s").figures("M9") == 3
    assert table(options={"hill317": "B1"}).play(card(CardKind.RECON, RIGHT), script="").figures("M9") == 4


def test_breakthrough_section_cards_add_units_on_the_move():
    t = table(board=BREAKTHROUGH, **LINE)
    orders = Counter(t[name].order for name in t.orders(CardKind.PROBE, LEFT))
    assert orders == {CardKind.PROBE: 2, CardKind.ON_THE_MOVE: 2}


def overlord(**given):
    front = {f"{letter}1": "us-armor" for letter in "BCFGJKNORSXY"}
    return table(board=OVERLORD, allies=Army(cards=8), **front | given)


def test_overlord_cards_act_in_half_a_front_or_on_one_front():
    assert overlord().orders(CardKind.ASSAULT, RIGHT) in ({"R1", "S1"}, {"X1", "Y1"})
    assert overlord().orders(CardKind.ARMOR_ASSAULT) in (
        {"B1", "C1", "F1", "G1"},
        {"J1", "K1", "N1", "O1"},
        {"R1", "S1", "X1", "Y1"},
    )


def test_overlord_plays_up_to_three_cards_one_to_a_half_and_draws_two():
    t = overlord()
    t.player.weights.activity = 1
    t.play(*[card(CardKind.ASSAULT, LEFT)] * 4, *[card(CardKind.ASSAULT, CENTRE)] * 4)
    assert t.game.secrets.discards.count == 3 and len(t.hand(ALLIES)) == 7


@pytest.mark.parametrize(("face", "orders", "figures"), [("a", 1, 6), ("i", 0, 6), ("g", 0, 5), ("f", 0, 5)])
def test_a_general_without_a_card_rolls_for_initiative(face, orders, figures):
    t = overlord()
    with dice(face):
        take_initiative(t.game, 0b100000)
    assert (len(t.ordered()), t.figures("X1") + t.figures("Y1")) == (orders, figures)


def test_marines_order_one_more_with_tactic_cards_and_heal_two():
    marines = {**LINE, "options": {"gung_ho": True}}
    kinds = (
        CardKind.DIRECT_FROM_HQ,
        CardKind.MOVE_OUT,
        CardKind.FIREFIGHT,
        CardKind.DIG_IN,
        CardKind.BEHIND_ENEMY_LINES,
    )
    assert [len(table(**marines).orders(kind)) for kind in kinds] == [5, 5, 5, 5, 2]
    t = table(**marines)
    t["G1"].figures, t["H1"].figures, t["K1"].figures = 1, 2, 3
    assert t.orders(CardKind.MEDICS, script="ag is", hand_size=2) == {"H1"}
    assert [t.figures(name) for name in ("G1", "H1", "K1")] == [1, 4, 3]


def test_a_card_that_falls_back_to_one_unit_orders_two_marines_only_if_it_would_have_ordered_more():
    options = {"gung_ho": True, "night_visibility_rules": True}
    kinds = (CardKind.ARMOR_ASSAULT, CardKind.ARTILLERY_BOMBARD, CardKind.AIR_POWER, CardKind.BARRAGE)
    assert [len(table(**LINE, options=options).orders(kind)) for kind in kinds] == [2, 1, 1, 1]


def test_only_the_marines_own_counter_attack_orders_one_more():
    germans = dict.fromkeys(("E9", "F9", "G9", "H9"), "german-infantry")
    for side, count in ((ALLIES, 2), (AXIS, 3)):
        t = table(**LINE, **germans, side=side, options={"gung_ho": True}).play(card(CardKind.PROBE, CENTRE))
        assert len(t.turn(1 - side).orders(CardKind.COUNTER_ATTACK)) == count


def test_behind_enemy_lines_a_unit_that_moves_or_battles_still_does_only_one():
    t = table(G5="us-infantry machine-gun", I5="german-infantry", A1="bunker us-artillery")
    t.player.weights = WeightTable(aggression=1, caution=0.01)
    assert t.play(card(CardKind.BEHIND_ENEMY_LINES), script="iiss").figures("G5") == 2


def test_behind_enemy_lines_terrain_does_not_keep_a_unit_from_taking_ground():
    t = table(G5="us-infantry", H5="barbed-wire", I5="german-infantry", units={"I5": {"figures": 1}})
    t.player.weights.ground = 9
    t.order("G5", CardKind.BEHIND_ENEMY_LINES)
    t.move("G5", "H5")
    assert t.where(t.battle("H5", "iss")) == "I5"


def test_the_breakthrough_deck_changes_barrage_air_power_and_dig_in():
    t = table(board=BREAKTHROUGH, G5="us-artillery")
    t.orders(CardKind.BARRAGE, script="ssaa")
    assert t.figures("M9") == 2 and t.orders(CardKind.DIG_IN) == {"A1", "G5"}
    t = table(board=BREAKTHROUGH, side=AXIS)
    t.orders(CardKind.AIR_POWER, script="ss")
    assert t.figures("A1") == 2


def test_nobody_digs_in_at_sea_and_no_air_strike_flies_at_night():
    assert table(face=Face.BEACH, G5="us-infantry").orders(CardKind.DIG_IN) == {"G5"}
    t = table("blitz", side=AXIS, options={"night_visibility_rules": True})
    assert t.play(card(CardKind.RECON, RIGHT), script="").figures("A1") == 4


def test_on_overlord_each_general_rolls_four_dice_for_their_finest_hour_and_medics():
    assert len(overlord().orders(CardKind.FINEST_HOUR, script="aggg aagg aaag", hand_size=8)) == 6
    t = overlord()
    t["B1"].figures = 1
    assert t.orders(CardKind.MEDICS, script="aggg", hand_size=8) == {"B1"}
