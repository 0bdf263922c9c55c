"""Makes a Story out of merged sections."""

import re
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args, get_origin

from rebellion.loader import limits
from rebellion.loader.diagnostics import Errors
from rebellion.loader.files import story_folder
from rebellion.loader.model import added_choices, card_pack
from rebellion.loader.model.advice import Advice
from rebellion.loader.model.call_checks import call_problems
from rebellion.loader.model.cross_checks import Inconsistency, clashes
from rebellion.loader.model.dataclass_shapes import shape_of
from rebellion.loader.model.entry_memory import EntryMemory
from rebellion.loader.model.in_place_scenes import name_scenes
from rebellion.loader.model.known_keys import keys_of, meant_key
from rebellion.loader.model.node_reader import NodeReader
from rebellion.loader.model.record_reader import FAILED, Read
from rebellion.loader.model.special_forms import FORMS
from rebellion.loader.model.variables import with_display
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed
from rebellion.loader.values import scalars
from rebellion.loader.values.names import Names
from rebellion.loader.yaml.documents import Documents
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar
from rebellion.rules.yaml_keys import Position
from rebellion.story.about import FORMAT, About
from rebellion.story.scenes import Choice, Menu, Scene
from rebellion.story.story import Story
from rebellion.story.world import Variable

SECTIONS = shape_of(Story).fields
ID_SECTIONS = [name for name, field in SECTIONS.items() if get_origin(field.type) is Mapping]


def assemble(documents: Documents, path: Path, advice: Advice, memory: EntryMemory | None = None) -> Story:
    """Raises StoryError."""
    _refuse_newer(documents)
    _check_headings(documents)
    card_pack.add_bundled(documents)
    sections = documents.sections
    variables: dict[str, Variable] = {}
    ids = {name: sections[name].values if name in sections else {} for name in ID_SECTIONS}
    with closing(NodeReader(documents, Names(ids, variables, documents.unread_keys), FORMS, advice)) as reader:
        # Variables come first, because every expression needs their types.
        variables.update(_section(reader, "vars", memory))
        for name, variable in variables.items():
            reader.names.owner = f"vars.{name}"
            variables[name] = with_display(reader, variable, sections["vars"].values[name])
        if memory:
            memory.watch(reader)
        values = {field.attribute: _section(reader, name, memory) for name, field in SECTIONS.items() if name != "vars"}
        _extend(reader, values["scenes"], memory)
    values["about"] = _with_id(values["about"], path)
    values |= card_pack.with_pack(values)
    in_place = name_scenes(values, reader.in_place, reader.holding_scenes) if reader.in_place else {}
    gathered: dict[str, Any] = {"counted": reader.names.counted, "alternatives": reader.names.alternatives}
    story = Story(**values, **gathered, vars=variables, path=path, folder=story_folder(path))
    story = replace(story, labels=reader.labels.of_story(story))
    for scene in story.scenes.values():
        if isinstance(scene.exit, Menu):
            _check_choices(documents, scene.exit)
    for clash in (*clashes(story, reader.names), *card_pack.deck_faults(story)):
        _report_clash(documents, clash, in_place)
    _add_travel(documents, story, values["scenes"])
    for message, at in call_problems(story):
        documents.report_at("bad-call", message, at)
    for name in ("heroes", "scenes"):
        if not ids[name] and documents.whole:
            message = f"A story needs a section `{name}:` with at least one entry."
            documents.errors.add("missing-key", message, Position(next(iter(documents.sources)), 1, 1))
    documents.errors.stop_if_any()
    return story


def assemble_section(documents: Documents, name: str, advice: Advice) -> Mapping[str, Any]:
    """For a file that is no story. Its `story` may give the format. Raises StoryError."""
    _refuse_newer(documents)
    _check_headings(documents)
    sections = documents.sections
    ids = {each: sections[each].values if each in sections else {} for each in ID_SECTIONS}
    entries: Mapping[str, Any] = _section(
        NodeReader(documents, Names(ids, {}, documents.unread_keys), FORMS, advice), name
    )
    if not ids[name] and documents.whole:
        message = f"This file needs a section `{name}:` with at least one entry."
        documents.errors.add("missing-key", message, Position(next(iter(documents.sources)), 1, 1))
    documents.errors.stop_if_any()
    return entries


def _with_id(about: About, path: Path) -> About:
    """The id names a folder of saves, so whatever was typed is reduced to letters, digits and `_`."""
    for wording in (about.id, "" if about.title == About().title else about.title, path.resolve().stem, "story"):
        if words := re.findall(r"\w+", wording.lower()):
            return replace(about, id="_".join(words)[:60], id_given=bool(re.search(r"\w", about.id)))
    return about


def _section(reader: NodeReader, name: str, memory: EntryMemory | None = None) -> Any:
    kind, node = SECTIONS[name].type, reader.documents.sections.get(name)
    if name in ID_SECTIONS:
        if node and name == "triggers" and len(node.values) > limits.TRIGGERS:
            reader.report("limit", f"A story may have at most {limits.TRIGGERS} triggers.", node)
        return reader.entries(node, _owned(reader, name, reader.reading(get_args(kind)[1]), memory)) if node else {}
    reader.names.owner = f"{name}."
    value = reader.attempt(reader.reading(kind), node) if node else FAILED
    return kind() if value is FAILED else value


