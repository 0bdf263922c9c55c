"""Recognises the outputs of release 1.0, which have no seal, by their exact layout."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_STEPS = r"walkthrough: 1\nstory: .+\nhero: \S+\nseed: {seed}\nsteps:\n(?:  - \{{in: [^ ,]+, (?!expect).+\}}\n)*+"
_SEARCHED = _STEPS.format(seed="0") + r"  - \{expect: \{scene: [^ ,]+(?:, if: .+)?\}\}\n"
_LABEL = r'"(?:[^"\\\n]|\\.)*+"'
_DOT = (
    r"digraph story \{\n  rankdir=LR;\n  node \[shape=box\];\n"
    rf"(?:  subgraph cluster_\d+ \{{\n    label={_LABEL};\n"
    rf"(?:    s\d+ \[label={_LABEL}(?:, shape=doubleoctagon)?\];\n)++  \}}\n)++"
    rf"(?:  s\d+ -> s\d+ \[label={_LABEL}\];\n)*+\}}\n"
)
_MERMAID = (
    rf"flowchart LR\n(?:  subgraph g\d+\[{_LABEL}\]\n(?:    s\d+\(?\[{_LABEL}\]\)?\n)++  end\n)++"
    rf"(?:  s\d+ -->(?:\|{_LABEL}\|)? s\d+\n)*+"
)
_PAGE = (
    r"<!DOCTYPE html>\n(?:.*\n){6}<title>.*: story map</title>\n(?:.*\n){85}"
    r'<script id="story" type="application/json">.*\n<script>/\* dagre\n(?s:.*)\nfit\(plan\);\n'
    r"</script>\n</body>\n</html>\n"
)
TEXTS = {
    "play": _STEPS.format(seed=r"-?\d+"),
    "solve": r"# A way to `.+`\.\n" + _SEARCHED,
    "check": r"# [a-z]+(?:-[a-z]+)+: .+\n" + _SEARCHED,
    "map": f"{_DOT}|{_MERMAID}|{_PAGE}",
}

_SHEET_MARGIN = 8
_SHEET_COLOURS: dict[str, int | tuple[int, ...]] = {"RGB": (28, 20, 32), "L": 24}


def is_sheet(image: "Image") -> bool:
    """Its margin is all of one colour, and its first picture begins just inside."""
    page, margin = _SHEET_COLOURS.get(image.mode), _SHEET_MARGIN
    if page is None or image.info or min(image.size) <= 2 * margin or image.getpixel((margin, margin)) == page:
        return False
    emptied = image.copy()
    emptied.paste(page, (margin, margin, image.width - margin, image.height - margin))
    return emptied.getcolors(1) == [(image.width * image.height, page)]
