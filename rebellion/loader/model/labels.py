"""Records which of a story's names, titles and other plain strings have gaps, and where they stand."""

from collections.abc import Iterable, Mapping
from typing import Any

from rebellion.loader.model.dataclass_shapes import shape_of
from rebellion.loader.values.names import Names
from rebellion.loader.values.placeholders import is_plain, parse_text
from rebellion.story.text import Labels, Text


class LabelFinder:
    def __init__(self, names: Names) -> None:
        self._names = names
        # By the identity of the string, since `{{day}}` comes to the same letters as the gap `{day}`.
        self._texts: dict[int, Text] = {}

    def read(self, words: str, emphasis: bool = True) -> str:
        """What the model keeps for these words. Raises BadValue or AlreadyReported."""
        if is_plain(words):
            return words
        text = parse_text(words, self._names, emphasis)
        if all(isinstance(part, str) for part in text.parts):
            return "".join(map(str, text.parts))
        self._texts[id(words)] = text
        return words

    def within(self, value: Any) -> Labels:
        """The labels that were read into this part of the model."""
        if not self._texts:
            return {}
        found = {
            step: self._texts.get(id(member)) if isinstance(member, str) else self.within(member)
            for step, member in _members(value)
        }
        return {step: labels for step, labels in found.items() if labels}


def _members(value: Any) -> Iterable[tuple[str | int, Any]]:
    if isinstance(value, tuple):
        return enumerate(value)
    if isinstance(value, Mapping):
        return value.items()
    if not hasattr(value, "__dataclass_fields__"):
        return ()
    kind: type = type(value)
    shape = shape_of(kind)
    names = [*(field.attribute for field in shape.fields.values()), *(shape.others & {"exit", "shown", "show"})]
    return [(name, getattr(value, name)) for name in names]
