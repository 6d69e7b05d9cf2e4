"""Rules in wordings of our own, and what each is entered as."""

from dataclasses import replace

import pytest

from deadfront.board.layout import Face
from deadfront.formats.files import decode, encode
from deadfront.pieces.values import Side
from deadfront.playtest.unmodelled import unmodelled
from deadfront.scenario import edits
from deadfront.scenario.cells import Label
from deadfront.scenario.model import Army, Text
from deadfront.scenario.prose.played import Taken, as_played, described, readings
from support import at, build

VALLEY = build(
    allies=Army(5, 6),
    axis=Army(4, 3),
    first=Side.ALLIES,
    A9="exit-line",
    C9="exit-line",
    G9="german-infantry controller",
    H9="german-elite-armor",
    I9="german-artillery",
    J9="zombie",
    B7="town allied-medal",
    C7="town",
    D7="town",
    G7="cemetery",
    K7="church",
    A5="river",
    B5="river",
    C5="river bridge allied-medal",
    J5="hill",
    K5="hill",
    G5="oasis",
    M5="mountain",
    A3="hq-tents",
    E3="minefield",
    G3="bunker",
    F1="us-infantry",
    G1="us-special-forces",
    H1="us-armor",
)
for name, words in {"C7": "Aubry", "K7": "Old Chapel", "J5": "Mont Noir", "G5": "Bir Tala"}.items():
    VALLEY = edits.update_cell(VALLEY, at(name), labels=(Label((words,)),))

COAST = build(
    face=Face.BEACH,
    c6="hill",
    d6="hill",
    G9="hill",
    e4="sandbags",
    f4="sandbags",
    K7="sandbags german-infantry",
)
WINTER = build(A5="frozen-river", B5="frozen-river", A1="soviet-infantry", A9="german-infantry")

