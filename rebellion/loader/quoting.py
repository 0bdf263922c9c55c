"""Quotes what a writer typed in a message."""


def shorten(text: str, most: int = 60) -> str:
    """One line, short enough to quote in a message."""
    line = " ".join(text[: 2 * most].split())
    return line if len(text) <= most else f"{line[: most - 3]}..."
