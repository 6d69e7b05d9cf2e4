"""What a hex is worth to a unit that would stand on it."""

from deadfront.engine.flags import step_back
from deadfront.engine.names import NONE, RANGE, Arm, Nature, Obstruction, TerrainKind
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import View
from deadfront.engine.tables import MAP
from deadfront.playtest.players.memory import BY_ARM, WHOLE_ARMY, Player
from deadfront.playtest.players.network import SUBJECT, begin_choice, describe, rate, set_topic

_LURE = 0.03  # for each hex nearer a goal
_MEAN_MINES = 1.5  # dice, of a minefield not yet revealed
_ICE = 0.7  # dice
_DIE = 0.1  # of a unit's worth


def focus_on(game: View, player: Player, unit: UnitState, topic: int, advancing: bool) -> None:
    """Begins a choice of hex, and works out what all the hexes that it will try have in common."""
    for place in range(MAP):
        player.exposed[place] = player.support[place] = player.in_the_way[place] = 0
        player.chances[place] = player.kills[place] = 0
    player.targets.count = heat = waiting = planned = 0
    distances, pace = game.distance[unit.hex], unit.pace + 1
    for index in player.foes.items[: player.foes.count]:
        foe = game.units[index]
        if foe.hex == NONE:
            continue
        if distances[foe.hex] <= unit.range + unit.battle_pace + 1 or game.cells[unit.hex].cave:
            append(player.targets, foe.id)
        if distances[foe.hex] <= pace + unit.range + unit.move_and_battle:
            _add_chances(game, player, unit, foe)
        if distances[foe.hex] <= pace + foe.range + foe.move_and_battle and foe.nature == Nature.LIVING:
            heat += _add_exposure(game, player, unit, foe)
    for index in player.friends.items[: player.friends.count]:
        friend = game.units[index]
        if friend.hex != NONE and friend.id != unit.id and distances[friend.hex] <= pace + 2:
            gaps = game.distance[friend.hex]
            for place in range(MAP):
                player.support[place] += (gaps[place] <= 1) + (gaps[place] <= 2)
    for index in game.ordered.items[: game.ordered.count if unit.side == game.side else 0]:
        friend = game.units[index]
        waiting, planned = waiting + friend.move_due, planned + player.notes[friend.id].counted
        if player.notes[friend.id].counted and friend.needs_sight and not friend.move_due:
            _mark_line(game, player, friend.hex, game.units[player.notes[friend.id].victim].hex)
    notes, orders = player.notes[unit.id], player.forces[WHOLE_ARMY].orders
    describe(player, SUBJECT, notes.kind, heat, waiting, planned)
    mode = (2 if unit.has_battled else advancing + 0) + 3 * game.terrain[unit.hex].water
    describe(player, SUBJECT + 1, orders, player.forces[BY_ARM + unit.arm].orders, int(2 * notes.prize), mode)
    set_topic(player, topic)
    begin_choice(player)


def _add_chances(game: View, player: Player, unit: UnitState, foe: UnitState) -> None:
    dice = game.reaches[unit.model].dice_at[foe.hex]
    for place in range(MAP):
        player.chances[place] = max(player.chances[place], dice[place])
    for place in range(MAP if foe.figures == 1 else 0):
        player.kills[place] = max(player.kills[place], dice[place])


def _add_exposure(game: View, player: Player, unit: UnitState, foe: UnitState) -> int:
    """A foe attacks once, so it adds only the dice beyond those that it has on others, which are returned."""
    dice, elsewhere = game.reaches[foe.model].dice[foe.hex], 0
    for index in player.friends.items[: player.friends.count]:
        friend = game.units[index]
        if friend.hex != NONE and friend.id != unit.id:
            elsewhere = max(elsewhere, dice[friend.hex] >> 3 & 7)
    elsewhere &= 7  # lets LLVM work in few bits
    for place in range(MAP):
        player.exposed[place] += max(dice[place] >> 3 & 7, elsewhere) - elsewhere
    return elsewhere


