"""Candidate fixes for common YAML typing mistakes, each with its cause in a writer's words."""

import re
from collections.abc import Iterator

from rebellion.loader.model.known_keys import every_key, goes_beside_effects
from rebellion.loader.repair.indentation_fixes import (
    has_tab_in_margin,
    is_content,
    lined_up,
    margin_mends,
    suspects_near,
    without_tabs,
)
from rebellion.loader.spelling import nearest
from rebellion.loader.values.expressions import NO_COLON, without_colon
from rebellion.loader.yaml.nodes import Fix, Mark, Source, indent_of, quoted
from rebellion.loader.yaml.parsing import Unparsable

_LONGEST_MENDED = 4_000
_LINES_SEARCHED = 200
_OPENER = re.compile(r"( *(?:- +)*)(?:(\w+) *: +)?")
_FLOW_KEY = re.compile(r"[{,] *(\w+): +")
_STRUCTURE = re.compile(r"\[ *(?:\{ *\w+:|[^\]]*$)|\{ *(?:\w+:|$)|[|>][+-]?\d?$")
_CONDITIONS = ("if", "open", "known", "done", "always", "never")
_EFFECTS = ("do", "use")


def likely_mends(source: Source, stuck: Unparsable) -> Iterator[Fix]:
    if _uses_yaml_features(source, stuck):
        return
    here = min(stuck.mark.line, len(source.lines) - 1)
    if has_tab_in_margin(source.line(here)):
        yield from without_tabs(source, here)
    else:
        yield from lined_up(source, here)
    near = suspects_near(source, here)
    suspects = dict.fromkeys((stuck.last.line, stuck.opened.line, *near[:2], stuck.last.line + 1))
    lines = [i for i in suspects if 0 <= i <= here and 0 < len(source.line(i).strip()) < _LONGEST_MENDED]
    for index in lines:
        yield from _punctuation(source, index)
    for index in lines:
        yield from _in_braces(source.line(index), index, stuck.mark)
        yield from _quotes(source, index)
    yield from margin_mends(source, list(dict.fromkeys([*near, min(here, stuck.opened.line)])))


def shape_mends(source: Source, violations: list[int]) -> Iterator[Fix]:
    """For lines that YAML can read, but that do not fit the format."""
    for index in violations:
        yield from _punctuation(source, index)
    suspects = dict.fromkeys([*violations, *suspects_near(source, violations[0])])
    for mend in margin_mends(source, list(suspects)):
        line = source.lines[min(mend.lines)]
        key = re.match(r" *(\w+):( *[^\s{#])?", line)
        # A misspelt key would pass as an id at some other depth, and is better reported as misspelt.
        if not key or key[1] in every_key() or not (nearest(key[1], every_key()) or (key[2] and indent_of(line))):
            yield mend


def plain_cause(source: Source, stuck: Unparsable) -> tuple[str, Mark]:
    """For a failure that no mend explains."""
    if stuck.problem in ("anchor", "alias"):
        return "YAML's anchors (`&name`) and aliases (`*name`) are not allowed. Write the value out.", stuck.mark
    if source.line(stuck.mark.line).startswith("```"):
        return "This line marks an example in a guide, and is no part of the story. Remove it.", stuck.mark
    if stuck.problem == "tag":
        return "YAML's tags (`!name`) are not allowed. If this is text, put it in quotes.", stuck.mark
    if "quoted scalar" in stuck.problem:
        return "The quote that opens here is never closed, or holds a `\\` that YAML cannot read.", stuck.opened
    if "flow" in stuck.problem:
        return (
            f"The bracket that opens here goes wrong by line {stuck.mark.line + 1}. Check that it is closed, that its"
            " entries have commas between them, and that any text with punctuation is in quotes.",
            stuck.opened,
        )
    return f"YAML cannot read this line ({stuck.problem}). Check its indentation, and quote any text.", stuck.mark


def _uses_yaml_features(source: Source, stuck: Unparsable) -> bool:
    rest = source.line(stuck.mark.line)[stuck.mark.column :]
    if stuck.problem == "anchor":
        return bool(re.match(r"&\S+ *(?:$|[\[{\"'])", rest)) or f"*{rest[1:].split(' ')[0]}" in source.text
    return stuck.problem == "tag" and rest.startswith(("!!", "!<")) and not rest.startswith(("!!!", "!! "))


def _punctuation(source: Source, index: int) -> Iterator[Fix]:
    line = source.line(index)
    if found := re.match(r"( *)(?:[–—•*+] +|-(?=[^\s-]))", line):
        cause = "An entry of a list starts with a plain dash and a space."
        yield Fix({index: f"{found[1]}- {line[found.end() :]}"}, found.end(1), cause)
    if found := re.match(r"( *(?:- +)?)(\w+)(:(?=\S)| *[=;：] *| +(?=[^\s:])| *$)", line):
        margin, key, rest = found[1], found[2], line[found.end() :]
        opens_block = not rest and indent_of(source.line(index + 1)) > len(margin)
        if opens_block or (rest and (key in every_key() or (key.islower() and "-" not in margin))):
            cause = "A colon needs a space after it." if found[3] == ":" else f"`{key}` needs a colon after it."
            sure = opens_block or key in every_key()
            yield Fix({index: f"{margin}{key}: {rest}".rstrip()}, found.end(2), cause, sure)


