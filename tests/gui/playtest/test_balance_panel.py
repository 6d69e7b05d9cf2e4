from collections import Counter
from functools import partial

import pytest
from PySide6.QtGui import qGray
from PySide6.QtWidgets import QLabel, QPushButton

from deadfront.gui.canvas.view import BoardView
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.heat_maps import LOSSES, ROAMING
from deadfront.gui.playtest.panel import BalancePanel
from deadfront.gui.playtest.tasks import MeterReading
from deadfront.pieces.values import Side
from deadfront.playtest.results import CAVEAT, Lock, Suggestion
from deadfront.scenario import edits
from support import at


@pytest.fixture
def view(qtbot, document):
    view = BoardView(document)
    qtbot.addWidget(view)
    view.resize(600, 420)
    return view


@pytest.fixture
def panel(qtbot, meter, document, view):
    panel = BalancePanel(meter)
    qtbot.addWidget(panel)
    panel.set_document(document)
    panel.show()
    return panel


@pytest.fixture
def read(connection):
    return lambda *results: connection.report(
        connection.asked(tasks.measure)[-1], "item", MeterReading(*results)
    )


def words(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def table(widget):
    return dict(zip(widget.names.text().split("\n"), widget.figures.text().split("\n"), strict=True))


@pytest.mark.parametrize(
    ("allies", "axis", "verdict"),
    [
        (12, 8, "Too early to say"),
        (520, 480, "An even battle"),
        (390, 610, "Leans to the Axis"),
        (750, 250, "Favours the Allies"),
        (1, 59, "A walkover for the Axis"),
    ],
)
def test_the_verdict_goes_no_further_than_the_games(panel, read, result, allies, axis, verdict):
    read(result(allies, axis))
    assert panel.verdict.text() == verdict
    assert CAVEAT in words(panel)


def test_the_undead_are_set_beside_the_battle_without_them(panel, read, result):
    kills = Counter({Side.ALLIES: 25, Side.AXIS: 5})
    own = Counter({Side.ALLIES: 3})
    read(result(4, 6, contacts=8, contact_rounds=24, undead_kills=kills, friendly_fire=own), result(7, 3))
    assert (panel.baseline_bar.result, panel.baseline_bar.isVisible()) == (result(7, 3), True)
    facts = table(panel.undead)
    assert (facts["Games with an attack"], facts["First attack"]) == ("80%", "round 3")
    assert (facts["Allied figures killed"], facts["   of those, by Allied dead"]) == ("2.5", "0.3")
    read(result(4, 6))
    assert "undead" not in words(panel)


def test_what_was_not_played_is_listed_as_typed(panel, read, result):
    read(result(4, 6, unmodelled=("<b>Ships</b>", "Trains")))
    assert "Not in these games" in words(panel)
    assert "• <b>Ships</b>\n• Trains" in words(panel)


def test_a_partial_estimate_looks_partial(panel, read, result):
    read(result(500, 500))
    whole = panel.bar.grab().toImage()
    read(result(500, 500, unmodelled=("Ships",)))
    assert panel.verdict.text() == "An even battle, as far as played"
    assert "Partial: 1 rule not played" in words(panel) and panel.bar.grab().toImage() != whole


def test_the_last_changes_effect_is_told_until_another_battle_is_shown(
    panel, meter, connection, document, read, result
):
    read(result(3000, 1000))
    connection.report(connection.requests[0], "done")
    assert "Last change" not in words(panel)
    document.apply("Cards", edits.update_army(document.value, Side.AXIS, cards=6))
    meter.sync()
    read(result(2000, 2000))
    assert result(2000, 2000).estimate.change_from(result(3000, 1000).estimate) in words(panel)
    meter.set_document(None)
    assert meter.before_edit is None


def test_the_chart_has_allied_leads_on_the_left(panel, read, result):
    read(result(3, 1, margins=Counter({6: 3, -1: 1})))
    columns = panel.chart.columns()
    assert columns[6].left() == 0 < columns[0].left() < columns[-1].left()
    picture = panel.chart.grab().toImage()
    tall, short, empty = (picture.pixel(columns[margin].center().toPoint()) for margin in (6, -1, 2))
    assert tall != short == empty
    assert panel.chart.accessibleDescription() == (
        "Allies ahead by 6 medals: 75% of games. Axis ahead by 1 medal: 25% of games."
    )


def test_a_failure_is_explained_and_can_be_tried_again(panel, connection):
    connection.report(connection.requests[0], "failed", "Out of memory")
    assert "Out of memory" in words(panel)
    panel.retry.click()
    assert (len(connection.asked(tasks.measure)), panel.retry.isVisible()) == (2, False)


def test_heat_maps_colour_the_board_until_they_no_longer_hold(panel, view, meter, document, read, result):
    def colours():
        picture = view.grab().toImage()
        return [picture.pixel(view.position_of(at(name)).toPoint()) for name in ("C5", "K5")]

    def changed():
        return [now != before for now, before in zip(colours(), bare, strict=True)]

    bare = colours()
    reading = result(5, 5, deaths=Counter({at("C5"): 4}), roaming=Counter({at("K5"): 30}))
    read(reading)
    panel.heat.buttons[LOSSES].click()
    assert (changed(), panel.heat.legend.text()) == (
        [True, False],
        "Largest disc: C5, with 0.40 units lost a game.",
    )
    panel.heat.buttons[ROAMING].click()
    assert changed() == [False, True]
    document.apply("Cards", edits.update_army(document.value, Side.AXIS, cards=2))
    meter.sync()
    assert changed() == [False, False]
    read(reading)
    assert changed() == [False, True]
    panel.set_document(None)
    assert changed() == [False, False]


def test_losses_show_by_lightness_and_size_and_so_with_any_colour_vision(panel, view, read, result):
    def lightness(name, aside):
        centre, beside = (view.position_of(at(each)) for each in (name, "D5" if name == "C5" else "L5"))
        return qGray(view.grab().toImage().pixel((centre + (beside - centre) * aside).toPoint()))

    spots = [("C5", 0), ("C5", 0.3), ("K5", 0), ("K5", 0.3)]
    bare = [lightness(*spot) for spot in spots]
    read(result(5, 5, deaths=Counter({at("C5"): 8, at("K5"): 1})))
    panel.heat.buttons[LOSSES].click()
    darker = [before - lightness(*spot) > 60 for spot, before in zip(spots, bare, strict=True)]
    assert darker == [True, True, True, False]


@pytest.fixture
def offered(panel, connection, read, result):
    read(result(8, 2))
    panel.suggestions.search.button.click()
    card = partial(edits.update_army, side=Side.AXIS, cards=6)
    suggestion = Suggestion("Give the Axis 6 cards", card, result(8, 2), result(10, 10))
    connection.report(connection.asked(tasks.suggest)[0], "item", [suggestion])
    return panel.suggestions.cards[0]


def test_a_suggestion_shows_its_effect_and_is_one_undo_step(qtbot, panel, offered, document, result):
    qtbot.waitUntil(offered.isVisible)
    before = result(8, 2).estimate
    change = result(10, 10).estimate.change_from(before)
    assert words(offered) == f"Give the Axis 6 cards\nAllies {before.allies:.0%} → 50% ({change})"
    offered.findChild(QPushButton).click()
    assert (document.value.axis.cards, document.undo_stack.count(), panel.suggestions.cards) == (6, 1, [])
    document.undo_stack.undo()
    assert document.value.axis.cards == 5


def test_a_suggestion_for_an_earlier_board_is_not_applied(offered, document):
    document.apply("Paint", edits.place_piece(document.value, at("A1"), "forest"))
    offered.findChild(QPushButton).click()
    assert document.value.axis.cards == 5


def test_a_lock_withdraws_the_suggestions_and_goes_with_the_next_search(panel, offered, connection):
    panel.suggestions.locks[Lock.CARDS].trigger()
    assert (panel.suggestions.cards, panel.suggestions.keep.text()) == ([], "Keep (1)")
    panel.suggestions.search.button.click()
    assert connection.asked(tasks.suggest)[-1].arguments[1] == [Lock.CARDS]


def test_a_search_shows_progress_and_can_be_stopped(panel, connection, read, result):
    read(result(8, 2))
    search = panel.suggestions.search
    search.button.click()
    (request,) = connection.asked(tasks.suggest)
    connection.report(request, "progress", 0.3)
    assert (search.button.text(), search.progress.value()) == ("Stop", 30)
    search.button.click()
    assert (connection.requests[-1].number, connection.requests[-1].task) == (request.number, None)
    search.button.click()
    connection.report(connection.requests[-1], "item", [])
    assert "No small change" in words(search)
