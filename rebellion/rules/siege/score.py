"""A siege's score, which is also its clock: it falls by a point a second."""

FIRST_CAPTURE = 25
TOWN_LOST = 15


def at_start(own: int, enemy: int, total: int) -> int:
    """From the numbers of towns."""
    return 120 + 15 * total + 20 * enemy - 10 * own


def most(total: int) -> int:
    return at_start(0, total, total) + FIRST_CAPTURE * total
