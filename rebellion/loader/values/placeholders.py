"""Parses the `{name}` placeholders in story text."""

import re

from rebellion.loader.quoting import shorten
from rebellion.loader.values.expressions import Parser
from rebellion.loader.values.names import BadValue, Names
from rebellion.story.text import HeroName, Insert, Text

_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|\{)")
_FOR_A_BRACE = "To show a brace, type it twice: `{{`."


def parse_text(source: str, names: Names) -> Text:
    if "{" not in source and "}}" not in source:
        return Text((source,), source)
    parts: list[str | Insert | HeroName] = []
    words: list[str] = []
    for index, piece in enumerate(_BRACES.split(source)):
        if index % 2 == 0:
            words.append(piece)
        elif piece in ("{{", "}}"):
            words.append(piece[0])
        elif piece == "{":
            raise BadValue("bad-expression", f"This `{{` is never closed. {_FOR_A_BRACE}")
        else:
            parts += ["".join(words), _gap(piece, names)]
            words.clear()
    return Text(tuple(part for part in (*parts, "".join(words)) if part != ""), source)


def _gap(gap: str, names: Names) -> Insert | HeroName:
    inside = gap[1:-1].strip()
    if inside == "hero":
        return HeroName()
    try:
        value = Parser(inside, names).value()
    except BadValue as mistake:
        message = f"In `{shorten(gap)}`: {mistake.message}"
        if not mistake.right:
            raise BadValue(mistake.code, f"{message} {_FOR_A_BRACE}") from None
        raise BadValue(mistake.code, message, gap, gap.replace(mistake.wrong, mistake.right, 1)) from None
    return Insert(value.expr, ("false", "true") if value.kind == "flag" else value.words)
