"""For the player aid: the base game's terrain effects and troops, as far as a scenario uses them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from deadfront.pieces.catalogue import BEHAVIOURS, EFFECTS, PIECES, TROOPS
from deadfront.pieces.effects import effects_of
from deadfront.pieces.values import ALL_FLAGS, ARMS, Effects, Troops
from deadfront.scenario.cells import Cell, cell_with
from deadfront.scenario.combat import is_japanese_infantry
from deadfront.scenario.model import Scenario
from deadfront.sheets.content.inventory import resolved_unit
from deadfront.sheets.content.wording import NO_BREAK, ListEntry
from deadfront.wording import counted, listed, sentence

_IMPERIAL_ARMY = (
    "It must ignore the first flag, and one more where its hex allows. At range 1 it may attack"
    " after moving 2, and rolls 1 more die while at full strength."
)


def terrain_effects(scenario: Scenario) -> list[ListEntry]:
    """An entry for each way of affecting play, named after the pieces that share it."""
    kinds: defaultdict[Effects, set[tuple[str, str]]] = defaultdict(set)
    for cell in scenario.cells.values():
        for tile in cell.tiles:
            effects, usual = tile.effects, effects_of(tile.kind)
            # A behaviour that only adds a note is told among the special rules, with its hexes.
            if effects._replace(english_note="") == usual._replace(english_note=""):
                kinds[usual].add((tile.kind.name, tile.piece))
            else:
                kinds[effects].add((BEHAVIOURS[str(tile.behaviour)].name, tile.piece))
        for piece in (marker.kind for marker in cell.markers if marker.kind.effects):
            kinds[effects_of(piece)].add((piece.name, piece.id))
    kinds.pop(Effects(), None)
    entries = []
    for effects, named in kinds.items():
        names, pieces = zip(*sorted(named, key=lambda kind: (len(kind[0]), len(kind[1]), kind)), strict=True)
        entries.append(
            ListEntry(_common_name(names), describe(effects), cell_with(pieces[0], PIECES[pieces[0]].layer))
        )
    surfaces = {scenario.board.surface(place, scenario.face) for place in scenario.board.hexes}
    entries += [
        ListEntry(surface.title(), describe(EFFECTS[surface]), surface)
        for surface in surfaces
        if surface in EFFECTS and EFFECTS[surface] not in kinds
    ]
    return sorted(entries, key=lambda entry: entry.name)


def _common_name(names: Iterable[str]) -> str:
    """Bends and forks go under the name of the straight piece, which comes first."""
    kept: list[str] = []
    for name in names:
        if not any(f"{name} ".startswith(f"{shorter} ") for shorter in kept):
            kept.append(name)
    return ", ".join(kept)


def describe(effects: Effects) -> str:
    return " ".join([*map(sentence, (*_movement(effects), *_battle(effects))), effects.note]).strip()


def _movement(effects: Effects) -> Iterator[str]:
    if effects.impassable:
        yield "impassable" if effects.impassable == ARMS else f"no {listed(effects.impassable, 'or')}"
    may_enter = [arm for arm in ARMS if arm not in effects.impassable]

    def who(arms: tuple[str, ...]) -> str:
        affected = [arm for arm in may_enter if arm in arms]
        return "units" if affected == list(ARMS) else listed(affected or [""])

    stops, idles = who(effects.must_stop), who(effects.no_battle_on_entry)
    if stops:
        yield f"{stops} must stop on entering" + (" and cannot battle that turn" if idles == stops else "")
    if idles and idles != stops:
        yield f"{idles} cannot battle on entering"


def _battle(effects: Effects) -> Iterator[str]:
    if any(effects.cover):
        yield f"dice against it: {_dice_lost(effects.cover)}"
    if any(effects.handicap):
        yield f"dice from it: {_dice_lost(effects.handicap)}"
    if effects.ignore_flags:
        flags = "all flags" if effects.ignore_flags == ALL_FLAGS else counted(effects.ignore_flags, "flag")
        yield f"may ignore {flags}"
    if effects.blocks_sight:
        yield "blocks sight"


def _dice_lost(by_arm: tuple[int, ...]) -> str:
    return ", ".join(f"{arm}{NO_BREAK}−{dice}" for arm, dice in zip(ARMS, by_arm, strict=True) if dice)


def troops(scenario: Scenario) -> list[ListEntry]:
    """The kinds of living unit, by the base rules. Roles that change them are under the house rules."""
    pictures: dict[str, Cell] = {}
    units = [unit for unit in scenario.all_units if not unit.undead]
    for unit in sorted(units, key=lambda unit: unit.role is not None):
        if unit.troops:
            pictures.setdefault(unit.troops.id, Cell(unit=resolved_unit(scenario, unit)))
    for cell in scenario.cells.values():
        for tile in cell.tiles:
            if tile.kind.troops:
                pictures.setdefault(tile.kind.troops, cell_with(tile.piece, tile.kind.layer))
    entries = [
        ListEntry(_troops_name(each), _values(each), pictures[key])
        for key, each in TROOPS.items()
        if key in pictures
    ]
    japanese = [resolved_unit(scenario, unit) for unit in units if is_japanese_infantry(scenario, unit)]
    return entries + [
        ListEntry("Japanese infantry", _IMPERIAL_ARMY, Cell(unit=unit)) for unit in japanese[:1]
    ]


def _troops_name(troops: Troops) -> str:
    return troops.id.replace("-", " ").replace("anti tank", "anti-tank").capitalize()


def _values(troops: Troops) -> str:
    hexes = counted(troops.move, "hex", "hexes")
    if not troops.dice:
        return f"Moves {hexes}. {troops.note}"
    if troops.move_and_battle == troops.move:
        move = f"Moves {hexes} and battles."
    elif troops.move_and_battle:
        move = f"Moves {troops.move_and_battle} and battles, or moves {troops.move}."
    else:
        move = f"Moves {hexes} or battles."
    return f"{move} Dice by range: {'-'.join(map(str, troops.dice))}. {troops.note}".strip()
