"""Sees past what word processors and web pages do to spaces and punctuation."""

import re

_QUOTED_OR_ODD_SPACE = re.compile(r'("(?:[^"\\\n]|\\.)*+")|([\u200b\u2060])|[\xa0\u2000-\u200a\u202f\u205f\u3000]')
_PLAIN = str.maketrans(
    {**dict.fromkeys("‘’‚", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("‐‑–—−", "-"), "…": "..."}
    | dict.fromkeys("\xad\u200b\u2060", "")
)


def with_plain_spaces(text: str) -> str:
    """YAML takes any other space for a letter. What stands in double quotes is left, to be read back as written."""
    return _QUOTED_OR_ODD_SPACE.sub(lambda found: found[1] or ("" if found[2] else " "), text)


def plain(text: str) -> str:
    """For comparing words."""
    return " ".join(text.translate(_PLAIN).split())


def readings(typed: str) -> set[str]:
    """Plain forms of what a tester typed, whose curly quotes may have been meant as YAML's."""
    return {plain(typed), plain(typed[1:-1])} if re.fullmatch("[“‘].+[”’]", typed) else {plain(typed)}
