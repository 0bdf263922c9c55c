"""The story's randomness: a pure function of the seed and the number of draws so far."""

from collections.abc import Sequence
from hashlib import blake2b


def draw(seed: int, draws: int) -> int:
    return int.from_bytes(blake2b(f"{seed}/{draws}".encode(), digest_size=6).digest())


def weighted_row(weights: Sequence[int], seed: int, draws: int) -> int:
    left = draw(seed, draws) % sum(weights)
    row = 0
    while left >= weights[row]:
        left -= weights[row]
        row += 1
    return row


def dealt(seed: int, pack: str, size: int, before: int) -> int:
    """The next of a pack that is dealt right through, then shuffled again. It takes none of the story's draws."""
    lap, place = divmod(before, size)
    return sorted(range(size), key=lambda card: blake2b(f"{seed}/{pack}/{lap}/{card}".encode()).digest())[place]
