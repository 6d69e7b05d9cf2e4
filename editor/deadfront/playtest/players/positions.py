"""What a hex is worth to a unit that stands on it."""

from deadfront.engine.board import is_alive, touches_enemy, unit_beside
from deadfront.engine.chance import count_sides, random_below
from deadfront.engine.distances import FAR
from deadfront.engine.flags import has_way_back
from deadfront.engine.names import NONE, Arm, TerrainKind
from deadfront.engine.orders import front
from deadfront.engine.position import UnitState, append
from deadfront.engine.routes import route_to
from deadfront.engine.state import View
from deadfront.engine.tables import MAP
from deadfront.playtest.players.memory import MAX_DICE, MAX_FIGURES, Player
from deadfront.playtest.players.outlook import MAX_THREAT, worth_of

SANDBAGGED = 0.55  # the share of the danger that is left behind sandbags
_STAND_OFF = 4  # hexes, inside which closing in is no gain in itself for artillery
_FRONT_LINE = 4  # hexes from the enemy
_FIT = 3  # figures
_ORDERS_ENOUGH = 4.0
_MEAN_MINES = 1.5  # dice, of a minefield not yet revealed
_ICE = 0.7  # dice


def noise(player: Player) -> float:
    return player.weights.noise * random_below(player.generator, 1024) / 1024 if player.weights.noise else 0.0


def focus_on(game: View, player: Player, unit: UnitState) -> None:
    """Works out what `standing_worth` needs to know of a unit, once for all the hexes that it will try."""
    weights = player.weights
    worth, sides = worth_of(game, player, unit), count_sides(unit.hit_by)
    player.die_cost = weights.caution * worth / max(unit.full, 2) * sides / 6
    player.die_cost /= 1 + weights.heat * _map_dangers(game, player, unit)
    for dice in range(len(player.end_risk)):
        odds = player.kill_odds[sides][min(dice, MAX_DICE)][min(unit.figures, MAX_FIGURES)]
        player.end_risk[dice] = weights.frailty * worth * odds
    player.unit_drive = player.drive * min(unit.figures / unit.full, 1.0)


def _map_dangers(game: View, player: Player, unit: UnitState) -> float:
    """A foe attacks once, so it endangers a unit only as far as that makes a better target than the others.

    Returns the dice that the foes nearby can bring on those others.
    """
    heat, others, danger, exposed = 0, player.other_hexes, player.danger, player.exposed
    others.count = 0
    for index in range(player.friends.count):
        friend = game.units[player.friends.items[index]]
        if friend.id != unit.id and friend.hex != NONE:
            append(others, friend.hex)
    for place in range(MAP):
        danger[place] = exposed[place] = 0
    for index in range(player.foes.count):
        foe = game.units[player.foes.items[index]]
        reach = foe.range + foe.move_and_battle + unit.pace + 1
        if foe.hex == NONE or game.distance[unit.hex][foe.hex] > reach:
            continue
        threat, elsewhere = player.threats[foe.id].tenths, 0
        for other in range(others.count):
            elsewhere = max(elsewhere, threat[others.items[other]])
        heat += elsewhere
        discount = min(max(int(player.weights.distraction * elsewhere), 0), MAX_THREAT)
        for place in range(MAP):
            danger[place] += threat[place]
            exposed[place] += max(threat[place] - discount, 0)
    return heat / 10


def exposure(game: View, player: Player, unit: UnitState, place: int) -> float:
    """The dice that it may expect there in the enemy's turn."""
    weights, there = player.weights, game.terrain[place]
    tenths = player.exposed[place]
    if tenths == 0:
        return 0.0
    dice = 0.1 * tenths
    if game.cells[place].sandbags and there.cover[unit.side][Arm.INFANTRY] == 0:
        dice *= SANDBAGGED
    if not has_way_back(game, unit, place) and not (game.cells[place].sandbags or unit.japanese):
        dice *= 1 + weights.room
    return dice


