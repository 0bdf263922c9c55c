"""Tries out each suggested line, so that a writer is never told to type one that does not load."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from rebellion.loader.diagnostics import Diagnostic, StoryError
from rebellion.loader.repair.excerpts import changed
from rebellion.loader.yaml.nodes import Source

_MOST_ROUNDS = 3
"""So many slips on one line can be mended together."""
Spot = tuple[str, int]
Load = Callable[[Mapping[str, Source]], object]


def tried(
    found: Sequence[Diagnostic], sources: Mapping[str, Source], load: Load, proven: Collection[Diagnostic]
) -> list[Diagnostic]:
    """`found`, where a line's errors all suggest the one line that mends them, or suggest none.

    `proven` are those whose lines have been tried already. `load` raises StoryError.
    """
    doubtful = [error for error in found if error.fix and "\n" not in error.fix and error not in proven]
    fixes = {_spot(error): error.fix for error in reversed(doubtful)}
    known = {(_spot(error), error.message) for error in found}
    unsettled = set(fixes)
    for _ in range(_MOST_ROUNDS):
        if not unsettled:
            break
        left = [error for error in _errors_with(fixes, sources, load) if _spot(error) in unsettled]
        unsettled = {_spot(error) for error in left}
        further = {_spot(error): error.fix for error in reversed(left) if (_spot(error), error.message) in known}
        for spot in list(unsettled):
            if further.get(spot):
                fixes[spot] = further[spot]
            else:
                del fixes[spot]
                unsettled.remove(spot)
    sound = {spot: fix for spot, fix in fixes.items() if spot not in unsettled}
    return [replace(error, fix=sound.get(_spot(error), "")) if error in doubtful else error for error in found]


def _spot(error: Diagnostic) -> Spot:
    return error.at.file, error.at.line


def _errors_with(fixes: Mapping[Spot, str], sources: Mapping[str, Source], load: Load) -> Sequence[Diagnostic]:
    mended = dict(sources)
    for name in {file for file, _ in fixes}:
        mended[name] = changed(sources[name], {line - 1: fix for (file, line), fix in fixes.items() if file == name})
    try:
        load(mended)
    except StoryError as error:
        return error.diagnostics
    return ()
