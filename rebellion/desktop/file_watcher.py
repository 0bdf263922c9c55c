"""Notices that a story's files have been saved."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

_WATCHED = (".yaml", ".yml", ".sprite", ".png", ".txt")
_SETTLE_MS = 25
_RETRY_MS = 250


async def edits(story_path: Path) -> AsyncIterator[None]:
    from watchfiles import awatch

    target = story_path.resolve()
    whole_folder = target.is_dir()
    # The folder is watched even for a single file, since many editors save by replacing the file.
    folder = target if whole_folder else target.parent

    def matters(_: object, changed: str) -> bool:
        path = Path(changed)
        if not whole_folder:
            return path.name == target.name
        inside = path.relative_to(folder).parts if path.is_relative_to(folder) else ()
        hidden = any(part.startswith(".") for part in inside) or inside[:1] == ("saves",)
        return not hidden and (path.suffix.lower() in _WATCHED or not path.suffix)

    missed = False
    while True:
        try:
            async for changes in awatch(
                folder,
                watch_filter=matters,
                debounce=200,
                step=_SETTLE_MS,
                recursive=whole_folder,
                rust_timeout=_RETRY_MS,
                yield_on_timeout=True,
            ):
                if changes or missed:
                    missed = False
                    yield
            return
        except* (RuntimeError, UnicodeError):
            # watchfiles stops at a name that is not UTF-8. What was saved meanwhile is read once it watches again,
            # or at every try if the name is the folder's own.
            await asyncio.sleep(_RETRY_MS / 1000)
            if missed:
                yield
            missed = True