def standing_worth(game: View, player: Player, unit: UnitState, place: int) -> float:
    """For the unit in focus."""
    weights, there = player.weights, game.terrain[place]
    engaged = player.to_enemy[unit.arm][place] < _FRONT_LINE
    care = weights.cover + weights.engaged_cover * engaged
    worth = player.prizes[place] + _progress(game, player, unit, place) - _risk(game, player, unit, place)
    worth += care * (_shelter(game, unit, place) - there.handicap[unit.arm] - 2 * there.water)
    worth += (weights.command + weights.engaged_command * engaged) * _orders_for(game, player, place)
    return worth + weights.cutting_off * _retreats_barred(game, unit, place)


def _progress(game: View, player: Player, unit: UnitState, place: int) -> float:
    """Toward the enemy and the objectives; but away from the enemy, for a unit that is nearly a medal."""
    weights = player.weights
    steps = max(player.to_enemy[unit.arm][place], _STAND_OFF if unit.arm == Arm.ARTILLERY else 1)
    worth = -player.unit_drive * (steps + weights.reserves * max(steps - _FRONT_LINE, 0))
    if player.to_goal[unit.arm][place] < FAR:
        worth -= weights.lure * player.to_goal[unit.arm][place]
    if game.ending_count:
        worth += player.pulls[place]
    if unit.figures < min(unit.full, _FIT):
        worth += weights.withdrawal * min(player.to_enemy[unit.arm][place], _FRONT_LINE + 1)
    return worth


def _risk(game: View, player: Player, unit: UnitState, place: int) -> float:
    """The figures that it may lose, and its end if every foe that can turns on it."""
    tenths = player.danger[place]
    dice, part = min(tenths // 10, MAX_DICE), tenths % 10 / 10
    end = (1 - part) * player.end_risk[dice] + part * player.end_risk[dice + 1]
    return end + player.die_cost * (exposure(game, player, unit, place) + _hazard(game, unit, place))


def _orders_for(game: View, player: Player, place: int) -> float:
    """A unit is of little use where the hand cannot order it."""
    orders = 0.0
    for index in range(3):
        if game.terrain[place].sections & front(game, index):
            orders += player.orders[index]
    return min(orders, _ORDERS_ENOUGH)


def _retreats_barred(game: View, unit: UnitState, place: int) -> int:
    """The enemies that would fall back onto this hex."""
    count = 0
    for fork in range(2):
        other = unit_beside(game, place, game.armies[unit.side].back + fork)
        count += other != NONE and game.units[other].side != unit.side and is_alive(game.units[other])
    return count


def _shelter(game: View, unit: UnitState, place: int) -> int:
    there, cell = game.terrain[place], game.cells[place]
    cover = max(there.cover[unit.side][Arm.INFANTRY], there.height_cover[Arm.INFANTRY])
    return cover + cell.sandbags + (cell.cave + cell.gas) * unit.japanese


def _hazard(game: View, unit: UnitState, place: int) -> float:
    """The dice that entering risks, counted twice because they are certain to be rolled."""
    if place == unit.hex:
        return 0.0
    cell = game.cells[place]
    dice = _ICE if game.terrain[place].ground == TerrainKind.FROZEN_RIVER else 0.0
    if cell.mined and cell.mines_of != unit.side:
        dice += cell.known_mines if cell.known_mines else _MEAN_MINES
    return 2 * dice


def choose_refuge(game: View, player: Player, unit: UnitState) -> int:
    """The best retreat: out of reach, in cover, and for the weak far."""
    best, best_worth = NONE, 0.0
    for index in range(game.options.count):
        route = game.routes.found[route_to(game.routes, game.options.items[index])]
        worth = _shelter(game, unit, route.hex) - 1.5 * touches_enemy(game, route.hex, unit.side)
        worth += 0.8 * has_way_back(game, unit, route.hex)
        worth += route.spent * (0.6 if 2 * unit.figures < unit.full else -0.2)
        worth += random_below(player.generator, 64) / 1024
        worth -= game.terrain[route.hex].ground == TerrainKind.FROZEN_RIVER
        if best == NONE or worth > best_worth:
            best, best_worth = route.hex, worth
    return best
