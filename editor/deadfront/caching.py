"""A cache for functions of a scenario, which has no hash and is slow to compare."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")


def cache_by_identity(function: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
    """Keeps the last few results, each for the very same first argument and equal others."""
    recent: deque[tuple[S, object, T]] = deque(maxlen=4)

    @wraps(function)
    def cached(first: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for subject, others, result in recent.copy():  # another thread may add to it
            if subject is first and others == (args, kwargs):
                return result
        result = function(first, *args, **kwargs)
        recent.append((first, (args, kwargs), result))
        return result

    return cached
