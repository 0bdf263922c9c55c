"""The story's graph as Mermaid and as DOT. Scenes are numbered there, so that no id can be taken for a keyword."""

import re
from collections.abc import Iterator, Mapping

from rebellion.loader.clean import shorten
from rebellion.story.story import Story
from rebellion.writer.geography import groups
from rebellion.writer.outline import kind_of, ways_out


def as_mermaid(story: Story) -> str:
    def text(words: str) -> str:
        return '"' + re.sub(r"[^\w ,.?!'=-]", lambda found: f"#{ord(found[0])};", words or " ") + '"'

    nodes, lines = _nodes(story), ["flowchart LR"]
    for number, group in enumerate(groups(story)):
        lines.append(f"  subgraph g{number}[{text(shorten(group.name))}]")
        for name in group.scenes:
            opening, closing = ("([", "])") if kind_of(story.scenes[name]) == "ending" else "[]"
            lines.append(f"    {nodes[name]}{opening}{text(name)}{closing}")
        lines.append("  end")
    lines += [f"  {a} -->{f'|{text(label)}|' if label else ''} {b}" for a, b, label in _edges(story, nodes)]
    return "\n".join(lines) + "\n"


def as_dot(story: Story) -> str:
    def text(words: str) -> str:
        return '"' + re.sub(r'["\\]', r"\\\g<0>", words).replace("&", "&amp;") + '"'

    nodes, lines = _nodes(story), ["digraph story {", "  rankdir=LR;", "  node [shape=box];"]
    for number, group in enumerate(groups(story)):
        lines += [f"  subgraph cluster_{number} {{", f"    label={text(shorten(group.name))};"]
        for name in group.scenes:
            shape = ", shape=doubleoctagon" * (kind_of(story.scenes[name]) == "ending")
            lines.append(f"    {nodes[name]} [label={text(name)}{shape}];")
        lines.append("  }")
    lines += [f"  {a} -> {b} [label={text(label)}];" for a, b, label in _edges(story, nodes)]
    return "\n".join([*lines, "}"]) + "\n"


def _nodes(story: Story) -> dict[str, str]:
    return {name: f"s{number}" for number, name in enumerate(story.scenes)}


def _edges(story: Story, nodes: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    for scene in story.scenes.values():
        for way in ways_out(story, scene):
            if way.to and not way.travel:
                condition = f" (if {shorten(way.when.source, 40)})" if way.when else ""
                yield nodes[scene.id], nodes[way.to], (shorten(way.label, 40) + condition).strip()
