"""The player's view: where the enemy can strike, how far off it is, and what is worth holding."""

from deadfront.playtest.engine.board import is_alive, is_hostile, nearest_living
from deadfront.playtest.engine.deck import kind_of
from deadfront.playtest.engine.firepower import is_barred
from deadfront.playtest.engine.flags import flags_ignored, is_cornered
from deadfront.playtest.engine.medals import hexes_held, holder_of
from deadfront.playtest.engine.names import NONE, Arm, Card, Nature
from deadfront.playtest.engine.orders import front, front_named
from deadfront.playtest.engine.sight import is_shut
from deadfront.playtest.engine.state import MAP, Game, Objective, Unit
from deadfront.playtest.engine.survey import FAR

VICTORY = 10.0  # more than any turn of attacks
_SNIPER_PRIZE = 0.5  # a living unit that is no medal
_UNDEAD_THREAT = 5  # tenths of a die for each of theirs: they hit a third as often, but need no card
_UNSEEN = 0.7  # a threat that must first find a line of sight
_LAST_STAND = 0.5  # on a hex that would otherwise lose the game
_DASH = 2  # hexes, from which any infantry can step onto it
_LEAST_DRIVE = 0.1


def look(game: Game) -> None:
    outlook, style = game.outlook, game.armies[game.side].style
    outlook.foe_count = outlook.friend_count = 0
    for place in range(game.hex_count):
        outlook.prizes[place] = 0.0
    for place in range(MAP):
        for arm in range(Arm.ARTILLERY + 1):
            outlook.to_enemy[arm][place] = outlook.to_goal[arm][place] = FAR
    _weigh_objectives(game)
    own = enemy = 0
    for index in range(game.unit_count):
        unit = game.units[index]
        if unit.hex != NONE and is_hostile(unit, game.side):
            _weigh_foe(game, unit)
        if is_alive(unit) and unit.side == game.side:
            own += unit.figures
            outlook.friends[outlook.friend_count] = index
            outlook.friend_count += 1
        elif is_alive(unit):
            enemy += unit.figures
    lead = (own - enemy) / max(own + enemy, 1)
    outlook.drive = (
        style.drive * max(1 + style.boldness * lead, _LEAST_DRIVE) * (1 + style.impatience * game.quiet)
    )
    count_orders(game)


def count_orders(game: Game) -> None:
    army, orders = game.armies[game.side], game.outlook.orders
    for index in range(3):
        orders[index] = 0.0
        for slot in range(army.held):
            card = army.hand[slot]
            if kind_of(card) <= Card.ASSAULT and front_named(game, card, game.side) == front(game, index):
                orders[index] += 1 + kind_of(card) / 2  # from Recon to Assault


def worth_of(game: Game, unit: Unit) -> float:
    """What its loss would mean to either player."""
    style, winner = game.armies[game.side].style, game.armies[1 - unit.side]
    if unit.nature != Nature.LIVING:
        return style.undead_prize
    if unit.medals == 0:
        return _SNIPER_PRIZE
    return unit.medals + (style.finish if winner.medals + unit.medals >= winner.target else 0.0)


def _weigh_foe(game: Game, foe: Unit) -> None:
    outlook = game.outlook
    outlook.foes[outlook.foe_count] = foe.id
    outlook.foe_count += 1
    foe.prize = worth_of(game, foe)
    if foe.threat_from != foe.hex:
        _map_threat(game, foe)
    if foe.nature == Nature.LIVING:
        heavy = game.armies[game.side].style.heavy_prize * (foe.arm != Arm.INFANTRY)
        foe.prize += heavy + outlook.prizes[foe.hex]
        foe.cornered = is_cornered(game, foe) != 0
        here = game.terrain[foe.hex]
        footing = here.cover[foe.side][Arm.INFANTRY] + here.elevation + 2 * (outlook.prizes[foe.hex] > 0)
        foe.footing = 0 if foe.cornered or flags_ignored(game, foe) else footing
        _approach(game, foe.hex, True)


def _approach(game: Game, goal: int, enemy: bool) -> None:
    for arm in range(Arm.ARTILLERY + 1):
        steps = game.outlook.to_enemy[arm] if enemy else game.outlook.to_goal[arm]
        walk = game.walk[arm][goal]
        for place in range(MAP):
            steps[place] = min(steps[place], walk[place])