KNOWN = {
    "Impassable (J5, K5)": [
        "The hills are impassable.",
        "No unit may enter the hills.",
        "Hill hexes cannot be entered.",
        "Treat all hills as impassable terrain.",
        "Mont Noir is impassable because of the mud.",
        "Toutes les collines sont infranchissables.",
        "Aucune unité ne peut entrer sur les collines.",
        "Due to the thaw the hills cannot be climbed by any unit.",
        "The hills are sheer rock: no unit may enter them.",
        "The hills are too steep to climb.",
        "The chain of hills is out of bounds.",
    ],
    "Impassable (K5)": ["The hill on K5 is impassable."],
    "Impassable, blocks all fire (J5, K5)": ["Artillery cannot shoot across the hills."],
    "Steep hill (J5, K5)": [
        "All hills are steep.",
        "The hills are Steep Hills (Terrain 6 - Hills). Climbing them costs 2 hexes.",
        "Les collines sont escarpées.",
    ],
    "Ford (A5, B5, C5)": [
        "The river is fordable.",
        "The swollen river is fordable.",
        "The river can be forded along its whole length.",
        "Units may ford the river.",
        "The river may be crossed, but units must stop on entering it.",
        "La rivière est guéable.",
        "The river is low at this time of year and may be forded anywhere.",
        "The river is fordable. A unit must stop in it, and battles with one die less.",
    ],
    "Impassable (a guess: J5, K5)": ["The northern hills are impassable."],
    "Steep hill (a guess: J5, K5)": ["The northern hills were rocky, so they are steep."],
    "Air spotters (J5, K5)": ["While they hold Mont Noir, the Allies may play Recon as Air Power."],
    "Fordable stream (A5, B5, C5)": ["Treat the river as a fordable stream."],
    "Wide river (A5, B5, C5)": [
        "Infantry cannot fire across the river.",
        "The river is too wide for infantry to fire across.",
        "L'infanterie ne peut pas tirer par-dessus la rivière.",
    ],
    "Recovery (G5)": [
        "Oasis recovery rules apply.",
        "Infantry may recover at Bir Tala.",
        "Infantry can recover lost figures at the oasis.",
        "Les règles de récupération s'appliquent à l'oasis.",
    ],
    "Headquarters (A3)": ["HQ capture rules are in effect."],
    "Headquarters for the Allies (A3)": [
        "If the Axis captures the HQ tent, the Allied player loses a card at random until it is retaken.",
    ],
    "Headquarters for the Axis (K7)": [
        "The church is the German headquarters.",
        "L'église est le QG allemand.",
        "The church serves as the German HQ; Capture HQ rules apply.",
    ],
    "Axis minefields (E3)": ["The Germans lay the mines.", "Le joueur de l'Axe pose les champs de mines."],
    "Axis bunkers (G3)": ["Only the Axis gets cover from the bunkers."],
    "Blitz": ["Use the Blitz rules.", "Les règles du Blitz s'appliquent."],
    "Night": [
        "Night attack rules apply.",
        "This is a night battle.",
        "The battle is fought at night: use the night rules.",
        "Appliquez les règles d'attaque de nuit.",
    ],
    "US Marines": ["The Allies use the Marine Corps rules.", "Gung-Ho! rules are in effect."],
    "Commissar (Allies)": [
        "The Soviet player must use the Commissar rule.",
        "Les règles de commandement russe sont en vigueur.",
    ],
    "British Commonwealth": ["British Commonwealth rules apply to the Allies."],
    "Italian Royal Army": ["Italian Royal Army rules are used."],
    "North African desert": ["Desert rules are in force."],
    "Air strikes (Allies)": [
        "The Allies may call air strikes.",
        "The Allied player may play Recon cards as Air Power.",
    ],
    "Slow armor (Allies)": [
        "Allied tanks can only move 2 hexes.",
        "The Allied tanks are sluggish, so they may move only two hexes.",
        "Les blindés alliés ne se déplacent que de 2 cases.",
    ],
    "The deck is never reshuffled": ["Do not reshuffle the deck.", "If the deck runs out, the Axis wins."],
    "Air Power as Artillery Bombard": ["Play Air Power as Artillery Bombard."],
    "The Axis player cannot play Air Power": [
        "The Germans may not use Air Power.",
        "The Germans have no aircraft, so they cannot use the Air Power card.",
        "Only the Allies can play the Air Power card.",
        "If the Axis player draws Air Power he discards it and draws another card.",
        "The Axis cannot play the Air Power card; discard it and draw another.",
        "Le joueur allemand ne peut pas jouer la carte Attaque aérienne.",
    ],
    "Take every Barrage card out of the deck before play": [
        "Remove Barrage from the deck.",
        "Retirez la carte Barrage de la pioche.",
    ],
    "The Axis player plays Air Power as Barrage": ["For the Axis, the Air Power card is played as Barrage."],
    "A medal, kept for good (C5)": [
        "The bridge is a permanent medal objective for the Allies.",
        "An Allied unit that takes the bridge earns a medal. It is kept even if the unit leaves.",
        "The Allies gain a medal for capturing the bridge, and keep it for the rest of the game.",
        "The medal on the bridge is permanent.",
        "Place an Allied medal on the bridge. It is kept even if the unit leaves.",
        "The Allies keep the bridge medal even if the Germans retake it.",
        "Le pont est un objectif permanent pour les Alliés.",
    ],
    "A medal, kept for good (B7, C5)": [
        "All objective medals are permanent.",
        "Once gained, medals cannot be lost.",
    ],
    "2 medals (C5)": ["The bridge is worth two medals to the Allies."],
    "A medal, for several hexes together (B7, C7, D7)": [
        "The Allies get one medal while they hold all three hexes of Aubry.",
        "The Allies score a medal if they occupy 2 of the 3 town hexes.",
    ],
    "A medal, for the most hexes, for several hexes together (B7, C7, D7)": [
        "Aubry is a majority medal objective for the Allies.",
        "The Allies get a medal for a majority of Aubry, as long as they keep that majority.",
    ],
    "A medal (K7)": ["The church is worth a medal to the Axis."],
    "Allied exits (A9, B9, C9)": [
        "Each Allied unit that leaves the board between the exit markers scores a medal.",
        "The Allies gain 1 medal for each unit that exits.",
        "Chaque unité alliée qui sort du plateau rapporte une médaille.",
    ],
    "Sudden death: the Allies win by holding 2 hexes (B7, C7, D7)": [
        "The Allies win at once if they hold two hexes of Aubry.",
        "If the Allies occupy any 2 town hexes in Aubry, they immediately win the game.",
        "Sudden death: the Allies win if they control 2 of the 3 hexes of Aubry.",
        "Si les Alliés occupent deux cases d'Aubry, ils gagnent immédiatement.",
    ],
    "Sudden death: the Allies win by holding 1 hex (K7)": [
        "The Axis loses as soon as an Allied unit enters the church.",
    ],
    "A paradrop of 3 Allied units (E5)": [
        "Before the first turn, the Allies drop 3 infantry units around E5.",
        "Three Allied paratroop units land near E5 at the start of the game.",
        "Avant le premier tour, les Alliés parachutent 3 unités sur E5.",
    ],
    "A paradrop of 2 Allied units in round 3 (C7)": ["On turn 3 the Allies drop two units on Aubry."],
    "Resistance (F1, G1)": [
        "All Allied infantry are Resistance units.",
        "The Allied units are partisans.",
        "Toute l'infanterie alliée est composée de maquisards.",
    ],
    "Worth two medals (H9)": [
        "The German elite tank unit is worth 2 medals.",
        "Destroying the unit on H9 earns two medals.",
        "The Allies get 2 medals for destroying the Axis armor.",
        "Le char allemand vaut deux médailles.",
    ],
    "Worth no medal (I9)": ["The German artillery does not count as a medal when destroyed."],
    "Axis kills score nothing": [
        "The Axis gets no medals for eliminating units.",
        "Destroyed Allied units do not count as medals.",
        "Les Allemands ne gagnent aucune médaille pour les unités détruites.",
    ],
    "Axis attrition": ["Each turn the Axis rolls 2 dice and loses a figure for each grenade."],
    "The Axis hand grows from 4 cards to 6": [
        "The Axis player draws 2 cards after each of his first two turns.",
        "The Germans draw two cards each turn until they hold 6.",
        "Le joueur de l'Axe pioche 2 cartes à la fin de ses deux premiers tours.",
    ],
    "Arrivals of US armor, round 3 (A1, B1)": [
        "On turn 3, two Allied tank units arrive at A1 and B1.",
        "Reinforcements: at the start of their third turn the Allies place a tank unit on each of A1 and B1.",
        "Au tour 3, deux unités de blindés alliés arrivent en A1 et B1.",
        "On their third turn, 2 Allied tank units arrive at A1 and B1.",
    ],
    "Arrivals of German armor, round 4 (a guess: F9)": [
        "On turn 4 one Axis armor unit arrives on any free hex of its baseline.",
    ],
    "Arrivals of German strays, rounds 3 and 6 (G7)": [
        "On turns 3 and 6, a unit of 4 strays rises in every cemetery hex.",
        "Aux tours 3 et 6, une unité de zombies surgit du cimetière.",
    ],
    "Arrivals of German strays, every 2 rounds from round 2 (G7)": [
        "Every other turn a new zombie unit appears in the graveyard.",
        "Starting on turn 2, zombies rise from the cemetery every 2 turns.",
    ],
    "The Axis wins at the end of round 10": [
        "The Axis wins at the end of turn 10.",
        "If the Allies have not won by the end of the tenth turn, the Germans win.",
        "The Germans win if they survive 10 turns.",
        "L'Axe gagne à la fin du tour 10.",
    ],
    "The side with more medals wins (a tie is a draw) at the end of round 8": [
        "The game ends after 8 turns. The side with the most medals wins.",
    ],
    "The Allies win when no controller unit is left": [
        "The Allies win immediately if the controller is destroyed.",
        "If the controller is killed, the Axis loses.",
        "Les Alliés gagnent si le contrôleur est éliminé.",
    ],
    "The Allies win when no undead unit is left": ["The Allies win when all the zombies are destroyed."],
    "An ending, when the undead reach a hex (K7)": ["Both players lose if a zombie reaches the church."],
}

