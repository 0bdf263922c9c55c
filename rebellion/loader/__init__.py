"""YAML to Story, or to a StoryError that lists everything wrong with it."""

import gc
from pathlib import Path

from rebellion.loader import limits
from rebellion.loader.assembly import ID_SECTIONS, assemble
from rebellion.loader.diagnostics import Diagnostic, Errors, StoryError
from rebellion.loader.documents import ParsedFiles, read_documents
from rebellion.loader.files import story_files
from rebellion.loader.habits import condition_from
from rebellion.loader.names import Mistake, Names
from rebellion.rules.keys import Position
from rebellion.story.logic import Condition
from rebellion.story.story import Story

__all__ = ["Diagnostic", "ParsedFiles", "StoryError", "load_story", "parse_condition", "story_files"]


def load_story(path: Path | str, parsed: ParsedFiles | None = None) -> Story:
    """Read a story from a file or a folder. Raises StoryError.

    Given the same `parsed` each time, a reload parses only the files that have changed.
    """
    # Loading makes many objects and little garbage; the collector would walk them again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _load(Path(path), parsed)
    except StoryError as error:
        # The traceback holds all that was parsed. It is let go of before the collector can walk it.
        raise error.with_traceback(None) from None
    finally:
        if collecting:
            gc.enable()


def _load(path: Path, parsed: ParsedFiles | None) -> Story:
    documents = read_documents(path, Errors(), parsed=parsed)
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
