from dataclasses import replace

import pytest

from deadfront.formats.files import load
from deadfront.i18n import in_language
from deadfront.pieces.dice import faces
from deadfront.pieces.values import Side
from deadfront.rules.checker import check, fix_all
from deadfront.scenario import edits
from deadfront.scenario.model import Army, Paradrop, Text
from deadfront.scenario.prose.statements import with_texts_in_step
from support import CORPUS, FAULTS, at, build, needs_corpus

BATTLE = build(
    allies=Army(6, 5),
    axis=Army(4, 7),
    first=Side.ALLIES,
    paradrops=(Paradrop("us-infantry", 3, at("h6")),),
    F1="exit",
    G7="church allied-medal",
    G9="german-infantry controller",
    G5="zombie",
)


def saying(words, field="victory", scenario=BATTLE):
    return replace(scenario, texts={"en": Text(**{field: words})})


def found(scenario):
    return [each for each in check(scenario) if each.rule.id == "text-disagrees"]


@pytest.mark.parametrize(
    ("written", "mended"),
    [
        ("5 Medals", "5 medals for the Allies, 7 for the Axis"),
        ("- 7 médailles\nTenez le pont.", "- 5 médailles pour les Alliés, 7 pour l'Axe\nTenez le pont."),
        ("5 Siegpunkte.", "5 Siegpunkte für die Alliierten, 7 für die Achse."),
        ("The first side to win 5 medals wins.", "5 medals for the Allies, 7 for the Axis."),
        ("The Allies win with 5 medals, the Axis with 3.", "The Allies win with 5 medals, the Axis with 7."),
        ("The Germans need six medals to win.", "The Germans need 7 medals to win."),
        ("The Allies win with 1 medal or by the bridge.", "The Allies win with 5 medals or by the bridge."),
        (
            "Axis Player=> 5 Medals.\nAllied Player=> 5 Medals.",
            "Axis Player=> 7 Medals.\nAllied Player=> 5 Medals.",
        ),
        (
            "Les Alliés gagnent avec 5 médailles, l'Axe avec 9.",
            "Les Alliés gagnent avec 5 médailles, l'Axe avec 7.",
        ),
        ("Axis Player:\tTake\xa05  Command cards.", "Axis Player:\tTake\xa04  Command cards."),
        ("Axis Player:\r\nTake 5 cards.\r\n\r\nHold on.", "Axis Player:\r\nTake 4 cards.\r\n\r\nHold on."),
        ("The U.S. player takes five command cards.", "The U.S. player takes 6 command cards."),
        (
            "Both sides get 4 cards, as it rains.",
            "The Allies take 6 command cards and the Axis 4, as it rains.",
        ),
        ("Joueur allié :\n- Prenez 3 cartes", "Joueur allié :\n- Prenez 6 cartes"),
        ("The Axis player moves first.", "The Allies move first."),
        (
            "Axis Player: Take 4 cards.\nYou move first.\n\nAllied Player: Take 6 cards.",
            "Axis Player: Take 4 cards.\n\nAllied Player: Take 6 cards.\nYou move first.",
        ),
        (
            "Axis: 4 cards, you move first.\nAllies: 6 cards.",
            "Axis: 4 cards.\nAllies: 6 cards.\nYou move first.",
        ),
        ("Victory: 5 medals.", "5 medals for the Allies, 7 for the Axis."),
        ("Allies 5 medals, Axis 3 medals.", "Allies 5 medals, Axis 7 medals."),
        ("Germans (Italy): 9 cards", "Germans (Italy): 4 cards"),
        ("Deal 9 cards to the Axis player.", "Deal 4 cards to the Axis player."),
        ("The German player starts.", "The Allies move first."),
        ("A zombie unit moves 3 hexes a turn.", "A zombie unit moves 2 hexes a turn."),
        ("Three units drop around e6 at dawn.", "Three units drop around h6 at dawn."),
        ("A unit may exit by H1.", "A unit may exit by F1."),
        ("The church (C7) is worth a medal.", "The church (G7) is worth a medal."),
        ("The controller starts on B9.", "The controller starts on G9."),
        ("Zombies move 3 and roll 3 dice.", "Zombies move 2 and roll 3 dice."),
        ("Here the zombies also hit on stars.", "Here the zombies hit on grenades."),
        ("Les zombies lancent 5 dés.", "Les zombies lancent 3 dés."),
    ],
)
def test_a_contradiction_is_found_and_mended_either_way(written, mended):
    scenario = saying(written)
    (finding,) = found(scenario)
    by_data, by_text = (fix.apply(scenario) for fix in sorted(finding.fixes(), key=lambda fix: fix.rewords))
    assert by_text == saying(mended)
    assert by_data.texts == scenario.texts
    assert found(by_text) == found(by_data) == []