DOUBTFUL = [
    "The bridge is a temporary medal objective for both the Allies and the Axis.",
    "The bridge is a permanent medal for both sides.",
    "The hills are impassable to tanks.",
    "The hills are impassable until turn 4.",
    "The hills are not impassable.",
    "The hills are impassable. This only applies to armor.",
    "If it rains, the river is fordable.",
    "The river is fordable on a roll of a star.",
    "The river is fordable, but only for infantry.",
    "Tanks may not enter the hills.",
    "Repairing the bridge earns the Allies a medal.",
    "Destruction of the bridge is worth a medal to the Axis.",
    "The Allies lose a medal if the Axis holds the church.",
    "An Allied armor unit that takes the bridge earns a medal.",
    "The Allies must hold the bridge to win.",
    "The Allies cannot win unless they hold Aubry.",
    "The Allies win if they hold Aubry at the end of turn 8.",
    "The Allies win if they hold Aubry at the end of the game.",
    "The Allies win if the Axis enters the church.",
    "Each Allied unit that exits scores 3 medals.",
    "Allied units may not exit the board.",
    "Night rules apply from turn 5.",
    "Blitz and Heroic Leader rules are in effect.",
    "Collapsible raft rules are in effect.",
    "The Axis cannot play Air Power before turn 3.",
    "The Axis cannot play Recon as Air Power.",
    "Barrage rolls 5 dice.",
    "Allied infantry may move 3 and battle.",
    "All Allied infantry may move 2 and battle.",
    "The German artillery unit is a sniper.",
    "Tigers are invulnerable.",
    "Ammunition is scarce.",
    "Two Allied tank units arrive when the bridge falls.",
    "The Allies win if a dog pack is destroyed.",
    "The game lasts 8 turns.",
    "The Axis wins if it holds out, and the bridge is worth a medal.",
    "Place a badge on the German tank, which ignores flags.",
    "Treat the hills as towns.",
    "The church is impassable.",
    "The Allied unit that fortifies the bridge gains a medal.",
    "Hidden movement rules are explained on p. 9.",
    "The church is special (Actions 99 - Hauntings).",
    "Les collines sont infranchissables pour les chars.",
    "Die Hügel sind unpassierbar.",
    "Los tanques no pueden entrar en el bosque.",
    # A word that we do not know may limit a rule that the data lacks.
    "In the rain, the hills are impassable.",
    "The river is fordable by swimmers.",
    "Where the bank is low, the river is fordable.",
    "Variant: the hills are impassable.",
    "He cannot play Barrage.",
    # These change a printed rule, or explain one that is not in the scenario.
    "Units entering a road must stop.",
    "Armor may not enter the marsh.",
    "Forests do not block line of sight.",
    "Sandbags take 2 dice off an attack.",
    "Engineers ignore terrain in close assault.",
    "The Rangers treat the hills as normal terrain.",
    "The elite tank unit regenerates.",
    # These sound like what the data has.
    "The Allies get a medal for the repair of the bridge.",
    "The Allies gain a medal if their general stays alive.",
    "The bridge medal only counts if the Allies hold the church.",
    "The Axis gets a medal while the Allies hold the bridge.",
    "The bunker can be used by both sides.",
    "There are no objectives.",
    "Use the national rules for both armies.",
    "The Allied hand is 7 cards.",
    "The bridge was blown; treat it as a river.",
    "The German bridge is a medal for the Allies if it is destroyed.",
    "The river is fordable later.",
    "The hills are impassable to tanks. So is the mountain.",
    "Two German infantry units on G5 and one tank unit on H5 arrive on turn 3.",
    "Paradrop rules apply.",
    "Two German tank units may arrive on turn 3.",
    "The Axis gets Barrage instead of Air Power.",
    "The Allies score a medal at the end of every turn while they hold the bridge.",
    "The Allies should take the church to win.",
    "The bridge and the village are worth 2 medals in total to the Allies.",
    "We play with gremlins.",
    "The Rangers have 4 figures and can move 3 hexes and fight.",
    "Draw an extra card each turn.",
    # These sound like remarks.
    "After turn 5, swap sides.",
    "The Allies should roll one more die.",
    "The Allies command 2 units a turn.",
    "The hills are difficult terrain.",
    "I removed the retreat rule.",
    "Combat cards are used.",
]

