"""Says what a stored id is called today. Everything that a player has stored is read through this."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property

from rebellion.story.story import Story

Tables = Mapping[str, Mapping[str, str]]
_WORDS = "words."
_OWNER = re.compile(r"(heroes|places|triggers)\.(\w+)(\..*)")


def tables_of(story: Story) -> Tables:
    """Its `renamed`, as it is remembered beside what is stored. A variable's words are under `words.VARIABLE`."""
    return story.renamed.tables | {_WORDS + name: table for name, table in story.renamed.words.items()}


def renamings(tables: Tables) -> Iterator[str]:
    return (f"{name} {old} {new}" for name, table in tables.items() for old, new in table.items())


class FormerIds:
    def __init__(self, story: Story, remembered: Iterable[str] = ()) -> None:
        """`remembered` holds rows of earlier editions, since a renaming that is undone may leave no row behind."""
        self._story, self._remembered = story, remembered

    def find(self, section: str, stored: str) -> str | None:
        present = getattr(self._story, section)
        if stored in present:
            return stored
        if section == "scenes" and "." in stored and stored not in self._links[section]:
            return self._scene_in_place(stored)
        return self._nearest([section], stored, present)

    def today(self, section: str, stored: str) -> str:
        """One that is unknown stays as it is, in case the story is changed back."""
        return self.find(section, stored) or stored

    def counts(self, section: str, stored: Mapping[str, int]) -> dict[str, int]:
        merged: dict[str, int] = {}
        for old, count in stored.items():
            new = self.today(section, old)
            merged[new] = merged.get(new, 0) + count
        return merged

    def word(self, variable: str, stored: str) -> str:
        """`variable` is today's id."""
        if stored in (words := self._story.vars[variable].words):
            return stored
        return self._nearest([_WORDS + name for name in self.names("vars", variable)], stored, words) or stored

    def names(self, section: str, today: str) -> list[str]:
        """Every id under which it may have been stored, today's first."""
        return [today, *(old for old in self._links[section] if old != today and self.find(section, old) == today)]

    @cached_property
    def changes(self) -> list[tuple[str, str]]:
        """Each former id of any kind, with today's."""
        found = []
        for table, olds in list(self._links.items()):
            if table in self._story.renamed.tables:
                found += [(old, self.today(table, old)) for old in olds]
            elif table.startswith(_WORDS) and (variable := self.find("vars", table.removeprefix(_WORDS))):
                found += [(old, self.word(variable, old)) for old in olds]
        return [(old, new) for old, new in found if old != new]

    @cached_property
    def _links(self) -> dict[str, dict[str, list[str]]]:
        """By table, the ids that each has been changed to or from: the story's own row first."""
        own = [(name, *row) for name, table in tables_of(self._story).items() for row in table.items()]
        rows = [*own, *(row for each in sorted(self._remembered) if len(row := each.split(" ")) == 3)]
        links: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for table, one, other in (*rows, *((table, new, old) for table, old, new in rows)):
            links[table].setdefault(one, []).append(other)
        return links

    def _nearest(self, tables: list[str], stored: str, present: Container[str]) -> str | None:
        met, seen = [stored], {stored}
        for name in met:
            if name in present:
                return name
            onward = (each for table in tables for each in self._links[table].get(name, ()) if each not in seen)
            met += (fresh := list(onward))
            seen.update(fresh)
        return None

    def _scene_in_place(self, stored: str) -> str | None:
        """Its id is spelt from its owner's, and from the words and gaps of the choices that lead to it."""
        if (owned := _OWNER.fullmatch(stored)) and (owner := self.find(owned[1], owned[2])):
            root, steps = f"{owned[1]}.{owner}", owned[3]
        else:
            name, dot, steps = stored.partition(".")
            root, steps = self.today("scenes", name), dot + steps
        if root + steps in self._story.scenes:
            return root + steps
        news: dict[str, set[str]] = defaultdict(set)
        for old, new in self.changes:
            news[re.escape(old.lower())].add(re.escape(new.lower()))
        if not news:
            return None
        olds = re.compile(rf"(?<=[._])(?:{'|'.join(sorted(news, key=len, reverse=True))})(?![^\W_])")
        steps = olds.sub(lambda old: f"(?:{'|'.join([old[0], *news[old[0]]])})", re.escape(steps))
        return next(filter(re.compile(re.escape(root) + steps).fullmatch, self._story.scenes), None)
