"""The playtester's place in the whole window."""

from deadfront.convert.converter import Conversion, convert
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.gauge import Gauge
from deadfront.gui.playtest.tasks import Reading
from deadfront.scenario import edits


def test_the_gauge_is_in_view_and_leads_to_the_panel(launch, battle, result):
    window = launch(battle)
    window.resize(1366, 740)
    gauge, link = window.findChild(Gauge), window.desk.meter.playtester.link
    link.report(link.asked(tasks.measure)[0], "item", Reading(result(700, 300)))
    assert gauge.bar.result == result(700, 300)
    gauge.click()
    assert window.desk.workbench.docks["balance"].panel.verdict.text() == "Favours the Allies"
    window.desk.show_page(None)
    assert window.desk.meter.reading is None


def test_printing_is_handed_the_estimate(launch, battle, result, user):
    window, handed = launch(battle), []
    link = window.desk.meter.playtester.link
    link.report(link.asked(tasks.measure)[0], "item", Reading(result(7, 3)))

    def tick_estimate(dialog):
        dialog.choices.estimate.setChecked(True)
        handed.append(dialog.choices.options().estimate.summary)
        dialog.reject()

    user.steps = [tick_estimate]
    window.table["print"].trigger()
    assert handed == [result(7, 3).summary]


def test_add_zombies_can_find_the_most_even_placement(launch, battle, user):
    window = launch(battle)
    link = window.desk.meter.playtester.link

    def balance(dialog):
        if dialog.conversion:
            dialog.balance.button.click()
            (order,) = link.asked(tasks.balance)
            even = edits.update_text(convert(*order.arguments).scenario, "en", title="Even")
            link.report(order, "item", Conversion(even, ["Allies win 50%."]))
            user.read.append(dialog.report.text())
            dialog.add.click()

    user.steps = [balance]
    window.table["add-zombies"].trigger()
    assert (user.read, window.desk.document().settled.title) == (["Allies win 50%."], "Even")
