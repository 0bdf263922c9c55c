"""Explains a key that its mapping does not take."""

import re
from collections.abc import Mapping
from typing import Any, get_origin

from rebellion.loader.model.known_keys import meant_key
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed
from rebellion.loader.values.names import BadValue
from rebellion.loader.yaml.nodes import Map, Scalar, has_no_colon, quoted
from rebellion.story.scenes import EXITS
from rebellion.story.text import Line


def explain_stray(node: Map, name: str, noun: str, known: Mapping[str, Any]) -> BadValue:
    key = node.keys[name]
    if has_no_colon(node, name):
        joined = re.match(r"(\w+)(?::|： ?| ?= ?| )", name)
        if joined and joined[1] in known and (joined[0][-1] != " " or name.count(" ") == 1 or "=" in joined[0]):
            message = f"`{joined[1]}` needs a colon and a space after it."
            return BadValue("unknown-key", message, joined[0], f"{joined[1]}: ")
        if split := _split_at_comma(node, key, known):
            return split
    if name[:1] == "-" and name[1:] in known:
        return BadValue("unknown-key", "The dash of a list needs a space after it.", "-", "- ")
    guess = meant_key(name, known)
    # No key may be given twice, nor a scene a second way out.
    if guess in node.keys or (guess in EXITS and known.keys() >= EXITS.keys() and node.keys.keys() & EXITS):
        guess = None
    advice = f"Did you mean `{guess}`?" if guess else f"It may have {listed(known, 'and')}."
    return BadValue("unknown-key", f"This {noun} has no key `{shorten(name)}`. {advice}", name, guess or "")


def _split_at_comma(node: Map, stray: Scalar, known: Mapping[str, Any]) -> BadValue | None:
    """`{text: Yes, sir}`, where `sir` has become a key."""
    names = sorted(node.keys, key=lambda name: (node.keys[name].start.line, node.keys[name].start.column))
    index = names.index(stray.value)
    if not index or not isinstance(value := node.values[names[index - 1]], Scalar):
        return None
    kind = known.get(names[index - 1])
    following = next((node.keys[name].start for name in names[index:] if not has_no_colon(node, name)), node.end)
    end = following.column - (following is node.end)
    whole = value.line[value.start.column : end].rstrip(", ") if following.line == value.start.line else ""
    if get_origin(kind) is tuple and kind != tuple[Line, ...]:
        advice, mended = "Put the list in square brackets.", f"[{whole}]"
    else:
        advice, mended = "Put the whole text in quotes.", quoted(whole)
    message = f"Between braces a comma ends the value, so `{shorten(stray.value)}` was taken for a key. {advice}"
    return BadValue("unknown-key", message, fix=value.respelt(whole, mended))
