"""For the player aid: the base game's terrain effects and troops, as far as a scenario uses them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from deadfront.i18n import N_, pgettext, tr
from deadfront.pieces.catalogue import BEHAVIOURS, EFFECTS, PIECES, TROOPS
from deadfront.pieces.effects import effects_of
from deadfront.pieces.values import ALL_FLAGS, ARMS, Effects, Troops, arm_name
from deadfront.scenario.cells import Cell, cell_with
from deadfront.scenario.combat import is_japanese_infantry
from deadfront.scenario.model import Scenario
from deadfront.sheets.content.inventory import resolved_unit
from deadfront.sheets.content.wording import NO_BREAK, ListEntry
from deadfront.wording import listed, sentence

_IMPERIAL_ARMY = N_(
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
                kinds[usual].add((tile.kind.english_name, tile.piece))
            else:
                kinds[effects].add((BEHAVIOURS[str(tile.behaviour)].english_name, tile.piece))
        for piece in (marker.kind for marker in cell.markers if marker.kind.effects):
            kinds[effects_of(piece)].add((piece.english_name, piece.id))
    kinds.pop(Effects(), None)
    entries = []
    for effects, named in kinds.items():
        names, pieces = zip(*sorted(named, key=lambda kind: (len(kind[0]), len(kind[1]), kind)), strict=True)
        entries.append(
            ListEntry(_common_name(names), describe(effects), cell_with(pieces[0], PIECES[pieces[0]].layer))
        )
    surfaces = {scenario.board.surface(place, scenario.face) for place in scenario.board.hexes}
    entries += [
        ListEntry(surface.label.capitalize(), describe(EFFECTS[surface]), surface)
        for surface in surfaces
        if surface in EFFECTS and EFFECTS[surface] not in kinds
    ]
    return sorted(entries, key=lambda entry: normalize("NFD", entry.name))


def _common_name(names: Iterable[str]) -> str:
    """Bends and forks go under the English name of the straight piece, which comes first."""
    kept: list[str] = []
    for name in names:
        if not any(f"{name} ".startswith(f"{shorter} ") for shorter in kept):
            kept.append(name)
    return ", ".join(map(tr, kept))


def describe(effects: Effects) -> str:
    return " ".join([*map(sentence, (*_movement(effects), *_battle(effects))), effects.note]).strip()


def _movement(effects: Effects) -> Iterator[str]:
    if effects.impassable:
        barred = listed(map(arm_name, effects.impassable), "or")
        yield tr("Impassable") if effects.impassable == ARMS else tr("No {arms}.", arms=barred)
    stops, idles = (
        tuple(arm for arm in ARMS if arm in arms and arm not in effects.impassable)
        for arms in (effects.must_stop, effects.no_battle_on_entry)
    )

    def who(arms: tuple[str, ...]) -> str:
        return pgettext("of any arm", "units") if arms == ARMS else listed(map(arm_name, arms))

    if stops and stops == idles:
        yield tr("{who} must stop on entering and cannot battle that turn.", who=who(stops))
        return
    if stops:
        yield tr("{who} must stop on entering.", who=who(stops))
    if idles:
        yield tr("{who} cannot battle on entering.", who=who(idles))


def _battle(effects: Effects) -> Iterator[str]:
    if any(effects.cover):
        yield tr("Dice against it: {dice}.", dice=_dice_lost(effects.cover))
    if any(effects.handicap):
        yield tr("Dice from it: {dice}.", dice=_dice_lost(effects.handicap))
    if effects.ignore_flags == ALL_FLAGS:
        yield tr("May ignore all flags.")
    elif effects.ignore_flags:
        yield tr("May ignore {n:flag/flags}.", n=effects.ignore_flags)
    if effects.blocks_sight:
        yield tr("Blocks sight.")


def _dice_lost(by_arm: tuple[int, ...]) -> str:
    return ", ".join(
        f"{arm_name(arm)}{NO_BREAK}−{dice}" for arm, dice in zip(ARMS, by_arm, strict=True) if dice
    )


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
    used = (each for each in TROOPS.values() if each.id in pictures)
    entries = [ListEntry(each.name, _values(each), pictures[each.id]) for each in used]
    japanese = [resolved_unit(scenario, unit) for unit in units if is_japanese_infantry(scenario, unit)]
    return entries + [
        ListEntry(tr("Japanese infantry"), tr(_IMPERIAL_ARMY), Cell(unit=unit)) for unit in japanese[:1]
    ]


def _values(troops: Troops) -> str:
    if not troops.dice:
        return tr("Moves {move:hex/hexes}.", move=troops.move) + " " + troops.note
    if troops.move_and_battle == troops.move:
        move = tr("Moves {move:hex/hexes} and battles.", move=troops.move)
    elif troops.move_and_battle:
        move = tr(
            "Moves {short} and battles, or moves {move}.", short=troops.move_and_battle, move=troops.move
        )
    else:
        move = tr("Moves {move:hex/hexes} or battles.", move=troops.move)
    dice = tr("Dice by range: {dice}.", dice="-".join(map(str, troops.dice)))
    return f"{move} {dice} {troops.note}".strip()