def _quotes(source: Source, index: int) -> Iterator[Fix]:
    line = source.line(index).rstrip()
    opener = _OPENER.match(line)
    assert opener
    margin, key, value = opener[1], opener[2], line[opener.end() :]
    if value[:1] in ("", "#") or not (key or "-" in margin) or _STRUCTURE.match(value) or re.fullmatch(r"\w+:", value):
        return
    if key in _CONDITIONS and value[0] == "!":
        yield _negation(line, index, opener.end())
        return
    if key in _EFFECTS and (pair := re.fullmatch(r"(\w+): +([+-]?[\w ]+)", value)):
        if goes_beside_effects(pair[1]):
            yield Fix({index: margin + value}, opener.end(), f"`{pair[1]}` is not an effect, and needs no `{key}`.")
        else:
            yield Fix({index: line[: opener.end()] + without_colon(*pair.groups())}, opener.end(), NO_COLON)
        return
    rest: list[int] = []
    for below in range(index + 1, index + _LINES_SEARCHED):
        text = source.line(below)
        word = re.match(r" *(?:- |(\w+):(?: |$))", text)
        is_structure = word and (not word[1] or word[1] in every_key())
        if not is_content(text) or indent_of(text) < len(margin) + bool(key) or is_structure:
            break
        rest.append(below)
    whole = "\n".join([value, *(source.lines[i].rstrip() for i in rest)])
    if mended := _as_text(whole, in_braces=False):
        new = (line[: opener.end()] + mended[0]).split("\n")
        yield Fix(dict(zip([index, *rest], new, strict=True)), opener.end(), mended[1])


def _in_braces(line: str, index: int, stuck: Mark) -> Iterator[Fix]:
    opener = _OPENER.match(line)
    if not opener or not _STRUCTURE.match(line, opener.end()):
        return
    line = line.rstrip()
    if line.endswith(("}", "]")) and line.count("{") + line.count("[") < line.count("}") + line.count("]"):
        yield Fix({index: line[:-1]}, len(line) - 1, f"This `{line[-1]}` closes nothing.")
    keys = list(_FLOW_KEY.finditer(line))[:20]
    passed = [key for key in keys if stuck.line != index or key.end() <= stuck.column]
    for key in reversed(passed):
        start = key.end()
        following = next((other.start() for other in keys if other.start() >= start), None)
        ends = [following] if following else [i for i in range(len(line) - 1, start, -1) if line[i] == "}"][:3]
        for end in ends:
            value = line[start:end].rstrip()
            lost = next((m for m in re.finditer(r" (\w+): ", value) if m[1] in every_key()), None)
            if lost:
                cut = start + lost.start()
                yield Fix({index: f"{line[:cut]},{line[cut:]}"}, cut, f"A comma is missing before `{lost[1]}`.")
            if key[1] in _CONDITIONS and value.startswith("!"):
                yield _negation(line, index, start)
            elif value and not _STRUCTURE.match(value) and (mended := _as_text(value, in_braces=True)):
                yield Fix({index: line[:start] + mended[0] + line[end:]}, start, mended[1])
    for opening, closing in ("{}", "[]"):
        if line.count(opening) == line.count(closing) + 1:
            for cut in (len(line), len(line) - 1):
                cause = f"A `{opening}` on this line is never closed."
                yield Fix({index: line[:cut] + closing + line[cut:]}, line.index(opening), cause, sure=False)


def _negation(line: str, index: int, column: int) -> Fix:
    return Fix({index: f"{line[:column]}not {line[column + 1 :].lstrip()}"}, column, "Write `not` in place of `!`.")


def _as_text(value: str, in_braces: bool) -> tuple[str, str] | None:
    """The value quoted, and why it must be; None if it needs no mending."""
    first = value[0]
    if first == '"' and value[-1] == '"' and value.count('"') == 2:
        cause = "Between double quotes, `\\` starts a special character. Use single quotes."
        return (quoted(value[1:-1]), cause) if "\\" in value else None
    if first == "'" and value[-1] == "'" and len(value) > 1:
        cause = "An apostrophe ends text that is in single quotes. Use double quotes."
        return (quoted(value[1:-1]), cause) if "'" in value[1:-1].replace("''", "") else None
    if first == '"' and value.count('"') == 1:
        return value + '"', "The quote that opens here is never closed."
    if first in "\"'":
        cause = "YAML takes a quotation mark at the start for the edge of the text."
    elif first in "*&!{[@`%|>,]}#" or value[:2] in ("- ", "? "):
        cause = f"YAML gives a meaning of its own to `{first}` at the start of a value."
    elif re.search(r":(\s|$)", value):
        cause = "YAML takes a colon followed by a space for the end of a key."
    elif in_braces and (found := re.search(r"[][{}?]| #", value)):
        cause = f"Between braces, YAML gives a meaning of its own to `{found[0].strip()}`."
    else:
        return None
    return quoted(value), f"{cause} Put the whole text in quotes."
