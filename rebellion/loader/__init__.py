"""YAML to Story, or to a StoryError that lists everything wrong with it."""

import gc
import re
from pathlib import Path

from rebellion.loader import limits
from rebellion.loader.assembly import ID_SECTIONS, assemble, with_id
from rebellion.loader.diagnostics import Diagnostic, Errors, StoryError
from rebellion.loader.documents import Documents, read_documents
from rebellion.loader.files import read_text, story_files
from rebellion.loader.habits import condition_from
from rebellion.loader.names import Mistake, Names
from rebellion.loader.nodes import Source
from rebellion.loader.parsing import Unparsable, parse
from rebellion.loader.reader import Reader
from rebellion.loader.record import FAILED
from rebellion.rules.keys import Position
from rebellion.story.logic import Condition
from rebellion.story.story import About, Story

__all__ = ["Diagnostic", "StoryError", "load_story", "parse_condition", "read_about", "story_files"]

_STORY_SECTION = re.compile(r"^story *:.*(?:\n(?![\w-]).*)*", re.MULTILINE)


def load_story(path: Path | str) -> Story:
    """Read a story from a file or a folder. Raises StoryError."""
    # Loading makes many objects and little garbage; the collector would walk them again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _load(Path(path))
    finally:
        if collecting:
            gc.enable()


def _load(path: Path) -> Story:
    documents = read_documents(path, Errors())
    slips = len(documents.errors.found)
    try:
        return assemble(documents, path)
    except StoryError as error:
        large = documents.size > limits.MENDED_SIZE or documents.values > limits.MENDED_VALUES
        codes = {diagnostic.code for diagnostic in error.diagnostics}
        if large or codes & {"limit", "newer-format"} or (codes == {"syntax"} and len(error.diagnostics) == slips):
            raise
        # One line at the wrong depth can be the cause of many other errors. Only a broken story pays for the search.
        mended = read_documents(path, Errors(), check_shape=True)
        if mended.errors.found == documents.errors.found[:slips]:
            raise
    return assemble(mended, path)


def read_about(path: Path | str) -> About:
    """The `story:` section alone, for a title screen. Never raises: `load_story` is the one to say what is wrong."""
    documents = Documents(Errors())
    about = FAILED
    try:
        for file in story_files(path):
            if found := _STORY_SECTION.search(read_text(file, file.name, documents.errors) or ""):
                documents.add(parse(Source(file.name, found[0])))
                break
        if section := documents.sections.get("story"):
            reader = Reader(documents, Names({}, {}), {})
            about = reader.attempt(reader.reading(About), section)
    except (StoryError, Unparsable):
        pass
    return with_id(About() if about is FAILED else about, Path(path))


def parse_condition(story: Story, text: str) -> Condition:
    """A condition about a loaded story, such as one typed on the command line. Raises StoryError."""
    names = Names({section: getattr(story, section) for section in ID_SECTIONS}, story.vars)
    try:
        return Condition(condition_from(text, names), text)
    except Mistake as mistake:
        errors = Errors()
        fix = text.replace(mistake.wrong, mistake.right, 1) if mistake.right else ""
        errors.add(mistake.code, mistake.message, Position("condition"), text, fix)
        raise StoryError(errors.found) from None
