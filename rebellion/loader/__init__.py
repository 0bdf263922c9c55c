"""YAML to Story, or to a StoryError that lists everything wrong with it."""

from collections.abc import Callable, Container, Mapping
from pathlib import Path

from rebellion import gc_pause
from rebellion.loader import limits
from rebellion.loader.diagnostics import Diagnostic, Errors, StoryError
from rebellion.loader.files import story_files
from rebellion.loader.model import card_pack
from rebellion.loader.model.advice import Advice
from rebellion.loader.model.assembly import ID_SECTIONS, assemble
from rebellion.loader.model.entry_memory import EntryMemory
from rebellion.loader.model.node_reader import NodeReader
from rebellion.loader.model.special_forms import FORMS
from rebellion.loader.repair.expression_fixes import explain_condition, explain_effect
from rebellion.loader.repair.unknown_keys import explain_stray
from rebellion.loader.values.expressions import Parser
from rebellion.loader.values.names import AlreadyReported, BadValue, Names
from rebellion.loader.yaml.documents import Documents, ParsedFiles, merge_sources, read_sources
from rebellion.loader.yaml.nodes import Node, Scalar, Source
from rebellion.loader.yaml.parsing import Parsed, Unparsable
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Condition
from rebellion.story.story import Story
from rebellion.story.world import Variable

__all__ = [
    "Diagnostic",
    "Reloader",
    "StoryError",
    "declared_variable",
    "load_story",
    "parse_condition",
    "story_files",
]

_ADVICE = Advice(explain_condition, explain_effect, explain_stray)


def load_story(path: Path | str) -> Story:
    """Read a story from a file or a folder. Raises StoryError."""
    return _load_quickly(lambda: _load(read_sources(Path(path)), Path(path), {}, None))


class Reloader:
    """Loads one story again and again, doing only the work that each edit calls for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._parsed: ParsedFiles = {}
        self._entries = EntryMemory()

    def load(self, sources: Mapping[str, Source] | None = None) -> Story:
        """From disk, or from `sources`: by name, in the order in which they are read. Raises StoryError."""
        if sources is None:
            sources = read_sources(self.path)
        self._parsed = {name: each for name, each in self._parsed.items() if name in sources}
        roots = [card_pack.bundled(), *(root for _, each in self._parsed.values() for root in each.documents)]
        self._entries.keep_only({root.source for root in roots})
        return _load_quickly(lambda: _load(sources, self.path, self._parsed, self._entries))


def _load_quickly(load: Callable[[], Story]) -> Story:
    # Loading makes many objects and little garbage; the collector would walk them again and again.
    with gc_pause.paused():
        try:
            return load()
        except StoryError as error:
            # The traceback holds all that was parsed. It is let go of before the collector can walk it.
            raise error.with_traceback(None) from None


def _load(sources: Mapping[str, Source], path: Path, parsed: ParsedFiles, memory: EntryMemory | None) -> Story:
    documents = _merged(sources, parsed)
    slips = list(documents.errors.found)
    try:
        return assemble(documents, path, _ADVICE, memory)
    except StoryError as error:
        found = error.diagnostics
        size = sum(len(source.text) for source in sources.values())
        large = size > limits.MENDED_SIZE or documents.values > limits.MENDED_VALUES
        codes = {diagnostic.code for diagnostic in found}
        if large or codes & {"limit", "newer-format"} or (codes == {"syntax"} and len(found) == len(slips)):
            raise
    # One line at the wrong depth can be the cause of many other errors. Only a broken story pays for the search.
    known = dict(parsed)
    suspects = set(sources) if len(found) >= limits.ERRORS else {diagnostic.at.file for diagnostic in found}
    reshaped = _merged(sources, known, suspects)
    if moved := reshaped.errors.found != slips:
        slips = list(reshaped.errors.found)
        try:
            return assemble(reshaped, path, _ADVICE, memory)
        except StoryError as error:
            found = error.diagnostics
    from rebellion.loader.repair.fix_trials import tried

    def load(mended: Mapping[str, Source]) -> Story:
        return assemble(_merged(mended, known, suspects if moved else ()), path, _ADVICE, memory)

    raise StoryError(tried(found, sources, load, proven=slips))


def _merged(sources: Mapping[str, Source], parsed: ParsedFiles, suspects: Container[str] = ()) -> Documents:
    """The `suspects` are also searched for lines at the wrong depth."""
    errors, mender = Errors(), None

    def repair(source: Source, outcome: Parsed | Unparsable) -> Parsed | None:
        nonlocal mender
        check_shape = source.name in suspects
        if isinstance(outcome, Parsed) and not check_shape:
            return outcome
        from rebellion.loader.repair.fix_search import FixSearch  # A sound story never needs it.

        mender = mender or FixSearch(errors)
        return mender.mend(source, outcome, check_shape)

    return merge_sources(sources, errors, repair, parsed)


def declared_variable(name: Scalar, body: Node) -> Variable | None:
    """One variable by itself, without how it is shown. None if its declaration has a fault."""
    reader = NodeReader(Documents(Errors(), {}), Names({}, {}), FORMS, _ADVICE)
    try:
        variable: Variable = reader.reading(Variable)(body, name)
    except (BadValue, AlreadyReported, StoryError):
        return None
    return variable


def parse_condition(story: Story, text: str) -> Condition:
    """A condition about a loaded story, such as one typed on the command line. Raises StoryError."""
    names = Names({section: getattr(story, section) for section in ID_SECTIONS}, story.vars)
    try:
        return Condition(Parser(text, names).condition(), text)
    except BadValue as first:
        mistake, errors = explain_condition(text, names, first), Errors()
        fix = text.replace(mistake.wrong, mistake.right, 1) if mistake.right else ""
        errors.add(mistake.code, mistake.message, Position("condition"), text, fix)
        raise StoryError(errors.found) from None
