"""A campaign: scenarios in a row, and how far the players have come. An immutable value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.i18n import language, tr
from deadfront.pieces.values import Side
from deadfront.scenario.campaign_roll import Die, RollProgress, apply_roll, choose
from deadfront.scenario.model import Scenario

MAX_BATTLES = 50


class Battle(NamedTuple):
    path: Path  # absolute, so that it stays right wherever the campaign is saved
    scenario: Scenario


class BattleResult(NamedTuple):
    winner: Side | None  # None: a draw
    allies: int = 0  # medals won
    axis: int = 0

    def medals(self, side: Side) -> int:
        return self.allies if side is Side.ALLIES else self.axis


class CampaignText(NamedTuple):
    title: str = ""
    introduction: str = ""


@dataclass(frozen=True)
class Campaign:
    title: str = ""
    introduction: str = ""
    battles: tuple[Battle, ...] = ()
    results: tuple[BattleResult, ...] = ()  # of the first battles, in their order
    roll: tuple[Die, ...] = ()  # made before the next battle
    translations: Mapping[str, CampaignText] = field(default_factory=dict, hash=False)  # by language

    @property
    def text(self) -> CampaignText:
        """In the language in use, if it has been translated."""
        return self.translations.get(language(), CampaignText(self.title, self.introduction))

    @property
    def name(self) -> str:
        return self.text.title.strip() or tr("Untitled campaign")

    @property
    def scenarios(self) -> list[Scenario]:
        return [battle.scenario for battle in self.battles]

    @property
    def next_battle(self) -> Battle | None:
        return next(iter(self.battles[len(self.results) :]), None)

    def wins(self, side: Side) -> int:
        return sum(result.winner is side for result in self.results)

    def medals(self, side: Side) -> int:
        return sum(result.medals(side) for result in self.results)

    def dice(self, side: Side) -> int:
        """One for each medal that the side won in the last battle, and one for each battle it has won."""
        return self.results[-1].medals(side) + self.wins(side) if self.results and self.next_battle else 0

    def dice_left(self, side: Side) -> int:
        return max(self.dice(side) - sum(die.roller is side for die in self.roll), 0)

    def progress(self) -> RollProgress:
        """How far the roll has changed the next battle, of which there must be one."""
        return apply_roll(self.battles[len(self.results)].scenario, self.roll)


def set_text(campaign: Campaign, text: CampaignText) -> Campaign:
    """Replaces the one that `Campaign.text` gives."""
    if language() in campaign.translations:
        return replace(campaign, translations={**campaign.translations, language(): text})
    return replace(campaign, title=text.title, introduction=text.introduction)


def add_battles(campaign: Campaign, battles: Iterable[Battle]) -> Campaign:
    return replace(campaign, battles=(*campaign.battles, *battles))


def remove_battle(campaign: Campaign, index: int) -> Campaign:
    """Its result goes with it."""
    battles, results = list(campaign.battles), list(campaign.results)
    del battles[index], results[index : index + 1]
    return _rearranged(campaign, battles, results)


def replace_battle(campaign: Campaign, index: int, battle: Battle) -> Campaign:
    """Its place in the order and its result stay."""
    battles = list(campaign.battles)
    battles[index] = battle
    return _rearranged(campaign, battles, campaign.results)


def can_swap(campaign: Campaign, first: int, second: int) -> bool:
    """Battles that have been fought stay before those that have not."""
    fought, places = len(campaign.results), range(len(campaign.battles))
    return first in places and second in places and (first < fought) == (second < fought)


def swap_battles(campaign: Campaign, first: int, second: int) -> Campaign:
    battles, results = list(campaign.battles), list(campaign.results)
    battles[first], battles[second] = battles[second], battles[first]
    if first < len(results):
        results[first], results[second] = results[second], results[first]
    return _rearranged(campaign, battles, results)


def set_result(campaign: Campaign, index: int, result: BattleResult | None) -> Campaign:
    """Enters or corrects a result. None takes it back, and all later ones with it."""
    later = (result, *campaign.results[index + 1 :]) if result else ()
    return _rearranged(campaign, campaign.battles, (*campaign.results[:index], *later))


def set_winner(campaign: Campaign, index: int, winner: Side | None) -> Campaign:
    """A new result starts from the medals that the winner needed. Correcting one leaves its medals alone."""
    if index < len(campaign.results):
        return set_result(campaign, index, campaign.results[index]._replace(winner=winner))
    scenario = campaign.battles[index].scenario
    medals = (scenario.army(side).medals if side is winner else 0 for side in Side)
    return set_result(campaign, index, BattleResult(winner, *medals))


def add_dice(campaign: Campaign, dice: Iterable[Die]) -> Campaign:
    return replace(campaign, roll=(*campaign.roll, *dice))


def choose_hex(campaign: Campaign, place: Hex) -> Campaign:
    """Answers the die that is waiting for a choice."""
    _, report, waiting = campaign.progress()
    dice = list(campaign.roll)
    if waiting:
        dice[len(report)] = choose(waiting, place)
    return replace(campaign, roll=tuple(dice))


def choose_again(campaign: Campaign, index: int) -> Campaign:
    """Takes back a die's choice. Those of later dice stand, where they are still legal."""
    dice = list(campaign.roll)
    dice[index] = dice[index]._replace(target=None, retreat=None)
    return replace(campaign, roll=tuple(dice))


def _rearranged(campaign: Campaign, battles: Iterable[Battle], results: Iterable[BattleResult]) -> Campaign:
    """The roll is kept only while it is still the right number of dice for the same battle."""
    after = replace(campaign, battles=tuple(battles), results=tuple(results))
    same_dice = all(after.dice(side) == campaign.dice(side) for side in Side)
    return after if same_dice and after.next_battle == campaign.next_battle else replace(after, roll=())
