"""Starting a test game: who plays, or whether to go on with the one that was left."""

from PySide6.QtWidgets import QWidget

from deadfront.formats import files
from deadfront.formats.errors import FileError
from deadfront.gui.game import saved
from deadfront.gui.game.window import GameWindow, new_seed
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.replay import ReplayDialog
from deadfront.gui.widgets import dialogs
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.live.values import Action, GameRecord
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_played


def _seatings(scenario: Scenario) -> dict[str, tuple[Side, ...]]:
    if dead := as_played(scenario).scenario.dead_side:
        return {tr("Play Against the Dead"): (dead.enemy,)}
    bottom = scenario.top.enemy
    return {
        **{tr("Play the {side:Allies|Axis}", side=side): (side,) for side in (bottom, bottom.enemy)},
        tr("Two Players"): tuple(Side),
    }


def start_game(playtester: Playtester, scenario: Scenario | None, parent: QWidget) -> None:
    """With no scenario, there may still be a game to resume."""
    left, title = _game_in_progress(parent), scenario and scenario.title
    problem = why_unplayable(scenario) if scenario else tr("To start a new game, open a scenario.")
    seatings = _seatings(scenario) if scenario and not problem else {}
    if not (left or seatings):
        dialogs.inform(parent, tr("There is no game to play."), problem or "")
        return
    if left:
        question = tr("A game of {title} is in progress.", title=saved.scenario_of(left).title)
        detail = problem or tr("Resume it, or end it and start a new game of {title}.", title=title)
        answer = dialogs.ask(parent, question, detail, tr("Resume"), *seatings)
    elif len(seatings) == 1:
        [answer] = seatings
    else:
        detail = tr("Take a side against the automatic player, or play both at this screen.")
        answer = dialogs.ask(parent, tr("Test {title}", title=title), detail, *seatings)
    if left and answer == tr("Resume"):
        _open(playtester, left, Action("show"), parent)
    elif scenario and answer and (text := _text(scenario, parent)):
        _open(playtester, GameRecord(text, seatings[answer], new_seed()), Action("show"), parent)


def take_over(playtester: Playtester, scenario: Scenario, number: int, step: int, parent: QWidget) -> None:
    """From a step of the playtester's game with that number."""
    seatings, left = _seatings(scenario), _game_in_progress(parent)
    detail = tr("That ends your game of {title}.", title=saved.scenario_of(left).title) if left else ""
    [replay] = (each for each in parent.findChildren(ReplayDialog) if each.isVisible())
    answer = dialogs.ask(replay, tr("Take over from this step?"), detail, *seatings)
    if answer and (text := _text(scenario, replay)):
        replay.accept()
        _open(playtester, GameRecord(text, seatings[answer], 0, number), Action("watch", step), parent)


def _text(scenario: Scenario, parent: QWidget) -> str | None:
    try:
        return files.encode(scenario, "z44").decode()
    except FileError as error:
        dialogs.warn(parent, tr("This scenario cannot be played as it stands."), str(error))
        return None


def _windows(parent: QWidget) -> list[GameWindow]:
    return [window for window in parent.findChildren(GameWindow) if window.isVisible()]


def _game_in_progress(parent: QWidget) -> GameRecord | None:
    for window in _windows(parent):
        window.game.save()
    return saved.load()


def _open(playtester: Playtester, record: GameRecord, first: Action, parent: QWidget) -> None:
    for window in _windows(parent):
        window.close()
    GameWindow(playtester, record, first, parent).show()
