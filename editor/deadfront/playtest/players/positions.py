"""What a hex is worth to a unit that stands on it."""

from deadfront.playtest.engine.board import is_alive, touches_enemy, unit_beside
from deadfront.playtest.engine.chance import noise_below
from deadfront.playtest.engine.firepower import usual_hits
from deadfront.playtest.engine.flags import has_way_back
from deadfront.playtest.engine.names import NONE, Arm, Ground
from deadfront.playtest.engine.orders import front
from deadfront.playtest.engine.state import MOST_DICE, MOST_FIGURES, Game, Unit
from deadfront.playtest.engine.survey import FAR
from deadfront.playtest.players.outlook import worth_of

SANDBAGGED = 0.55  # the share of the danger that is left behind sandbags
_STAND_OFF = 4  # hexes, inside which closing in is no gain in itself for artillery
_FRONT_LINE = 4  # hexes from the enemy
_FIT = 3  # figures
_ORDERS_ENOUGH = 4.0
_MEAN_MINES = 1.5  # dice, of a minefield not yet revealed
_ICE = 0.7  # dice


def faces_in(faces: int) -> int:
    count = 0
    for side in range(6):
        count += (faces >> side) & 1
    return count


def whim(game: Game) -> float:
    weight = game.armies[game.side].style.whim
    return weight * noise_below(game, game.side, 1024) / 1024 if weight else 0.0


def take_in_hand(game: Game, unit: Unit) -> None:
    """Works out what `standing_worth` needs to know of a unit, once for all the hexes that it will try."""
    style = game.armies[game.side].style
    outlook, worth, sides = game.outlook, worth_of(game, unit), faces_in(usual_hits(unit))
    outlook.fear = style.caution * worth / max(unit.full, 2) * sides / 6
    outlook.fear /= 1 + style.heat * _list_dangers(game, unit)
    for dice in range(len(outlook.dread)):
        odds = game.kill_odds[sides][min(dice, MOST_DICE)][min(unit.figures, MOST_FIGURES)]
        outlook.dread[dice] = style.frailty * worth * odds
    outlook.urge = outlook.drive * min(unit.figures / unit.full, 1.0)


def _list_dangers(game: Game, unit: Unit) -> float:
    """A foe attacks once, so it endangers a unit only as far as that makes a better target than the others.

    Returns the dice that the foes nearby can bring on those others.
    """
    outlook, heat = game.outlook, 0
    outlook.danger_count = 0
    for index in range(outlook.foe_count):
        foe = game.units[outlook.foes[index]]
        reach = foe.range + foe.move_and_battle + unit.pace + 1
        if foe.hex == NONE or game.distance[unit.hex][foe.hex] > reach:
            continue
        elsewhere = _threat_to_others(game, foe, unit)
        heat += elsewhere
        outlook.dangers[outlook.danger_count] = foe.id
        outlook.discounts[outlook.danger_count] = int(game.armies[game.side].style.distraction * elsewhere)
        outlook.danger_count += 1
    return heat / 10


def _threat_to_others(game: Game, foe: Unit, unit: Unit) -> int:
    most = 0
    for index in range(game.outlook.friend_count):
        friend = game.units[game.outlook.friends[index]]
        if friend.id != unit.id and friend.hex != NONE:
            most = max(most, game.outlook.threats[foe.id][friend.hex])
    return most


def exposure(game: Game, unit: Unit, place: int) -> float:
    """The dice that it may expect there in the enemy's turn."""
    style, there = game.armies[game.side].style, game.terrain[place]
    outlook, tenths = game.outlook, 0
    for index in range(outlook.danger_count):
        tenths += max(outlook.threats[outlook.dangers[index]][place] - outlook.discounts[index], 0)
    if tenths == 0:
        return 0.0
    dice = 0.1 * tenths
    if game.cells[place].sandbags and there.cover[unit.side][Arm.INFANTRY] == 0:
        dice *= SANDBAGGED
    if not has_way_back(game, unit, place) and not (game.cells[place].sandbags or unit.japanese):
        dice *= 1 + style.room
    return dice


