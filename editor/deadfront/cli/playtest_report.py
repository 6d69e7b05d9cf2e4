"""What `playtest` prints: a report, a table or JSON."""

from pathlib import Path
from typing import Any, NamedTuple

from deadfront.cli.batch import say
from deadfront.i18n import N_, number, tr
from deadfront.pieces.values import Side
from deadfront.playtest.experiments import value_text
from deadfront.playtest.results import Result, Share, Suggestion, Trial
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import with_colon
from deadfront.wording import listed

_WINNERS = {"allies": Side.ALLIES, "axis": Side.AXIS, "undead": UNDEAD, "draw": None}
_HEADINGS = {Side.ALLIES: N_("Allies won"), Side.AXIS: N_("Axis won"), UNDEAD: N_("The dead won")}


class PlaytestReport(NamedTuple):
    path: Path
    scenario: Scenario
    result: Result
    seconds: float
    baseline: Result | None  # without the undead
    suggestions: list[Suggestion] | None
    trials: list[Trial]

    @property
    def has_undead(self) -> bool:
        return bool(self.baseline or self.result.dead_side)


def print_reports(reports: list[PlaytestReport], as_table: bool) -> None:
    if as_table:
        _print_table(reports)
    else:
        _print_one(reports[0])
    for report in reports:
        _print_remarks(report, f"{report.path.name}: " * as_table)


