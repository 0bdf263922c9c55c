"""The worklist of a fixed-point iteration. Its order decides how large the intermediate sets grow."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from rebellion.check.proof.clusters import Link


class Worklist:
    """The most urgent first, and among equals in sweeps through the order given."""

    def __init__(self, order: Iterable[Link], urgency: Callable[[Link], int]) -> None:
        self._places = {link: (urgency(link), place) for place, link in enumerate(order)}
        self._heap: list[tuple[int, int, int, Link]] = []
        self._waiting: set[Link] = set()
        self._reached: dict[int, tuple[int, int]] = {}
        """By urgency, the sweep and the place in it."""

    def __bool__(self) -> bool:
        return bool(self._heap)

    def add(self, links: Iterable[Link]) -> None:
        for link in links:
            if link not in self._waiting:
                self._waiting.add(link)
                urgency, place = self._places[link]
                sweep, reached = self._reached.get(urgency, (0, 0))
                heappush(self._heap, (urgency, sweep + (place < reached), place, link))

    def take(self) -> Link:
        urgency, sweep, place, link = heappop(self._heap)
        self._waiting.remove(link)
        self._reached[urgency] = sweep, place + (link.source != link.target)
        return link
