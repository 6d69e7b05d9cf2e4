"""Judging placements of the undead by how they play. Imports nothing slow."""

from collections.abc import Iterator, Sequence

from deadfront.i18n import tr
from deadfront.playtest.results import Progress, Result
from deadfront.scenario.model import Scenario

SEARCH_SEED = 101  # figures that are reported never come from the games that picked a winner
EVEN = 0.05  # a lean no greater than this needs no mending
KILLS_THAT_MATTER = 2.0  # figures a game

_HEATS = ((300, 1.0), (1200, 0.3))  # the games that each will have played, and the share that take part
_NEARLY_LIVELY = 0.8 * KILLS_THAT_MATTER  # a medal more to play for makes up the rest
_IDLENESS = 0.15  # undead that kill nobody are as bad as leaning this much further
_TREACHERY = 0.04  # and undead that mostly kill their own side


def net_kills(result: Result) -> float:
    """The enemy figures that the undead kill in a game, less those of their own side."""
    return result.kills - 2 * result.per_game(result.friendly_fire.total())


def worth_playing(results: Sequence[Result]) -> list[bool]:
    """Undead that hurt their own side more than the enemy are ruled out, if others as lively do not."""
    biting = [net_kills(each) > 0 for each in results]
    if any(net_kills(each) > 0 and each.kills >= _NEARLY_LIVELY for each in results):
        return biting
    return [
        bites or each.kills >= KILLS_THAT_MATTER or not any(biting)
        for bites, each in zip(biting, results, strict=True)
    ]


def fault(result: Result) -> float:
    """Lower is better."""
    idleness = max(1 - result.kills / KILLS_THAT_MATTER, 0)
    return result.estimate.lean + _IDLENESS * idleness + _TREACHERY * (net_kills(result) < 0)


def rate(scenarios: Sequence[Scenario], progress: Progress) -> Iterator[list[Result]]:
    """A first result for each, and then finer ones for the best."""
    from deadfront.playtest.playing import Playtest

    playtests, results = [Playtest(each) for each in scenarios], [Result() for _ in scenarios]
    for games, share in _HEATS:
        ranked = sorted(range(len(results)), key=lambda index: fault(results[index]))
        for index in ranked[: max(round(share * len(ranked)), 2)]:
            played = results[index].games
            results[index] += playtests[index].play(games - played, start=played, progress=progress)
        yield list(results)


def outcome(scenario: Scenario, result: Result) -> list[str]:
    """Who wins and what the undead kill, with a word if they hardly matter or turn on their own."""
    own = result.per_game(result.friendly_fire.total())
    kills = tr(
        "The undead kill {kills:.1f} figures a game, {own:.1f} of them on their own side.",
        kills=result.kills,
        own=own,
    )
    lines = [result.summary, kills if own >= 0.05 else result.kills_sentence]
    if "gas" in scenario.in_use and (result.kills < KILLS_THAT_MATTER or net_kills(result) < 0):
        if net_kills(result) < 0 and own >= 0.5:
            return [*lines, tr("The gas does not bite here: its dead turn on the Japanese.")]
        return [*lines, tr("The gas does not bite here: few of its dead reach anybody.")]
    if result.kills < KILLS_THAT_MATTER:
        return [*lines, tr("They hardly matter here.")]
    return lines + [tr("They do their own side more harm than the enemy.")] * (net_kills(result) < 0)
