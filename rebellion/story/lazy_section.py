"""A section of a cached story, whose entries are unpickled as they are asked for."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

Entry = TypeVar("Entry")


class LazySection(Mapping[str, Any]):
    def __init__(self, section: Mapping[str, Any], pickled: Callable[[Any], bytes] = pickle.dumps) -> None:
        self._pickled = {key: pickled(value) for key, value in section.items()}
        self._opened: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        try:
            return self._opened[key]
        except KeyError:
            # The autosave's thread may be asking too, and both must get one object.
            return self._opened.setdefault(key, pickle.loads(self._pickled[key]))

    def __contains__(self, key: object) -> bool:
        return key in self._pickled

    def __iter__(self) -> Iterator[str]:
        return iter(self._pickled)

    def __len__(self) -> int:
        return len(self._pickled)

    def mentioning(self, word: bytes) -> list[Any]:
        return [self[key] for key, pickled in self._pickled.items() if word in pickled]


def may_hold(section: Mapping[str, Entry], kind: type) -> Iterable[Entry]:
    """In order, every entry with an object of exactly this class in it, and perhaps others. The rest stay pickled."""
    return section.mentioning(kind.__name__.encode()) if isinstance(section, LazySection) else section.values()