def _map_threat(game: Game, foe: Unit) -> None:
    """The dice that it could bring on each hex next turn, in tenths. It holds until the unit moves."""
    foe.threat_from = foe.hex
    threat, distances = game.outlook.threats[foe.id], game.distance[foe.hex]
    reach = foe.range + foe.move_and_battle
    for place in range(MAP):
        threat[place] = 0
    for place in range(game.hex_count):
        if 0 < distances[place] <= reach:
            threat[place] = _threat_on(game, foe, place)


def _threat_on(game: Game, foe: Unit, place: int) -> int:
    here, there = game.terrain[foe.hex], game.terrain[place]
    distance, cover = game.distance[foe.hex][place], there.cover[1 - foe.side][foe.arm]
    if here.elevation < there.elevation:
        cover = max(cover, there.height_cover[foe.arm])
    if foe.nature != Nature.LIVING:
        return max(foe.dice[1] - cover, 0) * _UNDEAD_THREAT
    if is_barred(game, foe, foe.hex, place) and game.walk[foe.arm][foe.hex][place] > distance:
        return 0
    seen = not foe.needs_sight or not is_shut(game.screens[foe.hex][place])
    standing = 0
    if seen and distance <= foe.range and not here.water:
        standing = 10 * (foe.dice[distance] - cover - here.handicap[foe.arm])
    nearest = max(min(game.walk[foe.arm][foe.hex][place] - foe.move_and_battle, distance), 1)
    if nearest > foe.range or foe.move_and_battle == 0:
        return max(standing, 0)
    closing = 10 * (foe.dice[nearest] - cover) * game.armies[game.side].style.closing
    return max(standing, int(closing if seen or nearest == 1 else closing * _UNSEEN), 0)


def _weigh_objectives(game: Game) -> None:
    for index in range(game.objective_count):
        objective = game.objectives[index]
        taken = objective.rival != NONE and game.objectives[objective.rival].held
        if not (objective.permanent and (objective.held or taken)):
            _weigh_objective(game, objective)
    if game.armies[game.side].has_exits:
        for place in range(game.hex_count):
            if game.terrain[place].exit[game.side]:
                _approach(game, place, False)


def _objective_worth(game: Game, objective: Objective) -> float:
    """A medal that can be lost again matters little until the end is near."""
    army, style = game.armies[objective.side], game.armies[game.side].style
    medals = max(army.target - army.medals, 1) if objective.sudden_death else objective.worth
    progress = min((army.medals + (0 if objective.held else medals)) / max(army.target, 1), 1.0)
    kept = style.permanence if objective.permanent or objective.last_to_occupy else 0.0
    return medals * (1 + kept + style.lateness * progress * progress)


def _wins_at_once(game: Game, objective: Objective) -> bool:
    army = game.armies[objective.side]
    return not objective.held and (objective.sudden_death or army.medals + objective.worth >= army.target)


def _is_a_hex_from_winning(game: Game, objective: Objective) -> bool:
    return (
        _wins_at_once(game, objective) and hexes_held(game, objective, objective.side) + 1 == objective.needed
    )


def _weigh_objective(game: Game, objective: Objective) -> None:
    """Each hex that is still needed is worth its share. So is one that keeps the enemy from the medal."""
    style, worth = game.armies[game.side].style, _objective_worth(game, objective)
    own, held = objective.side == game.side, hexes_held(game, objective, game.side)
    needed = objective.needed
    if objective.majority:
        needed = max(needed, hexes_held(game, objective, 1 - game.side) + 1)
    if (
        worth == 0
        or objective.needed > objective.size
        or (own and objective.last_to_occupy and objective.held)
    ):
        return
    share = worth * style.objective / needed if own else worth * style.denial / objective.size
    decisive = own and held + 1 == needed and style.objective > 0 and _wins_at_once(game, objective)
    fatal = not own and style.denial > 0 and _is_a_hex_from_winning(game, objective)
    for index in range(objective.size):
        place = objective.hexes[index]
        holder = holder_of(game, place)
        if not own or held < needed or holder == game.side:
            game.outlook.prizes[place] += VICTORY if decisive and holder == NONE else share
        if fatal and holder != objective.side and nearest_living(game, place, objective.side, _DASH) != NONE:
            game.outlook.prizes[place] += _LAST_STAND
        if holder != game.side and (held < needed if own else objective.held and holder != NONE):
            _approach(game, place, False)