def _print_rows(rows: list[list[str]]) -> None:
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]))]
    for row in rows:
        say("  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip())
    say("")


def _figures(results: list[Result]) -> list[list[str]]:
    """Headings, and a row for each result. A winner that none of them can have is left out."""
    shown: list[str] = [side for side in Side if any(each.dead_side is not side for each in results)]
    shown += [UNDEAD] * any(each.dead_side or each.wins[UNDEAD] for each in results)
    whose = {tr("living") if each.dead_side else Side.ALLIES.label for each in results}
    estimate = tr("Estimate, {whose}", whose=listed(sorted(whose), "or"))
    rows = [[estimate, *(tr(_HEADINGS[winner]) for winner in shown), tr("Draws"), tr("Medals"), tr("Rounds")]]
    for result in results:
        shares = [
            "" if winner and winner == result.dead_side else number(result.share(winner).value, ".1%")
            for winner in (*shown, None)
        ]
        medals = " : ".join(number(result.per_game(result.medals[side]), ".1f") for side in Side)
        rows.append(
            [str(result.shown_estimate), *shares, medals, number(result.per_game(result.rounds), ".1f")]
        )
    return rows


def _print_one(report: PlaytestReport) -> None:
    result = report.result
    played = tr("{games:game/games} in {seconds:.2f} s", games=result.games, seconds=report.seconds)
    say(with_colon(report.scenario.title, played) + "\n")
    columns = _figures([each for each in (result, report.baseline) if each])
    heading = [["", tr("With the undead"), tr("Without")]] if report.baseline else []
    _print_rows([*heading, *map(list, zip(*columns, strict=True))])
    if report.baseline:
        change = result.estimate.change_from(report.baseline.estimate)
        say(tr("The undead move the Allies' estimate by {change}.", change=change) + "\n")
    say(tr("How the games ended:"))
    ends = result.endings.most_common()
    _print_rows([[number(result.per_game(count), "6.1%"), end.sentence] for end, count in ends])
    if report.has_undead:
        _print_undead(result)
        say("")


def _print_undead(result: Result) -> None:
    if result.first_contact is None:
        say(tr("The undead never attack."))
        return
    mean = result.per_game
    contact = {"share": mean(result.contacts), "round": result.first_contact}
    say(tr("The undead attack in {share:.0%} of games, from round {round:.1f}.", **contact))
    for side in (side for side in Side if side is not result.dead_side):
        kills = tr(
            "They kill {killed:.1f} {side.adjective} figures a game, {own:.1f} of them in friendly fire.",
            side=side,
            killed=mean(result.undead_kills[side]),
            own=mean(result.friendly_fire[side]),
        )
        say(kills)
    gained, lost = mean(result.undead_raised), mean(result.undead_destroyed)
    say(tr("They gain {gained:.1f} figures and lose {lost:.1f}.", gained=gained, lost=lost))


def _print_table(reports: list[PlaytestReport]) -> None:
    headings, *figures = _figures([report.result for report in reports])
    rows = [[tr("File"), *headings, tr("Estimate without undead"), tr("Undead kills")]]
    for report, row in zip(reports, figures, strict=True):
        without = str(report.baseline.estimate) if report.baseline else ""
        rows.append([report.path.name, *row, without, number(report.result.kills, ".1f") * report.has_undead])
    _print_rows(rows if any(report.has_undead for report in reports) else [row[:-2] for row in rows])


def _print_trials(trials: list[Trial]) -> None:
    headings, *figures = _figures([trial.result for trial in trials])
    rows = [[*trials[0].settings, *headings, tr("Undead kills")]]
    for trial, row in zip(trials, figures, strict=True):
        rows.append([*map(value_text, trial.settings.values()), *row, number(trial.result.kills, ".1f")])
    _print_rows(rows)


def _print_remarks(report: PlaytestReport, prefix: str) -> None:
    if report.trials:
        say(prefix + tr("With other numbers:"))
        _print_trials(report.trials)
        if len(report.trials) > 1 and all(each.result == report.trials[0].result for each in report.trials):
            say(prefix + tr("These numbers play no part in this scenario."), "yellow")
    for rule in report.result.from_text:
        say(prefix + tr("from the text: {rule}", rule=rule))
    for remark in report.result.unmodelled:
        say(prefix + tr("unmodelled: {remark}", remark=remark), "yellow")
    for each in report.suggestions or ():
        say(prefix + tr("try: {change}. {effect}", change=each.text, effect=each.effect.replace("→", "->")))
    if report.suggestions == []:
        say(prefix + tr("No small change to suggest."))


def _outcome(result: Result) -> dict[str, Any]:
    wins = {name: result.wins[winner] for name, winner in _WINNERS.items()}
    return {
        "games": result.games,
        "wins": wins,
        "estimate": result.estimate._asdict(),
        "shares": {name: Share.of(count, result.games)._asdict() for name, count in wins.items()},
        "endings": [
            {"winner": end.winner or "draw", "text": end.sentence, "games": count}
            for end, count in sorted(result.endings.items(), key=lambda each: (-each[1], each[0].sentence))
        ],
        "medals": {side: result.per_game(result.medals[side]) for side in Side},
        "rounds": result.per_game(result.rounds),
    }


def _undead(result: Result) -> dict[str, Any]:
    return {
        "contact_share": result.per_game(result.contacts),
        "first_contact_round": result.first_contact,
        "kills": {side: result.per_game(result.undead_kills[side]) for side in Side},
        "friendly_fire": result.per_game(result.friendly_fire.total()),
        "friendly_fire_by_side": {side: result.per_game(result.friendly_fire[side]) for side in Side},
        "raised": result.per_game(result.undead_raised),
        "destroyed": result.per_game(result.undead_destroyed),
    }


def report_json(report: PlaytestReport) -> dict[str, Any]:
    def described(result: Result) -> dict[str, Any]:
        undead = {"undead": _undead(result)} if report.has_undead else {}
        remarks = {"from_text": list(result.from_text), "unmodelled": list(result.unmodelled)}
        return {"path": str(report.path), **_outcome(result), **undead, **remarks}

    entry = {**described(report.result), "seconds": report.seconds}
    if report.baseline:
        entry["without_undead"] = _outcome(report.baseline)
    if report.suggestions is not None:
        entry["suggestions"] = [{"text": each.text, **_outcome(each.after)} for each in report.suggestions]
    if report.trials:
        entry["variants"] = [{"settings": each.settings, **described(each.result)} for each in report.trials]
    return entry