def _owned(reader: NodeReader, section: str, read: Read, memory: EntryMemory | None) -> Read:
    def read_entry(node: Node, name: Scalar | None) -> Any:
        reader.names.owner = f"{section}.{name.value if name else ''}"
        return memory.read(reader, read, node, name) if memory else read(node, name)

    return read_entry


def _refuse_newer(documents: Documents) -> None:
    """Alone and first, since all else that looks wrong may be right in the newer format."""
    node = documents.sections["story"].values.get("format") if "story" in documents.sections else None
    if isinstance(node, Scalar) and re.fullmatch(r"[0-9]{1,9}", node.value) and int(node.value) > FORMAT:
        message = f"This story is in format {node.value}, and this Rebellion reads up to {FORMAT}. Get a newer one."
        alone = Errors()
        alone.add("newer-format", message, node.at, node.line)
        alone.stop_if_any()


def _check_headings(documents: Documents) -> None:
    known = keys_of(Story)
    for heading in documents.headings:
        if heading.value not in known:
            guess = meant_key(heading.value, known)
            advice = f"Indent it under the section that it belongs to. The sections are {listed(known, 'and')}."
            if not guess and heading.value in keys_of(About):
                advice = "Indent it under `story:`."
            message = f"There is no section `{shorten(heading.value)}`. "
            fix = heading.respelt(heading.value, guess) if guess else ""
            documents.report("unknown-key", message + (f"Did you mean `{guess}`?" if guess else advice), heading, fix)
            documents.give_up_on(heading.source)
    for heading, body in documents.misshapen:
        if heading.value in known:
            message = f"Under `{heading.value}:` come `name: value` pairs, indented and without dashes."
            documents.report("bad-value", message, body)
            documents.give_up_on(heading.source)
            documents.unread_keys.update(re.findall(r"\w+", body.line))


def _report_clash(documents: Documents, clash: Inconsistency, in_place: Mapping[str, Node]) -> None:
    inner = in_place.get(str(clash.path[1]))
    named = node = inner or documents.sections[str(clash.path[0])]
    for step in clash.path[2 if inner else 1 :]:
        if isinstance(node, Map) and isinstance(step, str) and step in node.values:
            named, node = node.keys[step], node.values[step]
        elif isinstance(node, List) and isinstance(step, int):
            named = node = node.items[step]
    fix = (node.respelt(clash.wrong, clash.right) or named.respelt(clash.wrong, clash.right)) if clash.right else ""
    documents.report(clash.code, clash.message, named, fix)


def _extend(reader: NodeReader, scenes: dict[str, Scene], memory: EntryMemory | None) -> None:
    added: dict[str, list[Choice]] = {}
    read_choices = reader.reading(tuple[Choice, ...])
    for hub, node in reader.documents.extensions:
        reader.attempt(lambda key, _: reader.names.require("scenes", scalars.single(key, "a scene")), hub)
        choices = reader.attempt(_owned(reader, "scenes", read_choices, memory), node, hub)
        if hub.value in scenes and not isinstance(scenes[hub.value].exit, Menu):
            reader.report("conflict", f"`{hub.value}` has no `choices`, so it cannot be extended.", hub)
        elif choices is not FAILED:
            added.setdefault(hub.value, []).extend(choices)
    for name, more in added.items():
        if name in scenes and isinstance(menu := scenes[name].exit, Menu):
            scenes[name] = replace(scenes[name], exit=added_choices.extended(menu, more))


def _check_choices(documents: Documents, menu: Menu) -> None:
    named: dict[str, Choice] = {}
    for choice in menu.choices:
        if choice.locked and not choice.when:
            documents.report_at("conflict", "`locked` is shown while `if` fails, so it needs an `if`.", choice.at)
        if bool(choice.test) != bool(choice.passed or choice.failed or choice.outcomes):
            message = "`test` decides between `pass` and `fail`, so it goes with one or both of them."
            documents.report_at("conflict", message + " To hide a choice, use `if`.", choice.at)
        if choice.passed and choice.failed and choice.goto:
            documents.report_at("conflict", "With both `pass` and `fail`, this `goto` would never be taken.", choice.at)
        if choice.id and (first := named.setdefault(choice.id, choice)) is not choice:
            message = f"Two choices of one menu have the id `{shorten(choice.id)}`: at {first.at} and at {choice.at}."
            documents.report_at("duplicate-key", message, choice.at)


def _add_travel(documents: Documents, story: Story, scenes: dict[str, Scene]) -> None:
    journeys = added_choices.journeys(story)
    for stops in journeys.values():
        if len(stops) > limits.MAP_STOPS:
            message = f"A region may have at most {limits.MAP_STOPS} places with `arrive`."
            documents.report_at("limit", message, stops[-1].at)
    for name, scene in scenes.items():
        if scene.travel and isinstance(scene.exit, Menu) and (place := story.places.get(scene.place or "")):
            scenes[name] = added_choices.with_travel(scene, scene.exit, journeys.get(place.region, ()))
