"""What a hex is worth to a unit that stands on it."""

from deadfront.engine.board import distance_to_living
from deadfront.engine.chance import count_sides, random_below
from deadfront.engine.flags import has_way_back
from deadfront.engine.medals import medals_for
from deadfront.engine.names import NONE, Arm, TerrainKind
from deadfront.engine.position import UnitState
from deadfront.engine.routes import route_to
from deadfront.engine.state import View
from deadfront.playtest.players.learned import for_hex, for_refuge
from deadfront.playtest.players.memory import FRONT_LINE, MAX_DICE, MAX_FIGURES, Player
from deadfront.playtest.players.outlook import survey_friends, worth_of
from deadfront.playtest.players.threats import map_dangers

SANDBAGGED = 0.55  # the share of the danger that is left behind sandbags
_STAND_OFF = 4  # hexes, inside which closing in is no gain in itself for artillery
_FIT = 3  # figures
_REFUGE = 0.03  # a die of cover at the end of a retreat
_MEAN_MINES = 1.5  # dice, of a minefield not yet revealed
_ICE = 0.7  # dice


def noise(player: Player) -> float:
    return player.weights.noise * random_below(player.generator, 1024) / 1024 if player.weights.noise else 0.0


def focus_on(game: View, player: Player, unit: UnitState) -> None:
    """Works out what `standing_worth` needs to know of a unit, once for all the hexes that it will try."""
    if not player.surveyed:
        survey_friends(game, player)
    weights, enemy = player.weights, game.armies[1 - unit.side]
    worth, sides = worth_of(game, player, unit), count_sides(unit.hit_by)
    heat = map_dangers(game, player, unit)
    player.die_cost = weights.caution * worth * sides / (6 * max(unit.full, 2) * (1 + weights.heat * heat))
    fatal = enemy.medals + medals_for(game, 1 - unit.side, unit) >= enemy.target
    dread = weights.frailty * worth * (1 + weights.peril * fatal)
    for dice in range(len(player.end_risk)):
        player.end_risk[dice] = (
            dread * player.kill_odds[sides][min(dice, MAX_DICE)][min(unit.figures, MAX_FIGURES)]
        )
    player.heat = min(int(heat / 2.5 + 0.7), 4)
    _weigh_distances(player, unit)


def _weigh_distances(player: Player, unit: UnitState) -> None:
    """Toward the enemy; but away, for a unit that is nearly a medal."""
    weights, by_steps = player.weights, player.by_steps
    drive = player.drive * min(unit.figures / unit.full, 1.0)
    fear = weights.withdrawal * (unit.figures < min(unit.full, _FIT))
    nearest = _STAND_OFF if unit.arm == Arm.ARTILLERY else 1
    for steps in range(len(by_steps)):
        by_steps[steps] = fear * steps - drive * (
            max(steps, nearest) + weights.reserves * (steps > FRONT_LINE)
        )
    player.unit_drive = drive * (1 + weights.reserves)


def exposure(game: View, player: Player, unit: UnitState, place: int, cornered: bool) -> float:
    """The dice that it may expect there in the enemy's turn."""
    dice = 0.1 * player.exposed[place] * (1 + player.weights.room * cornered)
    if game.cells[place].sandbags and game.terrain[place].cover[unit.side][Arm.INFANTRY] == 0:
        dice *= SANDBAGGED
    return dice


def standing_worth(game: View, player: Player, unit: UnitState, place: int) -> float:
    """For the unit in focus."""
    weights, there, cell = player.weights, game.terrain[place], game.cells[place]
    steps, shelter = player.to_enemy[unit.arm][place], _shelter(game, unit, place)
    near = min(steps, FRONT_LINE + 1)
    worth = player.by_steps[near] - player.unit_drive * (steps - near)
    worth += player.prizes[place] + player.pulls[place] - player.lure * player.to_goal[unit.arm][place]
    worth += weights.cover * (shelter - there.handicap[unit.arm]) - weights.wading * there.water
    worth -= player.die_cost * _hazard(game, unit, place)
    cornered = False
    if player.danger[place]:
        cornered = not (has_way_back(game, unit, place) or cell.sandbags or unit.japanese)
        worth -= _risk(game, player, unit, place, cornered)
    return worth + player.experience * for_hex(game, player, unit, place, shelter, cornered)


def _risk(game: View, player: Player, unit: UnitState, place: int, cornered: bool) -> float:
    """The figures that it may lose, and its end if every foe that can turns on it."""
    dice = min(0.1 * player.danger[place], MAX_DICE + 0.0)
    whole = int(dice)
    end = player.end_risk[whole] + (dice - whole) * (player.end_risk[whole + 1] - player.end_risk[whole])
    return end + player.die_cost * exposure(game, player, unit, place, cornered)


def _shelter(game: View, unit: UnitState, place: int) -> int:
    there, cell = game.terrain[place], game.cells[place]
    cover = max(there.cover[unit.side][Arm.INFANTRY], there.height_cover[Arm.INFANTRY])
    return cover + cell.sandbags + (cell.cave + cell.gas) * unit.japanese


def _hazard(game: View, unit: UnitState, place: int) -> float:
    """The dice that entering risks, counted twice because they are certain to be rolled."""
    cell = game.cells[place]
    dice = _ICE if game.terrain[place].ground == TerrainKind.FROZEN_RIVER else 0.0
    if cell.mined and cell.mines_of != unit.side:
        dice += cell.known_mines if cell.known_mines else _MEAN_MINES
    return 2 * dice * (place != unit.hex)


def refuge_worth(game: View, player: Player, unit: UnitState, place: int) -> float:
    """The end of a retreat should be out of reach, in cover, and for the weak far."""
    gap = min(distance_to_living(game, place, 1 - unit.side), FRONT_LINE + 1)
    shelter, open_back = _shelter(game, unit, place), has_way_back(game, unit, place)
    worth = (
        shelter
        - 1.5 * (gap == 1)
        + 0.8 * open_back
        - (game.terrain[place].ground == TerrainKind.FROZEN_RIVER)
    )
    worth += game.routes.found[route_to(game.routes, place)].spent * (
        0.6 if 2 * unit.figures < unit.full else -0.2
    )
    return _REFUGE * worth + player.weights.experience * for_refuge(
        game, player, unit, place, gap, shelter, open_back
    )


def choose_refuge(game: View, player: Player, unit: UnitState) -> int:
    best, best_worth = NONE, 0.0
    for index in range(game.options.count):
        worth = refuge_worth(game, player, unit, game.options.items[index]) + noise(player)
        worth += random_below(player.generator, 64) / 65536
        if best == NONE or worth > best_worth:
            best, best_worth = game.options.items[index], worth
    return best
