"""Reads text, and refuses the forms that YAML would cut, join or change without a word."""

import re
from itertools import pairwise

from rebellion.loader import limits
from rebellion.loader.names import Mistake
from rebellion.loader.nodes import List, Map, Node, Scalar, indent_of, quoted
from rebellion.loader.scalars import single

_CUT = re.compile(r" +# ?\d|[ ]?#[^\s#]")
_CONTROL_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*\\[abefrv0][A-Za-z]")
_QUOTE_IT = "Put the whole text in quotes."


def prose(node: Node) -> str:
    if type(node) is not Scalar:
        return _not_scalar(node)
    if node.end.line in node.source.risky_lines or node.start.line != node.end.line:
        _check_intact(node)
    text = node.value or single(node, "text")
    if len(text) > limits.TEXT_LENGTH:
        raise Mistake("limit", f"One piece of text may have at most {limits.TEXT_LENGTH:,} characters.")
    return text.rstrip("\n").replace("\t", " ")


def is_bracketed_text(node: Node) -> bool:
    """`[Lie]` and `{gold}`, which YAML takes for a list and a mapping."""
    if isinstance(node, Map):
        return node.flow and len(node.values) == 1 and bool(node.typed) and ":" not in node.typed
    if isinstance(node, List) and node.flow and len(node.items) == 1:
        return isinstance(node.items[0], Scalar) and node.items[0].plain and bool(node.typed)
    return False


def taken_for_key(node: Map) -> Mistake:
    """For text such as `He said: run`."""
    column, line = node.start.column, node.line.rstrip()
    fix = node.retyped(quoted(node.typed)) if node.flow else line[:column] + quoted(line[column:])
    return Mistake("syntax", f"YAML takes a colon followed by a space for the end of a key. {_QUOTE_IT}", fix=fix)


def check_not_split(node: List) -> None:
    """`[It rains, and you shiver]` would be two paragraphs."""
    for one, other in pairwise(node.items):
        if isinstance(one, Scalar) and isinstance(other, Scalar) and one.plain and other.plain:
            mid_sentence = one.value[:1].isupper() and one.value[-1].isalnum() and other.value[:1].islower()
            if mid_sentence:
                message = "Between square brackets, a comma starts a new paragraph. Put each paragraph in quotes."
                raise Mistake("syntax", message, fix=node.retyped(quoted(node.typed[1:-1].strip())))


def _not_scalar(node: Node) -> str:
    if is_bracketed_text(node):
        return node.typed
    if isinstance(node, Map):
        raise taken_for_key(node)
    fix = node.retyped(quoted(node.typed)) if node.typed else ""
    raise Mistake("bad-value", "Expected one piece of text here, but found a list.", fix=fix)


def _check_intact(node: Scalar) -> None:
    first, last = node.line, node.source.line(node.end.line)
    opening = first[node.start.column : node.start.column + 1]
    if node.plain and _CUT.match(last, node.end.column):
        whole = quoted(first[node.start.column :].strip())
        message = f"YAML takes ` #` for the start of a comment, and would drop the rest of the line. {_QUOTE_IT}"
        fix = f"{first[: node.start.column].rstrip()} {whole}" if node.start.line == node.end.line else ""
        raise Mistake(
            "syntax", f"{message} If it is a comment, put two spaces before the `#` and a word after.", fix=fix
        )
    if opening == '"' and _CONTROL_ESCAPE.search(node.typed):
        message = "Between double quotes, `\\` starts a special character. Use single quotes."
        raise Mistake("syntax", message, fix=node.retyped(quoted(node.typed[1:-1])))
    for index in range(node.start.line + 1, node.end.line + 1):
        line = node.source.line(index)
        is_entry = first[: node.start.column].strip() == "-"
        if node.plain and is_entry and line.lstrip().startswith("- "):
            message = f"Line {index + 1} is indented too far, so YAML would join it to this one. Line up the dashes."
            raise Mistake("syntax", message, fix=f"{first}\n{' ' * indent_of(first)}{line.lstrip()}")
        if (
            opening in "'\""
            and indent_of(line) <= len(first) - len(first.lstrip(" -"))
            and re.match(r" *(- |\w+:)", line)
        ):
            message = f"The quote that opens here runs on to line {node.end.line + 1}. {_QUOTE_IT}"
            fix = first[: node.start.column] + quoted(first[node.start.column :].rstrip())
            raise Mistake("syntax", message, fix=fix)