def standing_worth(game: Game, unit: Unit, place: int) -> float:
    """For the unit in hand."""
    outlook, style, there = game.outlook, game.armies[game.side].style, game.terrain[place]
    engaged = outlook.to_enemy[unit.arm][place] < _FRONT_LINE
    care = style.cover + style.engaged_cover * engaged
    worth = outlook.prizes[place] + _progress(game, unit, place) - _peril(game, unit, place)
    worth += care * (_shelter(game, unit, place) - there.handicap[unit.arm] - 2 * there.water)
    worth += (style.command + style.engaged_command * engaged) * _orders_for(game, place)
    return worth + style.cutting_off * _retreats_barred(game, unit, place)


def _progress(game: Game, unit: Unit, place: int) -> float:
    """Toward the enemy and the objectives; but away from the enemy, for a unit that is nearly a medal."""
    outlook, style = game.outlook, game.armies[game.side].style
    steps = max(outlook.to_enemy[unit.arm][place], _STAND_OFF if unit.arm == Arm.ARTILLERY else 1)
    worth = -outlook.urge * (steps + style.reserves * max(steps - _FRONT_LINE, 0))
    if outlook.to_goal[unit.arm][place] < FAR:
        worth -= style.lure * outlook.to_goal[unit.arm][place]
    if unit.figures < min(unit.full, _FIT):
        worth += style.withdrawal * min(outlook.to_enemy[unit.arm][place], _FRONT_LINE + 1)
    return worth


def _peril(game: Game, unit: Unit, place: int) -> float:
    """The figures that it may lose, and its end if every foe that can turns on it."""
    outlook, tenths = game.outlook, 0
    for index in range(outlook.danger_count):
        tenths += outlook.threats[outlook.dangers[index]][place]
    dice, part = min(tenths // 10, MOST_DICE), tenths % 10 / 10
    end = (1 - part) * outlook.dread[dice] + part * outlook.dread[dice + 1]
    return end + outlook.fear * (exposure(game, unit, place) + _hazard(game, unit, place))


def _orders_for(game: Game, place: int) -> float:
    """A unit is of little use where the hand cannot order it."""
    orders = 0.0
    for index in range(3):
        if game.terrain[place].sections & front(game, index):
            orders += game.outlook.orders[index]
    return min(orders, _ORDERS_ENOUGH)


def _retreats_barred(game: Game, unit: Unit, place: int) -> int:
    """The enemies that would fall back onto this hex."""
    count = 0
    for fork in range(2):
        other = unit_beside(game, place, game.armies[unit.side].back + fork)
        count += other != NONE and game.units[other].side != unit.side and is_alive(game.units[other])
    return count


def _shelter(game: Game, unit: Unit, place: int) -> int:
    there, cell = game.terrain[place], game.cells[place]
    cover = max(there.cover[unit.side][Arm.INFANTRY], there.height_cover[Arm.INFANTRY])
    return cover + cell.sandbags + (cell.cave + cell.gas) * unit.japanese


def _hazard(game: Game, unit: Unit, place: int) -> float:
    """The dice that entering risks, counted twice because they are certain to be rolled."""
    if place == unit.hex:
        return 0.0
    cell = game.cells[place]
    dice = _ICE if game.terrain[place].ground == Ground.FROZEN_RIVER else 0.0
    if cell.mined and cell.mines_of != unit.side:
        dice += cell.mine_strength if cell.mines_known else _MEAN_MINES
    return 2 * dice


def choose_refuge(game: Game, unit: Unit, steps: int) -> int:
    """The best of the retreats found that are long enough: out of reach, in cover, and for the weak far."""
    best, best_worth = NONE, 0.0
    for index in range(game.route_count):
        route = game.routes[index]
        if route.spent < steps:
            continue
        worth = _shelter(game, unit, route.hex) - 1.5 * touches_enemy(game, route.hex, unit.side)
        worth += 0.8 * has_way_back(game, unit, route.hex)
        worth += route.spent * (0.6 if 2 * unit.figures < unit.full else -0.2)
        worth += noise_below(game, unit.side, 64) / 1024
        worth -= game.terrain[route.hex].ground == Ground.FROZEN_RIVER
        if best == NONE or worth > best_worth:
            best, best_worth = index, worth
    return best
