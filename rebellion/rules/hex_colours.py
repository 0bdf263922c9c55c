"""Colours as a writer types them in YAML."""

import re
from collections.abc import Iterator

_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)


def hex_colour(text: str) -> tuple[int, int, int] | None:
    if not (match := _HEX.fullmatch(text.strip())):
        return None
    red, green, blue = bytes.fromhex(match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))
    return red, green, blue


def colour_problems(entry: object, *keys: str) -> Iterator[tuple[str, str]]:
    for key in keys:
        if (text := getattr(entry, key)) and not hex_colour(text):
            yield key, f'A colour is six hex digits in quotes, as in `{key}: "#1a2b3c"`.'
