"""Which nation the base box's German or US figures stand for. No field of a scenario says so reliably."""

import re

from deadfront.pieces.catalogue import NATIONS
from deadfront.pieces.values import Side

STAND_INS = {Side.ALLIES: "US", Side.AXIS: "DE"}

_CODES = {
    word.upper(): each.id for each in NATIONS.values() for word in (each.english_name, each.english_adjective)
}
_NEVER_MEANT = {Side.ALLIES: ("RU", "DE", "JP"), Side.AXIS: ("US", "GB")}
_HEADING = re.compile(r"(alli|axis)\w{0,4} player\s*[\[(]([^])]{1,40})[])]", re.IGNORECASE)
_NAMED_PLAYER = re.compile(r"^(\w+) player", re.IGNORECASE | re.MULTILINE)
_SHOWN_AS_STAND_INS = {Side.ALLIES: ("GB", "CA", "FR", "PL"), Side.AXIS: ("IT", "FI", "RO")}
_ALLIES_IN_PROSE = {"US": r"\b(American|U\.?S\b)", "GB": r"\bBritish", "CA": r"\bCanadian"}


def nation_code(stated: str) -> str:
    """A file typed by hand may have "Germany" or "German" for DE."""
    return _CODES.get(stated, stated)


def stand_in_nation(side: Side, country: str | None, briefing: str, history: str) -> str:
    country = country and nation_code(country)
    # The official editor leaves US in by default, so there the texts know better.
    if country and country not in ("US", *_NEVER_MEANT[side]):
        return country
    named = {name.strip() for who, name in _HEADING.findall(briefing) if side.startswith(who.lower())}
    for nation in NATIONS.values():
        if named & {nation.english_name, nation.english_adjective} and nation.id not in _NEVER_MEANT[side]:
            return nation.id
    adjectives = [word.title() for word in _NAMED_PLAYER.findall(briefing)]
    players = {nation.id for nation in NATIONS.values() if nation.english_adjective in adjectives}
    for code in _SHOWN_AS_STAND_INS[side]:
        if code in players and STAND_INS[side] not in players:
            return code
    if side is Side.ALLIES and country is None:
        prose = f"{briefing} {history}"
        return max(_ALLIES_IN_PROSE, key=lambda code: len(re.findall(_ALLIES_IN_PROSE[code], prose)))
    return STAND_INS[side]
