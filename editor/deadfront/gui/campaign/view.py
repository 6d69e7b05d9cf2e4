"""What the campaign window shows: the battles in order, the chosen one's map, and its roll and result."""

from collections.abc import Callable
from random import Random

from PySide6.QtWidgets import QFrame, QSplitter, QToolBar

from deadfront.board.hexes import Hex
from deadfront.gui.campaign import rows
from deadfront.gui.campaign.battle_map import BattleMap
from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.forms.click_editors import TextLabel
from deadfront.gui.forms.row import FormRow, FormSection
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.item_views import list_widget
from deadfront.gui.widgets.layouts import column, holding, row
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.scenario import campaign_roll
from deadfront.scenario.campaign import Campaign, choose_hex
from deadfront.scenario.model import Scenario


class CampaignView(QSplitter):
    def __init__(self, document: CampaignDocument, print_set_up: Callable[[], object]) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._document = document
        self._random = Random()
        self.texts = rows.CampaignForm(tr("Campaign"), document, lambda: rows.text_sections(document.value))
        self.battles = list_widget(tr("Battles"))
        self.battles.ensurePolished()  # or its first rows are measured without the theme's padding
        self.battle_tools = QToolBar(tr("Battles"))
        self.score = plain.label(look="muted", wrap=True)
        self.prompt = plain.label(wrap=True)
        self.print_button = plain.button(tr("Print the changed set-up…"), print_set_up, "primary")
        self.map = BattleMap()
        self.details = rows.CampaignForm(tr("Battle"), document, self._battle_sections)
        self._lay_out()
        self.map.chosen.connect(self._choose)
        self.battles.currentRowChanged.connect(self._show_battle)
        document.committed.connect(self._refresh)
        self._refresh()
        self.go_to_next()
        self.setFocusProxy(self.battles)

    @property
    def current(self) -> int:
        """The chosen battle's place in the order, or -1 with none."""
        return self.battles.currentRow()

    @property
    def rolling(self) -> bool:
        """Whether the chosen battle is the one that the dice are for."""
        return 0 < self.current == len(self._document.value.results)

    @property
    def ready(self) -> bool:
        """Whether its dice are all rolled and applied."""
        campaign = self._document.value
        return self.rolling and not any(map(campaign.dice_left, Side)) and not campaign.progress().waiting

    def go_to_next(self) -> None:
        self.battles.setCurrentRow(min(len(self._document.value.results), self.battles.count() - 1))

    def _lay_out(self) -> None:
        heading = row((plain.label(tr("Battles"), "heading"), 1), self.battle_tools)
        order = column(heading, self.battles, self.score, margins=(10, 4, 10, 4), spacing=6)
        banner = QFrame()
        banner.setProperty("look", "banner")
        banner.setMinimumHeight(48)  # so that the map holds still as the button comes and goes
        row((self.prompt, 1), self.print_button, on=banner, margins=9, spacing=6)
        self.addWidget(holding(column((order, 1), (self.texts, 1), spacing=0)))
        self.addWidget(holding(column(banner, (self.map, 1), spacing=0)))
        self.addWidget(self.details)
        self.details.setMinimumWidth(320)
        self.setStretchFactor(1, 1)
        self.setSizes([260, 700, 320])

    def _refresh(self) -> None:
        campaign, current = self._document.value, self.current
        self.battles.blockSignals(True)
        self.battles.clear()
        for index, battle in enumerate(campaign.battles):
            self.battles.addItem(
                f"{index + 1}. {' '.join(battle.scenario.title.split())}\n{_state(campaign, index)}"
            )
            self.battles.item(index).setToolTip(plain.tooltip(str(battle.path)))
        self.battles.setCurrentRow(min(max(current, 0), self.battles.count() - 1))
        self.battles.blockSignals(False)
        self.score.setText("\n".join(_score(campaign, side) for side in Side))
        self.score.setVisible(bool(campaign.results))
        self.texts.refresh()
        self._show_battle()

    def _show_battle(self) -> None:
        campaign = self._document.value
        if self.rolling:
            scenario, _, die = campaign.progress()
            self.map.offer(
                scenario, campaign_roll.options(scenario, die) if die else (), die.target if die else None
            )
            self.prompt.setText(
                f"{die.name}. {campaign_roll.question(die)}" if die else _roll_advice(campaign)
            )
        else:
            self.map.offer(campaign.battles[self.current].scenario if campaign.battles else Scenario())
            self.prompt.setText(_advice(campaign))
        self.print_button.setVisible(self.ready)
        self.details.refresh()

    def _battle_sections(self) -> list[FormSection]:
        campaign, index = self._document.value, self.current
        if index < 0:
            advice = FormRow(TextLabel, tr("A battle's roll and result are entered here."))
            return [FormSection("advice", "", [advice])]
        title = FormRow(TextLabel, campaign.battles[index].scenario.title, look="title")
        where = FormRow(
            TextLabel, tr("Battle {number} of {total}", number=index + 1, total=len(campaign.battles))
        )
        dice = rows.roll_sections(campaign, self._random) if self.rolling else []
        result = rows.result_rows(campaign, index, self._go_on)
        return [
            FormSection("battle", "", [title, where]),
            *dice,
            FormSection(f"result-{index}", tr("Result"), result),
        ]

    def _go_on(self, campaign: Campaign, _: object) -> Campaign:
        self.go_to_next()
        return campaign

    def _choose(self, place: Hex) -> None:
        self._document.apply(tr("Choose hex"), choose_hex(self._document.value, place))


def _state(campaign: Campaign, index: int) -> str:
    if index >= len(campaign.results):
        return tr("Next to be fought") if index == len(campaign.results) else tr("To come")
    result = campaign.results[index]
    if result.winner is None:
        return tr("Drawn, {allies}–{axis}", allies=result.allies, axis=result.axis)
    won, lost = result.medals(result.winner), result.medals(result.winner.enemy)
    return tr("{side:Allies won|Axis won}, {won}–{lost}", side=result.winner, won=won, lost=lost)


def _score(campaign: Campaign, side: Side) -> str:
    values = {"side": side, "wins": campaign.wins(side), "medals": campaign.medals(side)}
    return tr("{side:Allies|Axis}: {wins:battle/battles} won, {medals:medal/medals}", **values)


def _advice(campaign: Campaign) -> str:
    if not campaign.battles:
        return tr("Add the scenarios of the campaign, and put them in the order of play.")
    if campaign.next_battle is None:
        return tr("The campaign is over: every battle has its result.")
    if campaign.results:
        return tr("The roll comes next, before battle {number}.", number=len(campaign.results) + 1)
    return tr("Print the booklet, fight the first battle, and enter its result.")


def _roll_advice(campaign: Campaign) -> str:
    if any(map(campaign.dice_left, Side)):
        return tr("Before the cards are dealt, each side rolls to weaken the other.")
    return tr("The set-up is ready. Fight the battle, then enter its result.")
