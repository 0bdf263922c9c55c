"""Reads single values by what their field means, never by YAML's guess."""

import re

from rebellion.loader import limits
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values.names import BadValue
from rebellion.loader.yaml.nodes import List, Node, Scalar
from rebellion.rules.yaml_keys import Key

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE_NUMBER = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)")
_ID = re.compile(r"\w+")


def single(node: Node, wanted: str) -> str:
    if type(node) is not Scalar:
        found = "a list" if isinstance(node, List) else "keys and values"
        raise BadValue("bad-value", f"Expected {wanted} here, but found {found}.")
    if node.plain and not node.value:
        raise BadValue("bad-value", f"Expected {wanted} here, but found nothing.")
    return node.value


def flag(node: Node) -> bool:
    word = single(node, "`true` or `false`")
    if word.lower() not in FLAGS:
        guess = nearest(word, ("true", "false")) or ""
        raise BadValue("bad-value", f"Expected `true` or `false` here, but found `{shorten(word)}`.", word, guess)
    return FLAGS[word.lower()]


def number(node: Node, key: Key, whole: bool = True) -> float:
    wanted = "a whole number" if whole else "a number"
    typed = single(node, wanted).strip()
    if not (WHOLE_NUMBER if whole else _DECIMAL).fullmatch(typed):
        guess = _meant_number(typed, whole)
        raise BadValue("bad-value", f"Expected {wanted} here, but found `{shorten(typed)}`.", typed, guess)
    if len(typed) > 30 or abs(float(typed)) > limits.NUMBER:
        raise BadValue("limit", f"A number may be at most {limits.NUMBER:,}.")
    value = int(typed) if whole else float(typed)
    if key.low is not None and value < key.low:
        raise BadValue("bad-value", f"{typed} is too small: the least is {key.low}.", typed, str(key.low))
    if key.high is not None and value > key.high:
        raise BadValue("bad-value", f"{typed} is too large: the most is {key.high}.", typed, str(key.high))
    return value


def _meant_number(typed: str, whole: bool) -> str:
    """Without a unit or commas. Empty where those could change its size, as in `5k`, or `50%` for a share."""
    if not whole and re.fullmatch(r"-?\d+,\d\d?", typed):
        return typed.replace(",", ".")
    figures = re.fullmatch(r"[$£€]?(-?\d{1,12}(?:[,_]\d{3}){0,3})(?:\.0+)? ?([a-z%]*)", typed)
    scaled = ("k", "m", "hundred", "thousand", "million", "dozen", "ms", "min", "minutes", *(() if whole else "%"))
    return re.sub("[,_]", "", figures[1]) if figures and figures[2] not in scaled else ""


def one_of(node: Node, words: tuple[str, ...]) -> str:
    word = single(node, "one word")
    if word not in words:
        message = f"`{shorten(word)}` is not one of {listed(words)}."
        raise BadValue("bad-value", message, word, nearest(word, words) or "")
    return word


def new_id(node: Node) -> str:
    name = single(node, "an id")
    if len(name) > limits.ID_LENGTH:
        raise BadValue("limit", f"An id may have at most {limits.ID_LENGTH} characters.")
    if not _ID.fullmatch(name):
        message = f"`{shorten(name)}` cannot be an id: use only letters, digits and `_`."
        raise BadValue("bad-value", message, name, "_".join(_ID.findall(name)))
    return name
