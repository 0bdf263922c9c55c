"""Guesses what a misspelt name was meant to be."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice

from rebellion.loader import limits
from rebellion.loader.quoting import shorten

_MOST_LISTED = 20
_MOST_SEARCHED = 5_000
_MOST_COMPARED = 200


@lru_cache(maxsize=2 * _MOST_SEARCHED)
def _squashed(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


@lru_cache(maxsize=8)
def _of_like_length(names: tuple[str, ...], length: int) -> Mapping[str, str]:
    """By their squashed forms. A broken story asks about the same thousands again and again."""
    return {_squashed(name): name for name in names if abs(len(name) - length) <= 4}


def nearest(name: str, known: Iterable[str]) -> str | None:
    import difflib  # Only a story with errors pays for this import.

    if len(name) > limits.ID_LENGTH:
        return None
    wanted, alike = _squashed(name), _of_like_length(tuple(islice(known, _MOST_SEARCHED)), len(name))
    if wanted in alike:
        return alike[wanted]
    pool = _likeliest(wanted, alike) if len(alike) > _MOST_COMPARED else list(alike)
    swapped = [other for other in pool if other[:1] == wanted[:1] and sorted(other) == sorted(wanted)]
    for other in swapped or difflib.get_close_matches(wanted, pool, cutoff=0.72):
        # Short words are often this alike by chance, as `title` and `battle` are.
        if swapped or _one_slip(other, wanted) or difflib.SequenceMatcher(a=other, b=wanted).ratio() > 0.8:
            return alike[other]
    return None


def _likeliest(wanted: str, names: Iterable[str]) -> list[str]:
    """difflib is slow on thousands of names, so it gets those that share the most pairs of letters."""
    head, tail = wanted[:2], wanted[-3:]
    pool = [other for other in names if other[:2] == head or other[-3:] == tail]
    shared = Counter(dict.fromkeys(pool, 0))
    for pair in {wanted[i : i + 2] for i in range(min(len(wanted), 24))}:
        holders = [other for other in pool if pair in other]
        # A pair that all have, as numbered names do, tells none apart.
        if len(holders) < len(pool):
            shared.update(holders)
    return [other for other, _ in shared.most_common(_MOST_COMPARED // 10)]


def _one_slip(one: str, other: str) -> bool:
    """A letter changed or added, or the end left off."""
    short, long = sorted((one, other), key=len)
    if len(short) == len(long):
        return sum(map(str.__ne__, short, long)) == 1
    return long.startswith(short) or any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def listed(names: Iterable[str], joint: str = "or") -> str:
    quoted = [f"`{shorten(name)}`" for name in names]
    if len(quoted) > _MOST_LISTED:
        return ", ".join(quoted[:_MOST_LISTED]) + ", ..."
    return f"{', '.join(quoted[:-1])} {joint} {quoted[-1]}" if len(quoted) > 1 else "".join(quoted)