NO_RULE = [
    "The bridge is a temporary medal objective for the Allies.",
    "An Allied unit on the bridge counts as one medal. If it leaves, the medal is lost.",
    "Put a badge on the Rangers. They may move two hexes and still battle.",
    "The German elite armor has 4 figures.",
    "The Rangers have 4 figures and can move 2 hexes and fight.",
    "The river is impassable.",
    "Minefields are explained on p. 4 of the rulebook.",
    "Air rules are optional.",
    "The old stone bridge over the river is a medal objective for the Allies only.",
    "Rivers do not block line of sight.",
    "Put badges on the three weary Ranger companies (late of Normandy).",
    "Blitz rules are not in effect.",
    "The garrison had been cut off for a week.",
    "The Allies take 5 cards.",
    "Good luck!",
    "The river can be crossed only by the bridge.",
    "Both players use the usual rules.",
    "The Allies win when they reach 6 medals.",
    # Printed rules.
    "A unit entering a forest must stop and cannot battle that turn.",
    "Artillery may not enter marsh hexes.",
    "Only infantry can enter the bunker.",
    "Each eliminated unit is worth one medal, as usual.",
    "Une unité qui entre dans un marais doit s'arrêter.",
    # What the data has, in words that we do not all know.
    "The bridge at the bottom of the valley is a temporary medal objective for the Allies.",
    "The bridge over the Aubry is a medal objective for the Allies.",
    "The Allies hold the bridge medal until their unit is driven off or destroyed.",
    "The Rangers can move 2 and still battel.",
    "The Allied hand is 5 cards.",
    "The oasis has no recovery effect.",
    "The German bridge is a temporary medal objective for the Allies.",
    "Le pont allemand est un objectif temporaire pour les Alliés.",
    "The bridge is a medal for the Allies. Likewise the village.",
    "Les Rangers peuvent bouger de deux cases et tirer.",
    # Remarks.
    "No other special rules.",
    "Aucune.",
    "Thanks to Jim for playtesting.",
    "The fog was very thick that morning.",
    "Use the winter board if you have one.",
    "If you play with the Air Pack, give one Air Sortie card to the Allies.",
    "Les Allemands avaient fortifié le village pendant l'hiver.",
    "Play it twice, changing sides, and add up your medals.",
    "Jouez la revanche en inversant les camps.",
    "The Allies should seize the church early.",
    "Combat cards are not used.",
    "Happy gaming, folks!",
    "It plays in about 40 minutes.",
    "The bridge and the village are each a medal objective for the Allies, for a total of 2 medals.",
    "Consult the Troops 2 card for the Rangers.",
]