def _mark_line(game: View, player: Player, start: int, end: int) -> None:
    if start == NONE or end == NONE or game.distance[start][end] > RANGE:
        return
    here, there = game.terrain[start], game.terrain[end]
    line = game.lines[there.row - here.row + RANGE][there.col - here.col + 2 * RANGE]
    for index in range(line.length):
        place = game.hex_at[here.row + line.rows[index]][here.col + line.cols[index] + 1]
        if place != NONE and line.parts[index] == Obstruction.CROSSED:
            player.in_the_way[place] = 1


def hex_worth(game: View, player: Player, unit: UnitState, place: int) -> float:
    """For the unit in focus, with the attack that it has planned from there."""
    notes, there, weights = player.notes[unit.id], game.terrain[place], player.weights
    victim, attacks = player.notes[max(notes.victim, 0)], notes.victim != NONE
    steps, to_goal = player.to_enemy[unit.arm], player.to_goal[unit.arm]
    cover, prize, chances = shelter(game, unit, place), player.prizes[place], player.chances[place]
    hindered = there.water | (there.handicap[unit.arm] > 0) | game.cells[place].wire
    ways_back = (step_back(game, unit, place, 0) != NONE) + (step_back(game, unit, place, 1) != NONE)
    depth = there.row if game.armies[unit.side].on_top else game.terrain[game.hex_count - 1].row - there.row
    contested = there.sections & game.armies[1 - unit.side].last_play.zone != 0
    border = there.sections & (there.sections - 1) != 0
    incoming = attacks * (min(victim.incoming, 7) + 8 * victim.cornered)
    describe(player, 0, min(notes.volley, 5) + 5 * notes.close, attacks * victim.kind, incoming, steps[place])
    bites = min(player.bites[place] + 0, 7) + 8 * player.in_the_way[place]
    describe(player, 1, player.fire[place], player.threat[place], player.exposed[place], bites)
    describe(
        player,
        2,
        min(cover, 3) + 4 * (there.blocks_sight + 0) + 8 * hindered,
        ways_back + 3 * player.cuts_off[place] + 6 * (place != unit.hex),
        min(player.command[there.sections] + 0, 7) + 8 * border,
        min(player.support[place] + 0, 7) + 8 * contested,
    )
    describe(
        player,
        3,
        min(chances & 7, 3) + 4 * min(chances >> 3, 3),
        min(player.kills[place] >> 3, 3) + 4 * min((depth + 1) // 2, 3),
        to_goal[place],
        (prize > 0) + (prize > 0.15) + (prize > 0.4) + 4 * max(3 - (player.to_post[place] + 1) // 2, 0),
    )
    nearer = min(to_goal[unit.hex], player.lure_range) - min(to_goal[place], player.lure_range)
    dice = 0.4 * player.exposed[place] + (0.4 * player.threat[place] + player.bites[place]) / unit.figures
    dice = dice * (0.3 if cover else 0.4) + _hazard(game, unit, place)
    worth = notes.strike + weights.objective * (prize + _LURE * nearer)
    worth += player.drive * (steps[unit.hex] - steps[place]) - weights.caution * notes.prize * _DIE * dice
    return worth + rate(player)


def shelter(game: View, unit: UnitState, place: int) -> int:
    there, cell = game.terrain[place], game.cells[place]
    cover = max(there.cover[unit.side][Arm.INFANTRY], there.height_cover[Arm.INFANTRY])
    return cover + 2 * cell.sandbags + (cell.cave + cell.gas) * unit.japanese


def _hazard(game: View, unit: UnitState, place: int) -> float:
    """The dice that entering risks."""
    cell = game.cells[place]
    dice = _ICE if game.terrain[place].ground == TerrainKind.FROZEN_RIVER else 0.0
    if cell.mined and cell.mines_of != unit.side:
        dice += cell.known_mines if cell.known_mines else _MEAN_MINES
    return dice * (place != unit.hex)
