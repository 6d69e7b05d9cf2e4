"""Playing a scenario with each of several values of the undead's numbers. Imports nothing slow."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from deadfront.i18n import N_, tr
from deadfront.pieces.dice import DieFace, faces
from deadfront.pieces.undead import HOUSE_UNDEAD, LIMITS, UndeadRules, keys_of
from deadfront.playtest.results import Progress, Trial, part_of
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.wording import listed

MAX_TRIALS = 100
_NO_FACES = "none"
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Variation(NamedTuple):
    kind: str  # a field of UndeadRules
    key: str
    values: tuple[Any, ...]

    @property
    def name(self) -> str:
        return f"{self.kind}.{self.key}"

    @classmethod
    def parse(cls, text: str) -> "Variation":
        """From "zombie.move=1,2,3" or "gas.hits_on=grenade,grenade+star". ValueError says what is allowed."""
        name, _, values = "".join(text.lower().split()).partition("=")
        kind, _, key = name.replace("-", "_").partition(".")
        if kind not in UndeadRules._fields:
            message = N_("“{kind}” is none of {kinds}. Write it as zombie.move=1,2,3.")
            raise ValueError(tr(message, kind=kind, kinds=listed(UndeadRules._fields, "or")))
        if key not in (keys := keys_of(kind)):
            raise ValueError(tr("{kind} has no “{key}”, only {keys}.", kind=kind, key=key, keys=listed(keys)))
        return cls(kind, key, tuple(dict.fromkeys(_value(kind, key, word) for word in values.split(","))))


def _value(kind: str, key: str, word: str) -> Any:
    usual, (least, most) = HOUSE_UNDEAD.value(kind, key), LIMITS.get(key, (0, 0))
    if isinstance(usual, bool):
        if word in _FLAGS:
            return _FLAGS[word]
        allowed = listed(("yes", "no"), "or")
    elif isinstance(usual, tuple):
        names = [] if word == _NO_FACES else word.split("+")
        if set(names) <= set(DieFace) and len(names) >= least:
            return faces(names)
        allowed = tr(
            "faces joined by +, from {faces}{empty:|, or none}", faces=listed(DieFace), empty=least == 0
        )
    else:
        if word in map(str, range(least, most + 1)):
            return int(word)
        allowed = tr("a number from {least} to {most}", least=least, most=most)
    raise ValueError(
        tr("{kind}.{key} takes {allowed}, not “{word}”.", kind=kind, key=key, allowed=allowed, word=word)
    )


def value_text(value: Any) -> str:
    """As `Variation.parse` reads it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "+".join(value) or _NO_FACES if isinstance(value, tuple) else str(value)


def trial_count(variations: Sequence[Variation]) -> int:
    return prod(len(each.values) for each in variations)


def experiment(
    scenario: Scenario,
    variations: Sequence[Variation],
    games: int,
    seed: int = 0,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Iterator[Trial]:
    """Every combination, each on the same dice. The settings are as played: see `edits.update_undead`."""
    from deadfront.playtest.playing import Playtest

    for done, values in enumerate(product(*(each.values for each in variations))):
        varied = scenario
        for each, value in zip(variations, values, strict=True):
            varied = edits.update_undead(varied, each.kind, **{each.key: value})
        report = part_of(progress, done / trial_count(variations), (done + 1) / trial_count(variations))
        settings = {each.name: varied.undead.value(each.kind, each.key) for each in variations}
        yield Trial(settings, varied, Playtest(varied).play(games, seed, jobs=jobs, progress=report))
