"""The parts of the format that the model's declarations cannot describe."""

from collections.abc import Mapping
from typing import Any

from rebellion.loader import scalars
from rebellion.loader.expressions import Parser
from rebellion.loader.names import Mistake, Unreadable
from rebellion.loader.nodes import List, Map, Node, Scalar
from rebellion.loader.reader import FAILED, Form, Reader
from rebellion.loader.spelling import listed
from rebellion.loader.texts import parse_text
from rebellion.loader.variables import read_variable
from rebellion.story.logic import Condition, Effect
from rebellion.story.scenes import EXITS, Return, Scene
from rebellion.story.text import Line, Text
from rebellion.story.world import Variable


def _condition(reader: Reader, node: Node, _: Scalar | None) -> Condition:
    source = scalars.single(node, "a condition").strip()
    return Condition(Parser(source, reader.names).condition(), source, node.at)


def _effect(reader: Reader, node: Node, _: Scalar | None) -> Effect:
    source = scalars.single(node, "an effect").strip()
    return Effect(Parser(source, reader.names).effect(), source, node.at)


def _text(reader: Reader, node: Node, _: Scalar | None) -> Text:
    return parse_text(scalars.prose(node), reader.names)


def _line(reader: Reader, node: Node, _: Scalar | None) -> Line:
    if type(node) is not Map or scalars.is_bracketed_text(node):
        return Line(text=_text(reader, node, None), at=node.at)
    record = reader.record(Line)
    speaker = next((key for key in node.keys if key not in record.shape.fields), None)
    if speaker in reader.names.ids["speakers"] and not {"speaker", "text"} & node.keys.keys():
        key, words, node = node.keys[speaker], node.values[speaker], node.without(speaker)
        node.put(Scalar(key.source, key.start, key.end, "speaker", True), key)
        node.put(Scalar(key.source, key.start, key.end, "text", True), words)
    line: Line = record.read(node, None)
    if bool(line.text) + bool(line.cycle) + bool(line.first or line.later) != 1:
        raise Mistake("conflict", "A paragraph has `text`, or `cycle`, or either or both of `first` and `later`.")
    return line


def _lines(reader: Reader, node: Node, _: Scalar | None) -> tuple[Line, ...]:
    if type(node) is List and not scalars.is_bracketed_text(node):
        lines: tuple[Line, ...] = reader.list_of(lambda item, _: _line(reader, item, None))(node, None)
        return lines
    return (_line(reader, node, None),)


def _return(reader: Reader, node: Node, _: Scalar | None) -> Return:
    if not (isinstance(node, Scalar) and scalars.FLAGS.get(node.value.lower())):
        raise Mistake("bad-value", "Write `return: true`. It goes back to wherever the `call` said.")
    return Return()


def _scene(reader: Reader, node: Node, name: Scalar | None) -> Scene:
    record = reader.record(Scene)
    node = record.as_map(node)
    ways = [key for key in node.values if key in EXITS]
    exits = [reader.attempt(reader.reading(EXITS[way]), node.values[way]) for way in ways]
    if len(ways) > 1:
        message = f"A scene has one way out, and this has {listed(ways, 'and')}. Move one to a scene of its own."
        reader.report("conflict", message, node.keys[ways[1]])
    values = record.values(node, name, also=EXITS)
    if not ways:
        reader.report("missing-key", f"This scene needs a way out: one of {listed(EXITS)}.", name or node)
    if len(ways) != 1 or exits[0] is FAILED:
        raise Unreadable
    scene: Scene = record.build(values | {"exit": exits[0]}, node, name)
    return scene


FORMS: Mapping[Any, Form] = {
    Condition: _condition,
    Effect: _effect,
    Text: _text,
    Line: _line,
    tuple[Line, ...]: _lines,
    Return: _return,
    Scene: _scene,
    Variable: read_variable,
}
