"""Reads a variable's declaration, in its long form or a short one."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, NewType

from rebellion.loader.model.node_reader import NO_KEY, NodeReader
from rebellion.loader.model.record_reader import FAILED
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import nearest
from rebellion.loader.values import scalars
from rebellion.loader.values.expressions import RESERVED
from rebellion.loader.values.names import AlreadyReported, BadValue
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar
from rebellion.rules.yaml_keys import Key
from rebellion.story.world import Variable

DEFAULT_BOUND = 9999
Word = NewType("Word", str)


@dataclass(frozen=True, slots=True, kw_only=True)
class Declaration:
    SHORT: ClassVar[str] = "start"

    start: Annotated[Word | None, Key("Its first value: true, false, a whole number or one of its words.")] = None
    min: Annotated[int | None, Key(f"A number never falls below this; -{DEFAULT_BOUND} if left out.")] = None
    max: Annotated[int | None, Key(f"A number never rises above this; {DEFAULT_BOUND} if left out.")] = None
    words: Annotated[tuple[Word, ...], Key("The words that it can hold.", longest=1000)] = ()
    help: Annotated[str, Key("What it stands for.", shown=False)] = ""


def read_variable(reader: NodeReader, node: Node, name: Scalar | None) -> Variable:
    assert name is not None
    if name.value in RESERVED or name.value.isdecimal():
        reader.report("conflict", f"`{name.value}` already has a meaning, so no variable can be called that.", name)
        raise AlreadyReported
    record = reader.record(Declaration)
    if isinstance(node, List):
        words, node = node, Map(node.source, node.start, False)
        node.put(node.as_key("words"), words)
    node = record.as_map(node)
    given: Declaration = record.read(node, None)
    start, bounded = node.values.get("start"), given.min is not None or given.max is not None
    if given.words:
        if bounded or len(set(given.words)) < len(given.words):
            raise BadValue("conflict", "A variable with `words` lists each once, and has no `min` or `max`.")
        reader.items(node.values["words"], lambda word, _: scalars.new_id(word))
        word = reader.attempt(lambda word, _: scalars.one_of(word, given.words), start) if start else given.words[0]
        if word is FAILED:
            raise AlreadyReported
        first, last = given.words.index(word), len(given.words) - 1
        return Variable(
            id=name.value, kind="word", start=first, low=0, high=last, words=given.words, help=given.help, at=name.at
        )
    typed = (given.start or "").lower()
    if typed in scalars.FLAGS and not bounded:
        first = int(scalars.FLAGS[typed])
        return Variable(id=name.value, kind="flag", start=first, low=0, high=1, help=given.help, at=name.at)
    if not bounded and not scalars.WHOLE_NUMBER.fullmatch(typed):
        if guess := nearest(typed, ("true", "false")):
            raise BadValue("bad-value", "A flag starts as `true` or `false`.", given.start or "", guess)
        word = shorten(given.start or "calm")
        raise BadValue(
            "bad-value",
            f"A variable starts as `true`, `false` or a whole number. To hold words, list them: `[{word}, other]`.",
        )
    low = -DEFAULT_BOUND if given.min is None else given.min
    high = DEFAULT_BOUND if given.max is None else given.max
    first = int(scalars.number(start, NO_KEY)) if start else max(low, min(high, 0))
    if not low <= first <= high:
        raise BadValue("conflict", f"It starts at {first}, which is not between its `min` {low} and its `max` {high}.")
    return Variable(id=name.value, kind="number", start=first, low=low, high=high, help=given.help, at=name.at)