def saying(words, scenario=VALLEY, field="rules"):
    return replace(scenario, texts={"en": Text(**{field: words})})


def rules_of(scenario):
    return [described(scenario, entry) for each in readings(scenario) for entry in each.missing]


def assert_read_as(scenario, *rules):
    played = as_played(scenario)
    assert (rules_of(scenario), played.unmodelled) == ([*rules], ())
    assert played.scenario != scenario and played.scenario.texts == scenario.texts
    assert as_played(played.scenario)[1:] == ((), ())
    assert decode(encode(played.scenario, "m44")) == played.scenario


@pytest.mark.parametrize(("rule", "words"), [(rule, words) for rule in KNOWN for words in KNOWN[rule]])
def test_a_known_rule_is_entered_once(rule, words):
    assert_read_as(saying(words), rule)


@pytest.mark.parametrize(
    ("scenario", "words", "rule"),
    [
        (COAST, "The hills along the beach are cliffs.", "Cliff (c6, d6)"),
        (COAST, "Les collines qui bordent la plage sont des falaises.", "Cliff (c6, d6)"),
        (COAST, "Treat the hills by the sea as bluffs. Tanks cannot climb them.", "Bluff (c6, d6)"),
        (COAST, "The sea wall gives the Allies permanent cover.", "Sea wall for the Allies (e4, f4)"),
        (WINTER, "The ice is thick: do not roll when crossing the river.", "Safe ice (A5, B5)"),
        (WINTER, "The frozen river is safe to cross.", "Safe ice (A5, B5)"),
    ],
)
def test_rules_of_the_shore_and_the_ice(scenario, words, rule):
    assert_read_as(saying(words, scenario), rule)


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("The hills are impassable. So is the mountain.", ["Impassable (J5, K5)", "Impassable (M5)"]),
        (
            "The bridge is a permanent medal for the Allies. The same is true of the church.",
            ["A medal, kept for good (C5)", "A medal, kept for good (K7)"],
        ),
        (
            "Le pont est un objectif permanent pour les Alliés, l'église en est un pour l'Axe.",
            ["A medal, kept for good (C5)", "A medal, kept for good (K7)"],
        ),
        (
            "On turn 3 the Germans get 1 infantry and 1 tank unit. Put them on K9.",
            ["Arrivals of German infantry, round 3 (K9)", "Arrivals of German armor, round 3 (K9)"],
        ),
        (
            "Paradrop rules apply. The Allies drop 2 infantry units on G5 before turn 1.",
            ["A paradrop of 2 Allied units (G5)"],
        ),
        (
            "The Allies win at once if they take any of the three hexes of Aubry, whatever the score.",
            ["Sudden death: the Allies win by holding 1 hex (B7, C7, D7)"],
        ),
        (
            "Les Alliés gagnent aussitôt s'ils occupent un des trois hexagones d'Aubry.",
            ["Sudden death: the Allies win by holding 1 hex (B7, C7, D7)"],
        ),
        (
            "On turn 3 the Germans may place a tank unit on K9. It can be ordered that turn.",
            ["Arrivals of German armor, round 3 (K9)"],
        ),
        (
            "On turn 2 the Germans get 2 tank units. Put them on any empty hexes of the German baseline.",
            ["Arrivals of German armor, round 2 (a guess: E9, F9)"],
        ),
        ("The Axis treats Air Power as Barrage instead.", ["The Axis player plays Air Power as Barrage"]),
        ("Use the Soviet command rules (Nations 2 - Red Army (RKKA)).", ["Commissar (Allies)"]),
        ("Allied tanks move 2 hexes; Axis tanks move the usual 3.", ["Slow armor (Allies)"]),
        ("Les unités alliées détruites ne donnent aucune médaille à l'Axe.", ["Axis kills score nothing"]),
    ],
)
def test_rules_that_lean_on_other_words(words, rules):
    assert_read_as(saying(words), *rules)


