"""The story as one web page that needs no network."""

import base64
import hashlib
import html
import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from string import Template
from typing import Any

from rebellion.check import Report
from rebellion.story.story import Story
from rebellion.story.text import Line
from rebellion.writer.hero_reachability import scenes_by_hero
from rebellion.writer.map.layout import boxes
from rebellion.writer.scene_outline import Way, kind_of, way_of, ways_out

_PAGE = Path(__file__).with_name("page")
_VERDICTS = {
    "ok": "Proved sound: every scene can be reached, and nobody can get stuck.",
    "faults": "The checker found errors.",
    "undecided": "The checker ran out of its budget, so there may be faults that are not marked.",
}


def map_page(story: Story, report: Report | None) -> str:
    findings = report.findings if report else []
    unreachable = {finding.scene for finding in findings if finding.code == "unreachable-scene"}
    reached = {hero: scenes - unreachable for hero, scenes in scenes_by_hero(story).items()}
    data = {
        "heroes": [{"id": hero.id, "name": hero.name, "start": hero.start} for hero in story.heroes.values()],
        "boxes": [asdict(box) for box in boxes(story)],
        "scenes": [_scene(story, name, reached) for name in story.scenes],
        "triggers": [_way(story, way_of(trigger)) for trigger in story.triggers.values()],
        "findings": [
            {"scene": f.scene, "severity": f.severity, "code": f.code, "message": f.message} for f in findings
        ],
        "verdict": _VERDICTS[report.verdict] if report else "The story was not checked.",
    }
    script = "\n".join(map(_part, ("layout.js", "panel.js", "map.js")))
    return Template(_part("map.html")).substitute(
        title=html.escape(story.about.title),
        style=_part("map.css"),
        # With no `<` in it, nothing in a story can close the element that holds it.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _scene(story: Story, name: str, reached: Mapping[str, Collection[str]]) -> dict[str, Any]:
    scene = story.scenes[name]
    return {
        "id": name,
        "kind": kind_of(scene),
        "at": str(scene.at),
        "heading": scene.heading,
        "within": scene.origin and scene.origin.owner,
        "do": [effect.source for effect in scene.do],
        "text": _lines(story, scene.text),
        "ways": [_way(story, way) for way in ways_out(story, scene)],
        "heroes": [hero for hero, scenes in reached.items() if name in scenes],
    }


def _way(story: Story, way: Way) -> dict[str, Any]:
    return way._asdict() | {
        "when": way.when and way.when.source,
        "do": [effect.source for effect in way.do],
        "reply": _lines(story, way.reply),
    }


def _lines(story: Story, lines: Iterable[Line]) -> list[dict[str, str | None]]:
    return [
        {
            "text": text.source,
            "turn": turn,
            "when": line.when.source if line.when else None,
            "speaker": story.speakers[line.speaker].name if line.speaker else None,
        }
        for line in lines
        for turn, text in (
            *((None, line.text), ("first", line.first), ("later", line.later)),
            *(("in turn", text) for text in line.cycle),
        )
        if text
    ]
