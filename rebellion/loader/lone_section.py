"""Reads a file that holds one section of the story format, such as a player's maps, with no story round it."""

from collections.abc import Mapping
from typing import Any

from rebellion.loader.diagnostics import Errors, StoryError
from rebellion.loader.files import text_of
from rebellion.loader.model.advice import Advice
from rebellion.loader.model.assembly import assemble_section
from rebellion.loader.repair.expression_fixes import explain_condition, explain_effect
from rebellion.loader.repair.fix_search import FixSearch
from rebellion.loader.repair.unknown_keys import explain_stray
from rebellion.loader.yaml.documents import merge_sources
from rebellion.loader.yaml.nodes import Source
from rebellion.loader.yaml.parsing import Parsed
from rebellion.rules.yaml_keys import Position
from rebellion.stored_json import StorageError

MOST_BYTES = 200_000


def read_section(section: str, data: bytes, name: str) -> Mapping[str, Any]:
    """Its entries by id, of which there is at least one. Raises StorageError, with the line of each fault."""
    errors = Errors()
    try:
        if len(data) > MOST_BYTES:
            errors.add("limit", f"A file of `{section}` may be at most {MOST_BYTES // 1000} KB.", Position(name))
        source = Source(name, text_of(data, name, errors) or "")
        errors.stop_if_any()
        mender = FixSearch(errors)
        documents = merge_sources(
            {name: source}, errors, lambda each, got: got if isinstance(got, Parsed) else mender.mend(each, got, False)
        )
        return assemble_section(documents, section, Advice(explain_condition, explain_effect, explain_stray))
    except StoryError as error:
        raise StorageError("\n\n".join(map(str, error.diagnostics))) from None
