"""Reads text, and refuses the forms that YAML would cut, join or change without a word."""

import re

from rebellion.loader import limits
from rebellion.loader.values.comments import is_cut
from rebellion.loader.values.names import BadValue
from rebellion.loader.values.scalars import single
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, indent_of, quoted

_CONTROL_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*\\[abefrv0][A-Za-z]")
_QUOTE_IT = "Put the whole text in quotes."


def prose(node: Node, sentences: bool = False) -> str:
    if type(node) is not Scalar:
        return _not_scalar(node)
    if node.end.line in node.source.risky_lines:
        _check_not_cut(node, sentences)
    if node.plain and node.end.line + 1 in node.source.risky_lines:
        _check_next_line(node)
    if node.start.line != node.end.line:
        _check_not_joined(node)
    text = node.value or single(node, "text")
    if len(text) > limits.TEXT_LENGTH:
        raise BadValue("limit", f"One piece of text may have at most {limits.TEXT_LENGTH:,} characters.")
    return text.rstrip("\n").replace("\t", " ")


def is_bracketed_text(node: Node) -> bool:
    """`[Lie]`, `{gold}` and `{Yes, sir|No}`, which YAML takes for a list and a mapping."""
    if isinstance(node, Map):
        if not node.flow or ":" in (typed := node.typed):
            return False
        return bool(typed) and (len(node.values) == 1 or "|" in typed or "?" in typed)
    if isinstance(node, List) and node.flow and len(node.items) == 1:
        return isinstance(node.items[0], Scalar) and node.items[0].plain and bool(node.typed)
    return False


def taken_for_key(node: Map) -> BadValue:
    """For text such as `He said: run`."""
    column, line = node.start.column, node.line.rstrip()
    fix = node.retyped(quoted(node.typed)) if node.flow else line[:column] + quoted(line[column:])
    return BadValue("syntax", f"YAML takes a colon followed by a space for the end of a key. {_QUOTE_IT}", fix=fix)


def _not_scalar(node: Node) -> str:
    if is_bracketed_text(node):
        return node.typed
    if isinstance(node, Map):
        raise taken_for_key(node)
    fix = node.retyped(quoted(node.typed)) if node.typed else ""
    raise BadValue("bad-value", "Expected one piece of text here, but found a list.", fix=fix)


def _check_not_cut(node: Scalar, sentences: bool) -> None:
    line, column = node.line, node.start.column
    if node.plain and is_cut(node.value, node.source.line(node.end.line)[node.end.column :], sentences):
        message = (
            f"YAML takes ` #` for the start of a comment, and would drop the rest of the line. {_QUOTE_IT}"
            " If it is a comment, put two spaces before the `#`, and a space and a word after it."
        )
        fix = f"{line[:column].rstrip()} {quoted(line[column:].strip())}" if node.start.line == node.end.line else ""
        raise BadValue("syntax", message, fix=fix)
    if node.typed.startswith('"') and _CONTROL_ESCAPE.search(node.typed):
        message = "Between double quotes, `\\` starts a special character. Use single quotes."
        raise BadValue("syntax", message, fix=node.retyped(quoted(node.typed[1:-1])))


def _check_next_line(node: Scalar) -> None:
    """For text that runs on to a line which starts with `#`."""
    below, last = node.source.line(node.end.line + 1), node.source.line(node.end.line)
    margin = len(node.line) - len(node.line.lstrip(" -"))
    runs_on = indent_of(below) > margin and not last[node.end.column :].strip() and node.value[-1:].isalnum()
    if runs_on and re.match(r" *#\d", below):
        raise BadValue("syntax", f"YAML takes the next line for a comment, and would drop it. {_QUOTE_IT}")


def _check_not_joined(node: Scalar) -> None:
    first = node.line
    before, typed = first[: node.start.column], first[node.start.column :].rstrip()
    below = node.source.lines[node.start.line + 1 : node.end.line + 1]
    if node.plain and before.strip() == "-":
        if entry := next((line.lstrip() for line in below if line.lstrip().startswith("- ")), None):
            message = "The next dash is indented too far, so YAML would join its entry to this one. Line them up."
            raise BadValue("syntax", message, fix=f"{first}\n{' ' * indent_of(first)}{entry}")
    elif typed.startswith(("'", '"')):
        margin = len(first) - len(first.lstrip(" -"))
        if any(indent_of(line) <= margin and re.match(r" *(- |\w+:)", line) for line in below):
            message = f"The quote that opens here runs on to line {node.end.line + 1}. {_QUOTE_IT}"
            raise BadValue("syntax", message, fix=before + quoted(typed))