def test_armor_slowed_for_one_side_and_then_the_other_is_slow_for_both():
    played = as_played(saying("Allied tanks move only 2 hexes. So does German armor."))
    assert played.scenario.options == {"partial_blitz_rules": "ALL"}


@pytest.mark.parametrize(
    "words",
    [
        "Axis: Take 2 cards. Draw one more card each turn until your hand is 4.",
        "Axis: Take 3 cards. After your first turn draw an extra card, and hold 4 from then on.",
        "Axe : Prenez 2 cartes. Piochez une carte de plus à chaque tour, jusqu'à en avoir 4.",
    ],
)
def test_a_hand_grows_to_the_one_in_the_data(words):
    scenario = saying(words, field="briefing")
    assert {each.taken for each in readings(scenario)} == {Taken.NOTHING, Taken.RULE}
    assert as_played(scenario).scenario.axis.full_hand == 4


def test_hexes_needed_for_a_medal_must_be_those_of_the_data():
    scenario = as_played(saying("The Allies get a medal if they hold 2 hexes of Aubry.")).scenario
    assert not as_played(saying("The Allies get a medal if they hold 2 hexes of Aubry.", scenario)).unmodelled
    assert as_played(saying("The Allies get a medal if they hold 3 hexes of Aubry.", scenario)).unmodelled


