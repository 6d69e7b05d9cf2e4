"""Caches that keep a result for each language, as it may hold words."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from deadfront.i18n import text_language

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")


def cache_by_identity(function: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
    """Keeps the last few results, each for the very same first argument and equal others.

    A scenario has no hash, and is slow to compare.
    """
    recent: deque[tuple[S, object, T]] = deque(maxlen=4)

    @wraps(function)
    def cached(first: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        rest = (args, kwargs, text_language())
        for subject, others, result in recent.copy():  # another thread may add to it
            if subject is first and others == rest:
                return result
        result = function(first, *args, **kwargs)
        recent.append((first, rest, result))
        return result

    return cached


def cache_by_language(maxsize: int | None = 128) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `functools.lru_cache`."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def cached(code: str, /, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        return wraps(function)(lambda *args, **kwargs: cached(text_language(), *args, **kwargs))

    return decorate
