"""The playtester's place in the whole window."""

from deadfront.convert.converter import Conversion, convert
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.meter_button import MeterButton
from deadfront.gui.playtest.tasks import MeterReading
from deadfront.playtest.results import Balanced
from deadfront.scenario import edits


def test_the_gauge_is_in_view_and_leads_to_the_panel(launch, battle, result):
    window = launch(battle)
    window.resize(1366, 740)
    gauge, connection = window.findChild(MeterButton), window.tabs.meter.playtester.connection
    connection.report(connection.asked(tasks.measure)[0], "item", MeterReading(result(750, 250)))
    assert gauge.bar.result == result(750, 250)
    gauge.click()
    assert window.tabs.dock_area.docks["balance"].panel.verdict.text() == "Favours the Allies"
    window.tabs.show_page(None)
    assert window.tabs.meter.reading is None


def test_printing_is_handed_the_estimate(launch, battle, result, user):
    window, handed = launch(battle), []
    connection = window.tabs.meter.playtester.connection
    connection.report(connection.asked(tasks.measure)[0], "item", MeterReading(result(7, 3)))

    def tick_estimate(dialog):
        dialog.form.estimate.setChecked(True)
        handed.append(dialog.form.options().estimate.summary)
        dialog.reject()

    user.steps = [tick_estimate]
    window.commands["print"].trigger()
    assert handed == [result(7, 3).summary]


def test_add_zombies_can_find_the_most_even_placement(launch, battle, user, result):
    window = launch(battle)
    connection = window.tabs.meter.playtester.connection

    def balance(dialog):
        if dialog.conversion:
            dialog.balance.button.click()
            (request,) = connection.asked(tasks.balance)
            even = edits.update_text(convert(*request.arguments[:2]).scenario, "en", title="Even")
            connection.report(
                request, "item", Balanced(Conversion(even, [result(5, 5).summary]), result(5, 5))
            )
            user.read.append(dialog.report.text())
            dialog.add.click()

    user.steps = [balance]
    window.commands["add-zombies"].trigger()
    assert (user.read, window.tabs.document().value.title) == ([result(5, 5).summary], "Even")
