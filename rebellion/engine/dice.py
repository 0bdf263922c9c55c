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
