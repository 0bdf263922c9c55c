"""Records which of a story's names, titles and other plain strings have gaps, and where they stand."""

from collections.abc import Iterable, Mapping
from typing import Any

from rebellion.loader.model.dataclass_shapes import shape_of
from rebellion.loader.values.names import Names
from rebellion.loader.values.placeholders import is_plain, parse_text
from rebellion.story.story import Story
from rebellion.story.text import Labels, Text


class LabelFinder:
    def __init__(self, names: Names) -> None:
        self._names = names
        # By the identity of the string, since `{{day}}` comes to the same letters as the gap `{day}`.
        self.texts: dict[int, Text] = {}
        self.owners: set[str] = set()
        """The `section.id` of each entry that has one."""

    def read(self, words: str, emphasis: bool = True) -> str:
        """What the model keeps for these words. Raises BadValue or AlreadyReported."""
        if is_plain(words):
            return words
        text = parse_text(words, self._names, emphasis)
        if all(isinstance(part, str) for part in text.parts):
            return "".join(map(str, text.parts))
        self.texts[id(words)] = text
        self.owners.add(self._names.owner)
        return words

    def of_story(self, story: Story) -> Labels:
        """As `within`, but quicker, since few entries have any."""
        found: dict[str | int, Labels] = {}
        for section, field in shape_of(Story).fields.items():
            value = getattr(story, field.attribute)
            if isinstance(value, Mapping):
                value = {name: each for name, each in value.items() if _owner(story, section, name) in self.owners}
            found[field.attribute] = self.within(value)
        return {attribute: labels for attribute, labels in found.items() if labels}

    def within(self, value: Any) -> Labels:
        """The labels that were read into this part of the model."""
        if not self.texts:
            return {}
        found = {
            step: self.texts.get(id(member)) if isinstance(member, str) else self.within(member)
            for step, member in _members(value)
        }
        return {step: labels for step, labels in found.items() if labels}


def _owner(story: Story, section: str, name: str) -> str:
    """A scene written in place was read as part of another entry."""
    while section == "scenes" and name in story.scenes and (origin := story.scenes[name].origin):
        section, _, name = origin.owner.rpartition(":")
        section = section or "scenes"
    return f"{section}.{name}"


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
