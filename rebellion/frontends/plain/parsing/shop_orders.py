"""Reads a typed order for a shop. A name may hold commas, numbers or the word “sell”, so every reading is weighed."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rebellion.engine import IllegalAction
from rebellion.frontends.plain.parsing.name_matching import Fit, candidates
from rebellion.story.answers.letters import folded, tidy
from rebellion.story.answers.multiples import with_multiples
from rebellion.story.answers.numbers import leading_number

LONGEST_ORDER = 500
"""In characters."""

_COMMAS, _QUOTES = ",;，；、", '"“”'
_TOKEN = re.compile(rf"[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]|[{_COMMAS}]|(?:\d,(?=\d{{3}}\b)|[^\s{_COMMAS}])+")
_JOINS = {*_COMMAS, "and", "&", "then"}
_FIGURES = r"(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})"
_TIMES = "[x×*]"
_QUANTITY_FIRST = re.compile(rf"{_FIGURES}(?: ?{_TIMES})? (.+)", re.IGNORECASE), re.compile(rf"{_FIGURES}[×*](.+)")
_QUANTITY_LAST = re.compile(rf"(.+) {_TIMES} ?{_FIGURES}", re.IGNORECASE)
_LONGEST_MULTIPLE = 3
"""In words, as in “half a dozen”."""
_UNKNOWN = 1000
"""The doubt of words that name nothing: more than all other doubts together."""

Stock = Mapping[str, Mapping[str, str]]
"""By verb, then by id, the names of the goods."""


class OrderLine(NamedTuple):
    verb: str
    quantity: int
    typed: str
    found: tuple[str, ...]
    """The ids that it may stand for."""


class _Reading(NamedTuple):
    doubt: int
    entries: tuple[OrderLine, ...]

    @property
    def meaning(self) -> frozenset[tuple[tuple[str, tuple[str, ...]], int]]:
        totals: Counter[tuple[str, tuple[str, ...]]] = Counter()
        for entry in self.entries:
            totals[entry.verb, entry.found] += entry.quantity
        return frozenset(totals.items())


def best_readings(line: str, stock: Stock) -> list[tuple[OrderLine, ...]]:
    """One reading of a line that starts with its verb, or two that are as likely as each other."""
    line = tidy(line)
    if len(line) > LONGEST_ORDER:
        raise IllegalAction(f"An order can be at most {LONGEST_ORDER} characters long.")
    verb, _, rest = line.partition(" ")
    return [reading.entries for reading in _Order(rest, stock).readings(0, verb.lower())]


class _Order:
    def __init__(self, line: str, stock: Stock) -> None:
        self._line, self._stock = line, stock
        self._tokens = list(_TOKEN.finditer(line))
        self._words = [token[0].lower() for token in self._tokens]
        self._known: dict[tuple[int, str], list[_Reading]] = {}
        names = [name for goods in stock.values() for name in goods.values()]
        # A number in words may hold an “and” too.
        self._most_breaks = 1 + max((sum(map(self._breaks, _TOKEN.findall(name))) for name in names), default=0)

    def _breaks(self, word: str) -> bool:
        return word.lower() in _JOINS or word.lower() in self._stock

    def readings(self, start: int, verb: str) -> list[_Reading]:
        """The best of those that begin at this token."""
        if (start, verb) not in self._known:
            found = list(self._every_reading(start, verb))
            least = min((reading.doubt for reading in found), default=0)
            best = {reading.meaning: reading for reading in found if reading.doubt == least}
            self._known[start, verb] = list(best.values())[:2]
        return self._known[start, verb]

    def _every_reading(self, start: int, verb: str) -> Iterator[_Reading]:
        words = self._words
        if start == len(words):
            yield _Reading(0, ())
            return
        if words[start] in _JOINS:
            yield from self.readings(start + 1, verb)
        elif start and words[start] in self._stock and start + 1 < len(words):
            yield from self.readings(start + 1, words[start])
        ends = [end for end in range(start + 1, len(words)) if self._breaks(words[end])] + [len(words)]
        for end in ends[: self._most_breaks + 1] if words[start] not in _COMMAS else ():
            text = self._line[self._tokens[start].start() : self._tokens[end - 1].end()]
            for doubt, entry in self._entries(verb, text):
                if entry.found or (end == ends[0] and not (start and self._breaks(words[start]))):
                    for rest in self.readings(end, verb):
                        yield _Reading(doubt + rest.doubt, (entry, *rest.entries))

    def _entries(self, verb: str, text: str) -> Iterator[tuple[int, OrderLine]]:
        for quantity, typed in _quantities(text):
            name = typed[1:-1] if _TOKEN.fullmatch(typed) and typed[0] in _QUOTES and typed[-1] in _QUOTES else typed
            # Where the player typed a comma that a name lacks, two things were meant.
            goods = {key: each for key, each in self._stock[verb].items() if _has_marks_of(each, name)}
            fit, found = candidates(name, goods)
            for singular in (name.removesuffix("s"), name.removesuffix("es")):
                if not found and singular != name and len(singular) > 2:
                    fit, found = Fit.PART, candidates(singular, goods)[1]
            yield fit if found else _UNKNOWN + (typed == text), OrderLine(verb, quantity, name, tuple(found))


def _has_marks_of(name: str, typed: str) -> bool:
    return all(sum(map(name.count, marks)) >= sum(map(typed.count, marks)) for marks in (_COMMAS, _QUOTES))


def _quantities(text: str) -> Iterator[tuple[int, str]]:
    """Each way to cut it into a quantity and a name."""
    yield 1, text
    for pattern in _QUANTITY_FIRST:
        if cut := pattern.fullmatch(text):
            yield int(cut[1].replace(",", "")), cut[2]
    if cut := re.fullmatch(rf"{_FIGURES} (x .+)", text, re.IGNORECASE):
        yield int(cut[1].replace(",", "")), cut[2]
    if cut := _QUANTITY_LAST.fullmatch(text):
        yield int(cut[2].replace(",", "")), cut[1]
    words = text.split()
    letters = [folded(word).replace("-", "") for word in words]
    first = int(letters[0] == "a")
    for stop in range(first + 1, len(words)):
        number = leading_number(letters[first:stop], "en")
        if number and number[0].isdecimal() and first + number[1] == stop:
            yield int(number[0]), " ".join(words[stop:])
    for stop in range(1, min(len(words), _LONGEST_MULTIPLE + 1)):
        figures = " ".join(with_multiples(letters[:stop], "en"))
        if figures != letters[0] and figures.isdecimal():
            yield int(figures), " ".join(words[stop:])
