"""The story's graph as Mermaid and as DOT. Scenes are numbered there, so that no id can be taken for a keyword."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rebellion.loader.quoting import shorten
from rebellion.story.story import Story
from rebellion.writer.scene_outline import kind_of, ways_out
from rebellion.writer.scene_places import Group, groups

# Mermaid's default limits are 50,000 characters and 500 edges. Some room is left for the file's last line.
MERMAID_CHARACTERS = 49_000
MERMAID_EDGES = 500


class _Edge(NamedTuple):
    source: str
    target: str
    label: str


class Mermaid(NamedTuple):
    main: str
    """The whole story if Mermaid would open that, or else an overview of the parts."""
    parts: dict[str, str]
    """Each diagram, by a name that is safe in a file's."""


def as_dot(story: Story) -> str:
    def text(words: str) -> str:
        return '"' + re.sub(r'["\\]', r"\\\g<0>", words).replace("&", "&amp;") + '"'

    # Graphviz's older ranking, cluster by cluster, fails on a long story.
    nodes, lines = _nodes(story), ["digraph story {", "  rankdir=LR;", "  newrank=true;", "  node [shape=box];"]
    for number, group in enumerate(groups(story)):
        lines += [f"  subgraph cluster_{number} {{", f"    label={text(shorten(group.name))};"]
        for name in group.scenes:
            shape = ", shape=doubleoctagon" * (kind_of(story.scenes[name]) == "ending")
            lines.append(f"    {nodes[name]} [label={text(name)}{shape}];")
        lines.append("  }")
    edges = (edge for name in story.scenes for edge in _edges(story, name))
    lines += [f"  {nodes[a]} -> {nodes[b]} [label={text(label)}];" for a, b, label in edges]
    for number, (scene, label) in enumerate(_triggers(story)):
        lines += [
            f"  t{number} [label={text(label)}, shape=hexagon];",
            f"  t{number} -> {nodes[scene]} [style=dashed];",
        ]
    return "\n".join([*lines, "}"]) + "\n"


def as_mermaid(story: Story) -> Mermaid:
    places, charts = groups(story), _Charts(story)
    if _fits(whole := charts.of(places)):
        return Mermaid(whole, {})
    regions: dict[str, list[Group]] = {}
    for place in places:
        regions.setdefault(place.region, []).append(place)
    pieces = [piece for region in regions.values() for piece in charts.cut(region)]
    titles = [piece[0].region or piece[0].name + " and others" * (len(piece) > 1) for piece in pieces]
    names = ["-".join([str(n), *re.findall(r"[^\W_]+", title.lower()[:30])]) for n, title in enumerate(titles, 1)]
    parts = {name: _within_limits(charts.of(piece).splitlines()) for name, piece in zip(names, pieces, strict=True)}
    return Mermaid(charts.overview(pieces, titles), parts)


class _Charts:
    """Draws any of a story's scenes in Mermaid."""

    def __init__(self, story: Story) -> None:
        self._nodes = _nodes(story)
        self._edges = {name: list(_edges(story, name)) for name in story.scenes}
        self._triggers = list(_triggers(story))
        self._endings = {name for name, scene in story.scenes.items() if kind_of(scene) == "ending"}

    def of(self, places: Sequence[Group]) -> str:
        """A scene that lies outside these places is drawn as a flag."""
        nodes, lines = self._nodes, ["flowchart LR"]
        for number, place in enumerate(places):
            lines.append(f"  subgraph g{number}[{_quoted(shorten(place.name))}]")
            for name in place.scenes:
                opening, closing = ("([", "])") if name in self._endings else "[]"
                lines.append(f"    {nodes[name]}{opening}{_quoted(name)}{closing}")
            lines.append("  end")
        inside = dict.fromkeys(name for place in places for name in place.scenes)
        edges = [edge for name in inside for edge in self._edges[name]]
        outside = dict.fromkeys(edge.target for edge in edges if edge.target not in inside)
        lines += [f"  {nodes[name]}>{_quoted(name)}]" for name in outside]
        lines += [f"  {nodes[a]} -->{f'|{_quoted(label)}|' if label else ''} {nodes[b]}" for a, b, label in edges]
        for number, (scene, label) in enumerate(self._triggers):
            lines += [f"  t{number}{{{{{_quoted(label)}}}}} --> {nodes[scene]}"] * (scene in inside)
        return "\n".join(lines) + "\n"

    def cut(self, places: Sequence[Group]) -> list[Sequence[Group]]:
        """In halves until each fits: between places while there are several, and then between scenes."""
        if _fits(self.of(places)) or sum(len(place.scenes) for place in places) == 1:
            return [places]
        if len(places) == 1:
            names = places[0].scenes
            places = [places[0]._replace(scenes=half) for half in (names[: len(names) // 2], names[len(names) // 2 :])]
        return self.cut(places[: len(places) // 2]) + self.cut(places[len(places) // 2 :])

    def overview(self, pieces: Sequence[Sequence[Group]], titles: Sequence[str]) -> str:
        part = {name: number for number, piece in enumerate(pieces, 1) for place in piece for name in place.scenes}
        roads = {(part[edge.source], part[edge.target]) for edges in self._edges.values() for edge in edges}
        lines = [f"  p{n}[{_quoted(f'Part {n}: {shorten(title)}')}]" for n, title in enumerate(titles, 1)]
        return _within_limits(["flowchart LR", *lines, *(f"  p{a} --> p{b}" for a, b in sorted(roads) if a != b)])


def _fits(chart: str) -> bool:
    # Mermaid counts in UTF-16.
    return len(chart.encode("utf-16-le")) // 2 <= MERMAID_CHARACTERS and chart.count(" -->") <= MERMAID_EDGES


def _within_limits(lines: list[str]) -> str:
    """What cannot be cut into parts, such as one scene with 600 choices, loses its last lines and says so."""
    kept, chart = len(lines), "\n".join(lines) + "\n"
    while not _fits(chart):
        kept = kept * 9 // 10
        chart = "\n".join([*lines[:kept], f'  more["{len(lines) - kept} more lines do not fit in Mermaid"]\n'])
    return chart


def _quoted(words: str) -> str:
    return '"' + re.sub(r"[^\w ,.?!'=-]", lambda found: f"#{ord(found[0])};", words or " ") + '"'


def _nodes(story: Story) -> Mapping[str, str]:
    return {name: f"s{number}" for number, name in enumerate(story.scenes)}


def _triggers(story: Story) -> Iterator[tuple[str, str]]:
    """Those that lead to a scene, each as that scene and a label."""
    for trigger in story.triggers.values():
        if scene := trigger.call or trigger.goto:
            yield scene, f"{shorten(trigger.id, 40)} (when {shorten(trigger.when.source, 40)})"


def _edges(story: Story, name: str) -> Iterator[_Edge]:
    for way in ways_out(story, story.scenes[name]):
        if way.to and not way.travel:
            condition = f" (if {shorten(way.when.source, 40)})" if way.when else ""
            yield _Edge(name, way.to, (shorten(way.label, 40) + condition).strip())