@pytest.mark.parametrize(
    "written",
    [
        "The Allies win with 5 medals, the Axis with 7.",
        "The hill is worth 2 medals.",
        "Hold the town. 2 medals for the Allies if they keep it.",
        "1 medal for each bridge.",
        "As soon as a player reaches 4 medals, he may call for help.",
        "If the bridge falls, the Axis takes 2 cards.",
        "The Axis takes 1 card fewer after dark.",
        "Axis Player: Take 2 command cards. You will then have a hand of 4 command cards.",
        "Allied Player: Draw two cards after turn 1.",
        "Take 4 command cards.",
        "Red Player: Take 9 command cards.",
        "The Axis does not move first.",
        "The M3 tanks win a medal. A medal goes to M3 Lee crews.",
        "Zombies rise on B5.",
        "Zombies move 1 on ice, and roll 2 dice at night.",
        "Dogs move 5.",
        "The Germans start in the bunkers.",
        "The Axis takes 4 cards, and the Allies 2 hills.",
        "The medal on G7 is worth more than the one at A1.",
    ],
)
def test_what_agrees_or_is_about_something_else_is_left_alone(written):
    assert found(saying(written)) == []


def test_the_message_quotes_the_sentence_and_gives_the_data():
    (finding,) = found(load(FAULTS / "windfall-axis3.z44"))
    assert finding.severity == "warning"
    assert finding.message == (
        "The victory conditions say “The Allies win with 6 medals, the Axis with 5”, "
        "but the scenario has 3 medals for the Axis."
    )
    assert [fix.title for fix in finding.fixes()] == ["Make the text say 3 medals", "Set Axis: 5 medals"]
    (drop,) = found(load(FAULTS / "windfall-mirrored.z44"))
    assert drop.hexes == (at("e6"), at("h6"))


def test_fixing_all_plays_the_data_unless_only_the_text_speaks_or_it_is_to_be_kept():
    windfall = load(FAULTS / "windfall-axis3.z44")
    assert fix_all(windfall)[0].axis.medals == 3
    assert fix_all(windfall, keep_text=True)[0] == edits.update_army(windfall, Side.AXIS, medals=5)
    bells = load(FAULTS / "bells.z44")
    mended = fix_all(bells)[0]
    assert mended.texts == bells.texts
    assert mended.undead.changes() == {"zombie": {"move": 3, "hits_on": faces(["grenade", "star"])}}


def test_an_edit_updates_the_sentences_that_stated_the_old_setting_in_every_language():
    texts = {
        "en": Text(briefing="Axis Player: Take 4 Command cards.", victory="6 Medals.\nThe mill is 6 medals."),
        "fr": Text(briefing="Joueur allemand :\n- Prenez 4 cartes", victory="9 médailles"),
    }
    before = build(allies=Army(5, 6), axis=Army(4, 6), texts=texts)
    after = with_texts_in_step(before, replace(before, axis=Army(1, 5)))
    assert after.texts == {
        "en": Text(
            briefing="Axis Player: Take 1 Command card.",
            victory="6 medals for the Allies, 5 for the Axis.\nThe mill is 6 medals.",
        ),
        "fr": Text(briefing="Joueur allemand :\n- Prenez 1 carte", victory="9 médailles"),
    }


@needs_corpus
def test_of_the_published_scenarios_only_those_that_do_disagree_are_told_so():
    told = {path.stem: [each.message for each in found(load(path))] for path in CORPUS}
    assert {name: len(messages) for name, messages in told.items() if messages} == {
        "11-FirstAssaultWave": 1,  # its German text gives the other side the first move
        "4717-NachMoskau": 1,
    }


@needs_corpus
@pytest.mark.parametrize("side", Side)
def test_published_texts_follow_an_edit_to_cards_medals_and_first_player(side):
    for scenario in map(load, CORPUS):
        army = scenario.army(side)
        edited = edits.update_army(
            replace(scenario, first=side), side, cards=army.cards + 1, medals=army.medals + 2
        )
        left = [each.message for each in found(with_texts_in_step(scenario, edited))]
        assert left == [] or found(scenario) or scenario.title == "Pegasus Bridge"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("written", "mended"),
    [
        ("Zombies hit on flags.", "Zombies hit on infantry and stars."),
        ("Les zombies touchent sur drapeau.", "Les zombies touchent sur infanterie ou étoile."),
    ],
)
def test_a_text_is_mended_in_its_own_language(language, written, mended):
    scenario = edits.update_undead(BATTLE, "zombie", hits_on=faces(["infantry", "star"]))
    with in_language(language):
        assert fix_all(saying(written, scenario=scenario))[0].texts["en"].victory == mended
