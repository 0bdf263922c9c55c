"""Readers for the parts of the format that the model's declarations cannot describe."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from rebellion.loader.model.known_keys import ConditionalEffect, goes_beside_effects, is_outcome, keys_of, meant_key
from rebellion.loader.model.node_reader import Form, NodeReader
from rebellion.loader.model.plans import read_plan
from rebellion.loader.model.record_reader import FAILED
from rebellion.loader.model.variables import Word, read_variable
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values import scalars, sizes
from rebellion.loader.values.colours import read_colour
from rebellion.loader.values.commas import check_paragraphs
from rebellion.loader.values.expressions import NO_COLON, Parser, without_colon
from rebellion.loader.values.names import AlreadyReported, BadValue
from rebellion.loader.values.placeholders import parse_text
from rebellion.loader.values.prose import is_bracketed_text, prose, taken_for_key
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, has_no_colon
from rebellion.rules.hex_colours import Colour
from rebellion.rules.tourney.plan import Plan
from rebellion.story.logic import Condition, Conditional, Effect, Rolling
from rebellion.story.scenes import EXITS, Choice, PassOrFail, Return, Scene
from rebellion.story.text import Line
from rebellion.story.world import Variable

_TWO_WAYS = {
    frozenset(("choices", "goto")): "If `goto` belongs to the last choice, indent it to line up with its `text`.",
    frozenset(("call", "goto")): "Write `call: {scene: ..., then: ...}`.",
}


def _condition(reader: NodeReader, node: Node, _: Scalar | None, dice: bool = False) -> Condition:
    if isinstance(node, List):
        joined = " and ".join(item.value for item in node.items if isinstance(item, Scalar))
        raise BadValue("bad-expression", "Join conditions with `and` or `or`, not in a list.", node.typed, joined)
    source = node.typed if is_bracketed_text(node) else scalars.single(node, "a condition").strip()
    try:
        return Condition(Parser(source, reader.names, dice).condition(), source, node.at)
    except BadValue as mistake:
        raise reader.advice.condition(source, reader.names, mistake, dice) from None


def _rolling(reader: NodeReader, node: Node, _: Scalar | None) -> Condition:
    condition = _condition(reader, node, None, dice=True)
    sizes.check_test(condition.expr, reader.names)
    return condition


def _conditional(reader: NodeReader, node: Map) -> Effect:
    given: ConditionalEffect = reader.record(ConditionalEffect).read(node, None)
    then, otherwise = ("; ".join(effect.source for effect in effects) for effects in (given.do, given.otherwise))
    source = f"if {given.when.source} ({then})" + f" else ({otherwise})" * bool(otherwise)
    return Effect(Conditional(given.when, given.do, given.otherwise), source, node.at)


def _effect(reader: NodeReader, node: Node, _: Scalar | None) -> Effect:
    if isinstance(node, Map) and len(node.values) > 1 and node.values.keys() & {"if", "else", "do"}:
        return _conditional(reader, node)
    if isinstance(node, Map) and len(node.values) == 1:
        ((name, value),) = node.values.items()
        if name == "else":
            raise BadValue("bad-value", "`else` goes in the same entry as its `if`: `{if: ..., do: ..., else: ...}`.")
        if goes_beside_effects(name) and name not in reader.names.ids["vars"]:
            raise BadValue("bad-value", f"`{name}` is not an effect. It goes beside `do`, lined up with it.")
        if isinstance(value, Scalar) and value.value:
            typed = node.typed if node.flow else f"{name}: {value.typed}"
            raise BadValue("bad-expression", NO_COLON, typed, without_colon(name, value.value))
    source = scalars.single(node, "an effect, such as `gold += 5` or `give bread`,").strip()
    if re.match(r"\w+ *=- ", source):
        raise BadValue("bad-expression", "`=-` would set it below zero. Take away with `-=`.", "=-", "-=")
    try:
        return Effect(Parser(source, reader.names).effect(), source, node.at)
    except BadValue as mistake:
        raise reader.advice.effect(source, reader.names, mistake) from None


def _line(reader: NodeReader, node: Node, _: Scalar | None) -> Line:
    if type(node) is not Map or is_bracketed_text(node):
        text = parse_text(prose(node, sentences=True), reader.names)
        speaker, colon, _rest = text.source.partition(":")
        if colon and speaker in reader.names.ids["speakers"] and isinstance(node, Scalar) and node.plain:
            raise BadValue("syntax", "A colon needs a space after it.", f"{speaker}:", f"{speaker}: ")
        return Line(text=text, at=node.at)
    record = reader.record(Line)
    if "picture" in reader.names.ids["speakers"] and node.keys.keys() - {"if"} == {"picture"}:
        node = _spoken(reader, node, "picture")
    others = [key for key in node.keys if key not in record.shape.fields]
    if others and not {"speaker", "text"} & node.keys.keys() and not has_no_colon(node, others[0]):
        node = _spoken(reader, node, others[0])
    line: Line = record.read(node, None)
    forms = bool(line.text) + bool(line.cycle) + bool(line.first or line.later)
    if forms > 1 or not (forms or (line.picture and not line.speaker)):
        raise BadValue("conflict", "A paragraph has `text`, or `cycle`, or either or both of `first` and `later`.")
    return line


def _spoken(reader: NodeReader, node: Map, speaker: str) -> Map:
    """The long form of `squire: Good morning`."""
    key, speakers = node.keys[speaker], reader.names.ids["speakers"]
    if speaker not in speakers and speaker not in reader.names.excused and not nearest(speaker, speakers):
        if speaker.lower() in keys_of(Line) or (speaker.islower() and meant_key(speaker, keys_of(Line))):
            return node
        if len(node.values) == 1 and not node.flow and not re.fullmatch("[a-z0-9_]+", speaker):
            raise taken_for_key(node)
    long = node.without(speaker)
    long.put(key.as_key("speaker"), key)
    long.put(node.values[speaker].as_key("text"), node.values[speaker])
    return long


def _lines(reader: NodeReader, node: Node, _: Scalar | None) -> tuple[Line, ...]:
    if type(node) is not List or is_bracketed_text(node):
        return (_line(reader, node, None),)
    check_paragraphs(node)
    return reader.items(node, partial(_line, reader))


def _choice(reader: NodeReader, node: Node, name: Scalar | None) -> Choice:
    record = reader.record(Choice)
    node = record.as_map(node)
    own = {key: value for key, value in node.values.items() if key in ("pass", "fail") and is_outcome(value)}
    if not own:
        plain: Choice = record.read(node, name)
        return plain
    outcomes = {key == "pass": reader.attempt(partial(_outcome, reader), value) for key, value in own.items()}
    values = record.values(node.without(*own), name)
    if FAILED in outcomes.values():
        raise AlreadyReported
    choice: Choice = record.build(values | {"outcomes": outcomes}, node, name)
    return choice


def _outcome(reader: NodeReader, node: Node, _: Scalar | None) -> PassOrFail:
    if isinstance(node, Map) and "text" in node.values:
        message = "To stay in the menu, write `reply` in place of `text`. A scene needs a way out, such as `goto`."
        raise BadValue("missing-key", message, "text", "reply", within=node.keys["text"])
    outcome: PassOrFail = reader.record(PassOrFail).read(node, None)
    return outcome


def _return(reader: NodeReader, node: Node, _: Scalar | None) -> Return:
    if not (isinstance(node, Scalar) and scalars.FLAGS.get(node.value.lower())):
        raise BadValue("bad-value", "Write `return: true`. It goes back to wherever the `call` said.")
    return Return()


def _scene(reader: NodeReader, node: Node, name: Scalar | None) -> Scene:
    record = reader.record(Scene)
    node = record.as_map(node)
    ways = [key for key in node.values if key in EXITS]
    exits = [reader.attempt(reader.cached(EXITS[way]), node.values[way]) for way in ways]
    if len(ways) > 1:
        advice = _TWO_WAYS.get(frozenset(ways), "Move one to a scene of its own.")
        message = f"A scene has one way out, and this has {listed(ways, 'and')}. {advice}"
        reader.report("conflict", message, node.keys[ways[1]])
    values = record.values(node, name)
    if not ways:
        reader.report("missing-key", f"This scene needs a way out: one of {listed(EXITS)}.", name or node)
    if len(ways) != 1 or exits[0] is FAILED:
        raise AlreadyReported
    scene: Scene = record.build(values | {"exit": exits[0]}, node, name)
    return scene


FORMS: Mapping[Any, Form] = {
    Condition: _condition,
    Rolling: _rolling,
    Colour: lambda reader, node, _: read_colour(node),
    Choice: _choice,
    Effect: _effect,
    Line: _line,
    tuple[Line, ...]: _lines,
    Plan: read_plan,
    Return: _return,
    Scene: _scene,
    Variable: read_variable,
    Word: lambda reader, node, _: scalars.single(node, "one word or number"),
}
