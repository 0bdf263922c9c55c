"""Offers what may be typed at a place, by putting a marker there and seeing what the marker would be taken for."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from lsprotocol.types import CompletionItem
from lsprotocol.types import CompletionItemKind as Kind

from rebellion.editing.index.ids import VARS, Scope, built_in, kind_of
from rebellion.editing.index.mentions import Mention
from rebellion.editing.index.salvage import entry_lines
from rebellion.editing.index.spots import Spot
from rebellion.editing.index.story_index import FileIndex, StoryIndex
from rebellion.editing.typed_text import TypedText
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.loader.model.known_keys import keys_of
from rebellion.loader.repair.excerpts import changed
from rebellion.loader.values.expressions import FUNCTIONS
from rebellion.loader.yaml.nodes import Map
from rebellion.music import tunes
from rebellion.rules.cards import setup as cards
from rebellion.rules.siege.siege_map import SiegeMap
from rebellion.rules.siege.towns import Town
from rebellion.rules.tourney import ground
from rebellion.story.logic import STATS
from rebellion.story.scenes import EXITS, PassOrFail, Scene
from rebellion.story.world import Pronouns
from rebellion.writer.schema import help_for

_MARKER = "typed_here_"
_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_QUOTES = ('"', "'")


def completions(index: StoryIndex, text: TypedText, line: int, column: int) -> list[CompletionItem]:
    typed = text.source.line(line)
    before, after = re.sub(r"\b\w+$", "", typed[:column]), re.sub(r"^\w+", "", typed[column:])
    items: dict[str, CompletionItem] = {}
    for guess in dict.fromkeys(_guesses(before, after)):
        for spot in _spots(text, line, guess):
            for item in _offers(index, spot, has_colon=after.lstrip().startswith(":")):
                if item.kind is Kind.Variable and spot.role == "text" and _is_capital_gap(before, typed[:column]):
                    item.label = item.label[:1].upper() + item.label[1:]
                items.setdefault(item.label, item)
    return list(items.values())


def _is_capital_gap(before: str, typed: str) -> bool:
    """As in `{Name}`, which would otherwise lose its capital by being completed."""
    return before.endswith("{") and typed[len(before) :][:1].isupper()


def _guesses(before: str, after: str) -> Iterator[str]:
    """The line as it may be once it is finished."""
    yield (line := before + _MARKER + after)
    yield line + _unclosed(line)
    inner = _unclosed(before)
    if inner[:1] == "}":
        yield before + _MARKER + "}" + after
    starts_pair = not before.strip(" -") or (inner[:1] == "}" and before.rstrip()[-1:] in "{,")
    if starts_pair and not after.lstrip().startswith(":"):
        yield (line := f"{before}{_MARKER}: x{after}") + _unclosed(line)
        if not after.strip():
            yield f"{before}{_MARKER}:"  # Its value may be on the lines below.


def _unclosed(line: str) -> str:
    """What would close its open brackets and quotes."""
    closers: list[str] = []
    for found in re.finditer(r"\\.|''|.", line):
        letter, is_quoted = found[0], any(quote in closers for quote in _QUOTES)
        if letter in _QUOTES and letter in closers:
            del closers[closers.index(letter) :]
        elif closers[-1:] == [letter]:
            closers.pop()
        elif letter in _CLOSERS:
            closers.append(_CLOSERS[letter])
        elif letter in _QUOTES and not is_quoted and line[: found.start()].rstrip()[-1:] in ":-[{,":
            closers.append(letter)
    return "".join(reversed(closers))


def _spots(text: TypedText, line: int, guess: str) -> list[Spot]:
    """Only the entry round the line is read, which is quick and leaves out faults elsewhere."""
    lines = [*text.source.lines[:line], guess, *text.source.lines[line + 1 :]]
    kept = entry_lines(lines, line)
    is_whole = "{" in lines[kept[0]] or lines[kept[0]].startswith("-")
    source = changed(text.source, {line: guess}, () if is_whole else kept)
    return [spot for spot in FileIndex(source, text.is_walkthrough).spots_on(line) if _MARKER in spot.words]


def _offers(index: StoryIndex, spot: Spot, has_colon: bool) -> Iterator[CompletionItem]:
    if spot.role == "key":
        yield from _keys(spot.about[0], spot.about[1], has_colon)
    elif spot.role == "one of":
        yield from _items(spot.about, Kind.EnumMember)
    elif (dotted := re.search(rf"(\w+)\.{_MARKER}", spot.words)) and (owner := index.names.variables.get(dotted[1])):
        forms = Pronouns._fields if owner.pronouns else ("number",) * (owner.kind == "number" and bool(owner.shown))
        yield from _items(forms, Kind.Field)
    for mention in index.mentions_in(spot):
        if mention.id[-1] == _MARKER and mention.use != "declares":
            is_code = spot.role in ("condition", "effect", "text") and mention.id[:-1] == VARS
            yield from _terms(index, mention) if is_code else _ids(index, mention.id[:-1])


def _keys(kind: Any, node: Map, has_colon: bool) -> Iterator[CompletionItem]:
    # A `pass` or `fail` becomes a scene once it has a way out.
    for owner in (kind, Scene) if kind is PassOrFail else (kind,):
        taken = node.keys.keys() | (EXITS if owner is Scene and node.keys.keys() & EXITS else ())
        for key in keys_of(owner):
            if key not in taken:
                typed = key if has_colon else f"{key}: "
                yield CompletionItem(key, kind=Kind.Property, detail=help_for(owner, key), insert_text=typed)


def _ids(index: StoryIndex, scope: Scope) -> Iterator[CompletionItem]:
    folder = index.draft.folder
    if scope == ("sprites",):
        return _items(SpriteLibrary(folder).names(), Kind.File, kind_of(scope))
    if scope == ("music",):
        return _items(tunes.names(folder / "music"), Kind.File, kind_of(scope))
    variable = index.names.variables.get(scope[1]) if scope[::2] == ("vars", "words") else None
    names = (*index.within(scope), *built_in(scope), *_outcomes(index, scope), *(variable.words if variable else ()))
    return _items(names, Kind.Variable if scope == VARS else Kind.Reference, kind_of(scope))


def _outcomes(index: StoryIndex, scope: Scope) -> Iterable[str]:
    """Those of a match, which nothing declares."""
    if scope[::2] == ("sieges", "outcomes"):
        towns = dict.fromkeys(index.within((*scope[:2], "towns")), Town(x=0, y=0))
        return SiegeMap(id=scope[1], towns=towns).bounds.outcomes
    fixed = {"card_players": cards.BOUNDS, "grounds": ground.BOUNDS}
    return fixed[scope[0]].outcomes if scope[0] in fixed and scope[-1] == "outcomes" else ()


def _terms(index: StoryIndex, mention: Mention) -> Iterator[CompletionItem]:
    spot, before = mention.spot, mention.spot.words[: mention.start].rstrip()
    if re.search(r"[\w)]$", before) and not re.search(r"\b(?:and|or|not)$", before):
        yield from _items(("and", "or"), Kind.Keyword)
        return
    # Text can be shown and set, but never tested.
    texts = {name for name, each in index.names.variables.items() if each.kind == "text" and spot.role == "condition"}
    yield from (item for item in _ids(index, VARS) if item.label not in texts)
    yield from _items(STATS, Kind.Variable, "every hero's")
    if spot.role == "effect" and not before:
        yield from _items(("give", "take", "award"), Kind.Keyword)
        return
    may_roll = spot.role == "effect" or spot.about is True
    yield from _items((name for name in FUNCTIONS if may_roll or name != "random"), Kind.Function)
    yield from _items(("level", "hero", "not", "true", "false"), Kind.Keyword)


def _items(names: Iterable[str], kind: Kind, detail: str | None = None) -> Iterator[CompletionItem]:
    return (CompletionItem(name, kind=kind, detail=detail and detail.replace("`", "")) for name in names)
