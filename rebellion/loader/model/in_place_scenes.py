"""Gives each scene that is written in place an id, made from where it stands: `hall.force_the_door.pass`."""

import re
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

from rebellion.loader.model.dataclass_shapes import shape_of
from rebellion.loader.yaml.nodes import Map
from rebellion.story.scenes import Choice, Jump, Origin, Scene, rows_of

_LONGEST_STEP = 40


def name_scenes(
    sections: Mapping[str, dict[str, Any]], written: Mapping[str, tuple[Scene, Map]], owners: Container[str]
) -> dict[str, Map]:
    """Adds them to the section `scenes`, and gives the node of each."""
    namer = _Namer(sections["scenes"], written)
    for scene in list(sections["scenes"].values()):
        if f"scenes.{scene.id}" in owners:
            namer.add(scene)
    for section in ("heroes", "places", "triggers"):
        for name, entry in sections[section].items():
            sections[section][name] = namer.linked(entry, f"{section}:{name}", None, f"{section}.{name}")
    return namer.nodes


class _Namer:
    def __init__(self, scenes: dict[str, Scene], written: Mapping[str, tuple[Scene, Map]]) -> None:
        self._scenes, self._written = scenes, written
        self._used: Counter[str] = Counter()
        self.nodes: dict[str, Map] = {}

    def add(self, scene: Scene) -> None:
        self._scenes[scene.id] = scene  # Taken now, to stand before the scenes inside it.
        way: Any = self.linked(scene.exit, scene.id, None, scene.id)
        if rows := rows_of(way):
            named = (self.linked(row, scene.id, at, f"{scene.id}.{_step(row, at)}") for at, row in enumerate(rows))
            way = replace(way, **{way.SHORT: tuple(named)})
        self._scenes[scene.id] = replace(scene, exit=way)

    def linked(self, record: Any, owner: str, row: int | None, stem: str) -> Any:
        """The record, with the lasting ids of the scenes that are written in it."""
        kind: type = type(record)
        links = {}
        for key, field in shape_of(kind).fields.items():
            if field.key.ref == "scenes" and (found := self._written.get(getattr(record, field.attribute))):
                wanted = f"{stem}.{'goto' if kind is Jump else key}"
                self._used[wanted] += 1
                name = links[field.attribute] = wanted + f"_{self._used[wanted]}" * (self._used[wanted] > 1)
                self.nodes[name] = found[1]
                self.add(replace(found[0], id=name, origin=Origin(owner, row, key)))
        return replace(record, **links) if links else record


def _step(row: object, index: int) -> str:
    words = re.findall(r"\w+", row.id or row.text.source.lower()) if isinstance(row, Choice) else ()
    return "_".join(words)[:_LONGEST_STEP] or str(index + 1)
