"""Coverage as a summary, and as a list of all that was missed."""

from collections.abc import Iterator, Mapping
from typing import Any

from rebellion.loader.quoting import shorten
from rebellion.safe_text import one_line

_WORDING = {
    "scenes": ("scenes entered", "scene never entered"),
    "choices": ("choices offered", "choice never offered"),
    "choices_taken": ("choices taken", "choice offered but never taken"),
    "paragraphs": ("paragraphs shown", "paragraph never shown"),
    "variants": ("variants shown", "variant never shown"),
    "tests": ("outcomes of tests met", "outcome of a test never met"),
    "triggers": ("triggers fired", "trigger never fired"),
}
_MOST_SCENES_NAMED = 3


def summary(coverage: Mapping[str, Any], listed: bool) -> Iterator[str]:
    counts = (f"{n['shown']:,} of {n['total']:,} {_WORDING[kind][0]}" for kind, n in coverage.items() if n["total"])
    yield f"Coverage: {', '.join(counts)}."
    if listed or not any(tally["missed"] for tally in coverage.values()):
        return
    if scenes := coverage["scenes"]["missed"]:
        names = [f"{each['text']} ({each['file']}:{each['line']})" for each in scenes[:_MOST_SCENES_NAMED]]
        more = len(scenes) - len(names)
        yield f"Never entered: {', '.join(names)}{f' and {more:,} more' * bool(more)}."
    yield "To list all that is never shown, add `--coverage`."


def missed_lines(coverage: Mapping[str, Any]) -> Iterator[str]:
    """In the order of the files."""
    missed = [(kind, each) for kind, tally in coverage.items() for each in tally["missed"]]
    never_offered = {tuple(each.values()) for each in coverage["choices"]["missed"]}
    for kind, each in sorted(missed, key=lambda pair: (pair[1]["file"], pair[1]["line"])):
        if kind == "choices_taken" and tuple(each.values()) in never_offered:
            continue
        words = shorten(one_line(each["text"], " "))
        what = f"`{each['text']}`" if kind in ("scenes", "triggers") else f"“{words}”"
        home = f" in `{each['scene']}`" if each["scene"] and kind != "scenes" else ""
        part = f" ({each['part']})" if each["part"] else ""
        yield f"{each['file']}:{each['line']}: {_WORDING[kind][1]}{part}: {what}{home}"