@pytest.mark.parametrize(
    "words",
    [
        "Aubry is a medal objective for the Allies, who must hold at least two to win the medal.",
        "Aubry forms a medal objective for the Allies, who must hold 2 to gain a medal.",
        "Aubry est un objectif des Alliés, qui doivent en occuper deux pour gagner la médaille.",
    ],
)
def test_the_hexes_to_hold_are_not_a_medals_worth(words):
    [marker] = [each for _, each in as_played(saying(words)).scenario.markers if each.group]
    assert (marker.worth, marker.objective.hexes_needed) == (1, 2)


def test_the_box_that_mines_come_from_plays_no_part():
    assert unmodelled(build(options={"mine_deck_name": "PACIFIC"}, first=Side.ALLIES)) == ()
    assert unmodelled(build(options={"mine_deck_name": "OTHER"}, first=Side.ALLIES))


@pytest.mark.parametrize("words", DOUBTFUL)
def test_what_is_doubtful_is_quoted_and_not_played(words):
    played = as_played(saying(words))
    assert played.from_text == ()
    assert " ".join(quote.strip("“”") for quote in played.unmodelled) == words


@pytest.mark.parametrize("words", NO_RULE)
def test_what_the_data_has_is_nothing(words):
    assert {each.taken for each in readings(saying(words))} == {Taken.NOTHING}


def test_the_printed_rule_of_some_troops_is_nothing_where_the_scenario_has_them():
    unit = replace(VALLEY.units[at("G1")], badge="us-engineers")
    scenario = edits.update_cell(VALLEY, at("G1"), unit=unit)
    assert as_played(saying("Engineers ignore terrain in close assault.", scenario))[1:] == ((), ())
    assert as_played(saying("Engineers do not ignore terrain in close assault.", scenario)).unmodelled


def test_what_is_said_of_a_village_is_not_added_to_the_bridge_before_it():
    words = "The bridge is a medal for the Allies. The village is a permanent medal for the Allies."
    assert rules_of(saying(words)) == ["A medal, kept for good (B7)"]


def test_a_river_named_far_from_its_bridge_gives_no_second_medal():
    scenario = build(A5="river", B5="river", C5="river", D5="river", E5="river bridge allied-medal")
    scenario = edits.update_cell(scenario, at("A5"), labels=(Label(("Vire",)),))
    words = "The bridge over the Vire is a temporary medal objective for the Allies."
    assert as_played(saying(words, scenario))[1:] == ((), ())


def test_a_place_with_no_tile_of_its_own_is_found_by_its_label():
    scenario = build(C5="town allied-medal", G5="hill allied-medal", K5="hill allied-medal")
    scenario = edits.update_cell(scenario, at("G5"), labels=(Label(("Radar station",)),))
    words = "The town and the radar station are permanent medals for the Allies."
    assert rules_of(saying(words, scenario)) == ["A medal, kept for good (C5, G5)"]


def test_a_cliff_stays_one_where_all_hills_are_steep():
    played = as_played(saying("The hills along the beach are cliffs. All hills are steep.", COAST)).scenario
    assert [played.at(at(name)).behaviours for name in ("c6", "G9")] == [["cliff"], ["steep-hill"]]
    assert as_played(played)[1:] == ((), ())


def test_a_label_that_names_a_rule_picks_only_the_terrain_that_the_words_do():
    scenario = build(C5="hill", D5="hill", E5="forest", K5="hill")
    scenario = edits.update_cell(scenario, at("C5"), labels=(Label(("Impassable",)),))
    assert rules_of(saying("The western hills are impassable.", scenario)) == ["Impassable (a guess: C5, D5)"]


@pytest.mark.parametrize("label", ["Val-du-Roy", "Val du Roy"])
@pytest.mark.parametrize("name", ["Val-du-Roy", "Val du Roy"])
def test_a_name_is_found_with_or_without_its_hyphens(name, label):
    scenario = build(C5="town allied-medal", K5="town allied-medal")
    scenario = edits.update_cell(scenario, at("K5"), labels=(Label((label,)),))
    words = f"The town of {name} is a permanent medal for the Allies."
    assert rules_of(saying(words, scenario)) == ["A medal, kept for good (K5)"]
