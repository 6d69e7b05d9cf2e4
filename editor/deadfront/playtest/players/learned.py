"""What self-play has taught: corrections to the worth of a choice, looked up by its circumstances.

Each table is indexed by a few small numbers, as the digits of one. `tools/train_players.py` fills them.
"""

from deadfront.engine.deck import kind_of
from deadfront.engine.names import NONE, CardKind
from deadfront.engine.orders import front_index
from deadfront.engine.position import Play, UnitState
from deadfront.engine.state import View
from deadfront.engine.tables import Terrain
from deadfront.playtest.players.memory import NEAR, Player, Table


def look_up(player: Player, table: int, index: int) -> float:
    return player.tables[table][index]


def _class_of(unit: UnitState) -> int:
    """Its arm and its figures, from 0 to 11."""
    return 4 * unit.arm + min(unit.figures, 4) - 1


def _bucket(value: float, step: float, last: int) -> int:
    """0 is for nothing or less."""
    return min(max(int(value * (1 / step) + 0.99), 0), last)


def _is_border(there: Terrain) -> bool:
    """Whether it lies in two sections."""
    return there.sections & (there.sections - 1) != 0


def for_hex(game: View, player: Player, unit: UnitState, place: int, shelter: int, cornered: bool) -> float:
    """For the unit in focus."""
    there, arm, kind = game.terrain[place], unit.arm, _class_of(unit)
    steps = min(max(player.to_enemy[arm][place], 1), 8) - 1
    near, cover = 5 * arm + min(steps, 4), min(shelter, 3)
    friends = min(max(player.support[place] - (game.distance[unit.hex][place] <= NEAR), 0), 4)
    depth = min(abs(there.row - player.home_row), 7)
    ground = there.blocks_sight + 2 * (there.handicap[arm] > 0) + 4 * game.cells[place].sandbags
    orders, border = player.command[there.sections], _is_border(there)
    worth = look_up(player, Table.STEPS, 8 * kind + steps)
    worth += look_up(player, Table.COVER, 8 * near + 2 * cover + (there.elevation > 0))
    worth += look_up(player, Table.COMMAND, 10 * near + 2 * orders + border)
    worth += look_up(player, Table.SUPPORT, 5 * near + friends)
    worth += look_up(player, Table.DEPTH, 8 * (3 * player.stance + arm) + depth)
    worth += look_up(player, Table.GROUND, 8 * near + ground)
    if player.to_goal[arm][place] or player.prizes[place]:
        pull, prize = min(-player.to_goal[arm][place], 9), _bucket(player.prizes[place], 0.1, 5)
        worth += look_up(player, Table.GOAL, 60 * (arm == 0) + 6 * pull + prize)
    if player.danger[place]:
        danger, exposed = min(player.danger[place] // 12, 7), min((player.exposed[place] + 4) // 5, 7)
        blocking = 3 * min(player.cuts_off[place], 2) + min(player.boxes_in[place], 2)
        worth += look_up(player, Table.DANGER, 8 * kind + danger)
        worth += look_up(player, Table.EXPOSURE, 8 * kind + exposed)
        worth += look_up(player, Table.HEAT, 32 * player.heat + 8 * min(exposed, 3) + danger)
        worth += look_up(player, Table.CORNER, 8 * (2 * (3 * arm + min(cover, 2)) + cornered) + danger)
        worth += look_up(player, Table.BLOCKING, 9 * near + blocking)
        worth += look_up(player, Table.ENDGAME, 12 * player.stage + 3 * (kind % 4) + min(danger // 2, 2))
        weak = min(max(player.to_weak[place], 1), 4) - 1
        worth += look_up(player, Table.PREY, 12 * kind + 4 * min(orders, 2) + weak)
    return worth


def for_attack(
    game: View, player: Player, unit: UnitState, start: int, target: UnitState, dice: int
) -> float:
    notes, kind, volley = player.notes[target.id], _class_of(target), min(dice, 4) - 1
    gap, left = min(game.distance[start][target.hex], 3) - 1, kind % 4
    incoming, aim = min((notes.incoming + 1) // 2, 3), min(notes.aim_tenths // 8, 3)
    footing = 3 if notes.cornered else min(notes.footing, 2)
    worth = look_up(player, Table.VICTIM, 4 * kind + volley + 48 * (gap == 0))
    worth += look_up(player, Table.VOLLEY, 12 * (3 * unit.arm + gap) + 3 * volley + (start != unit.hex))
    worth += look_up(player, Table.TEAMWORK, 12 * (4 * (gap == 0) + incoming) + kind)
    worth += look_up(player, Table.FOOTING, 16 * (4 * (gap == 0) + footing) + 4 * aim + volley)
    worth += look_up(player, Table.FINISH, 12 * player.stage + 3 * left + min(volley, 2))
    friends, orders = min(player.support[target.hex], 4), player.command[game.terrain[target.hex].sections]
    return worth + look_up(player, Table.FOLLOW_UP, 20 * friends + 5 * left + orders)


def for_order(game: View, player: Player, unit: UnitState) -> float:
    notes, steps = player.notes[unit.id], min(max(player.to_enemy[unit.arm][unit.hex], 1), 6) - 1
    errand = 2 * (notes.victim != NONE) + (notes.goal != unit.hex)
    threatened = min(notes.danger // 15, 3)
    worth = look_up(player, Table.ERRAND, 4 * (6 * unit.arm + steps) + errand)
    worth += look_up(player, Table.URGENCY, 8 * _class_of(unit) + 2 * threatened + (notes.victim != NONE))
    return worth + look_up(player, Table.GAIN, 40 * unit.arm + 10 * errand + _bucket(notes.gain, 0.06, 9))


def for_play(game: View, player: Player, play: Play, gain: float) -> float:
    kind, size = play.kind, _bucket(gain, 0.3, 5)
    answers = play.zone == game.armies[1 - game.side].last_play.zone and game.round > 1
    card = kind_of(game, play.card)
    worth = look_up(player, Table.CARD_GAIN, 6 * kind + size)
    short, busy = min(player.stage // 3, player.stage % 3), min(player.engaged_in_all, 5)
    worth += look_up(player, Table.CARD_STAGE, 6 * card + 2 * short + (game.hand.size > 4))
    worth += look_up(player, Table.TEMPO, 24 * busy + 12 * answers + _bucket(gain, 0.15, 11))
    if card <= CardKind.ASSAULT:
        front = front_index(game, play.card)
        manned, engaged = min(player.manned[front], 5), min(player.engaged[front], 3)
        others, centre = min(max(int(player.orders[front] - card / 2 - 0.5), 0), 4), front == 1
        worth += look_up(player, Table.SECTION, 24 * card + 4 * manned + engaged)
        worth += look_up(player, Table.SECTION_HAND, 30 * card + 6 * others + 2 * min(engaged, 2) + centre)
    return worth


def for_refuge(
    game: View, player: Player, unit: UnitState, place: int, gap: int, shelter: int, open_back: bool
) -> float:
    worth = look_up(player, Table.REFUGE_GAP, 10 * _class_of(unit) + 2 * (gap - 1) + open_back)
    there, near = game.terrain[place], 3 * unit.arm + min(gap, 3) - 1
    ground = 4 * min(shelter, 3) + 2 * there.blocks_sight + _is_border(there)
    return worth + look_up(player, Table.REFUGE_COVER, 16 * near + ground)
