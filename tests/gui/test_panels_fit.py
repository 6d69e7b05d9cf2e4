"""The panels and their dialogs fit a screen of 1366 by 768 in every language, with nothing cut short."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QComboBox, QLabel, QWidget

from deadfront.board.layout import OVERLORD
from deadfront.formats.files import save
from deadfront.gui.forms.click_editors import SectionHeader
from deadfront.gui.look import language, theme
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.printing.dialog import PrintDialog
from deadfront.gui.zombies.dialog import AddZombiesDialog
from deadfront.gui.zombies.folder_dialog import ConvertFolderDialog
from deadfront.i18n import LANGUAGES
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import BattleResult, add_dice
from deadfront.scenario.campaign_roll import Die
from deadfront.scenario.model import CardRule, Text
from deadfront.scenario.solo import against_the_dead
from support import ROOT, at, build, everything

ROOM = QSize(1366, 700)  # less the title bar and the task bar
RULES = "The hills are impassable. The Allies may not play the Air Power card. The full moon gives 2 dice."


@pytest.fixture(params=LANGUAGES)
def window(request, qapp, launch):
    palette, font = qapp.palette(), qapp.font()
    language.set_choice(request.param)
    theme.apply(qapp, "light")
    window = launch()
    window.resize(ROOM)
    yield window
    language.set_choice("en")
    qapp.setStyleSheet("")
    qapp.setPalette(palette)
    qapp.setFont(font)


def needed_width(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        words = widget.text().replace("\n", " ").replace("/", " ").replace("\\", " ").split(" ")
        return max(map(widget.fontMetrics().horizontalAdvance, words))
    if isinstance(widget, QLabel | QAbstractButton) and widget.text():
        return widget.sizeHint().width()
    if isinstance(widget, QComboBox):
        return widget.fontMetrics().horizontalAdvance(widget.currentText() or widget.placeholderText()) + 32
    if isinstance(widget, QAbstractScrollArea) and hasattr(widget, "widget"):
        return widget.widget().minimumSizeHint().width() + widget.width() - widget.viewport().width()
    return 0


@pytest.fixture
def cut_short(qtbot, settle):
    """Call it for the texts in a widget that have less room than they need."""

    def cut_short(top):
        settle()
        qtbot.wait(120)
        least = top.window().minimumSizeHint()
        shown = (each for each in (top, *top.findChildren(QWidget)) if each.isVisible())
        cut = [each for each in shown if needed_width(each) > each.width()]
        found = [getattr(each, "text", each.accessibleName)() for each in cut]
        return found if least.boundedTo(ROOM) == least else [*found, least]

    return cut_short


def with_every_row():
    scenario = everything()
    return replace(
        scenario,
        end=date(1944, 1, 1),
        card_rules=(CardRule("air-power", Side.AXIS, "barrage"),),
        texts={"en": Text("Title", rules=RULES)},
    )


def unfold(form):
    for editor in list(form.editors.values()):
        if isinstance(editor, SectionHeader) and editor.row.binding.value:
            editor.control.click()


@pytest.mark.parametrize(
    "scenario", [with_every_row(), against_the_dead(build(OVERLORD), Side.ALLIES)], ids=["full", "blank"]
)
def test_the_panels(window, scenario, cut_short, tmp_path):
    save(scenario, tmp_path / "all.z44")
    window.opener.open([tmp_path / "all.z44"])
    docks, cut = window.tabs.dock_area.docks, []
    for name, hexes in (
        *(("inspector", hexes) for hexes in ("", "A1", "G5", "D1", "A1 C1 D1 G5 H3 H5")),
        *((name, "") for name in ("battle", "briefing", "undead")),
    ):
        window.tabs.document().select(at(each, OVERLORD) for each in hexes.split())
        docks[name].reveal()
        docks[name].panel.refresh()
        unfold(docks[name].panel)
        cut += cut_short(docks[name].panel)
        assert docks[name].width() <= 312
    assert cut + cut_short(docks["problems"].panel) == []


def test_the_tool_bar_keeps_its_meter_on_a_smaller_screen(qtbot, window):
    window.opener.open([ROOT / "scenarios" / "matins.z44"])
    bar = window.tabs.dock_area.tools
    river, meter = map(bar.widgetForAction, (window.commands["tool-river"], bar.actions()[-1]))
    for width, named in ((1200, False), (ROOM.width(), True)):
        window.resize(width, ROOM.height())
        qtbot.wait(120)
        assert (meter.isVisible(), river.width() > 2 * river.iconSize().width()) == (True, named)


def test_the_start_page(window, cut_short):
    assert cut_short(window.tabs.start_page) == []


def test_the_campaign_window(window, cut_short):
    campaign = window.opener.campaigns.open(ROOT / "scenarios" / "operation-lantern.c44")
    campaign.resize(ROOM)
    document, cut = campaign.document, cut_short(campaign)
    document.apply("Win", replace(document.value, results=(BattleResult(Side.AXIS, 2, 5),)))
    campaign.view.go_to_next()
    document.apply("Roll", add_dice(document.value, [Die(Side.AXIS, DieFace.GRENADE)]))
    cut += cut_short(campaign)
    document.undo_stack.setIndex(0)
    assert cut == []


@pytest.mark.parametrize("day", [date(1944, 6, 6), date(1941, 6, 22)])
def test_the_dialogs(window, cut_short, day, tmp_path):
    scenario = build(G7="german-infantry", D7="japanese-infantry", G2="us-infantry", start=day)
    save(scenario, tmp_path / "battle.z44")
    folder, cut = ConvertFolderDialog(tmp_path, window), []
    folder.convert_button.click()
    for dialog in (
        folder,
        AddZombiesDialog(scenario, Playtester(window), window),
        PrintDialog([scenario], window),
    ):
        dialog.show()
        cut += cut_short(dialog)
        dialog.reject()
    assert cut == []
