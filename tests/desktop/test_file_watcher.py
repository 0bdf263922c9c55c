import asyncio
import os
from contextlib import aclosing

import pytest

from rebellion.desktop.file_watcher import edits

LATIN_1 = os.fsdecode(b"caf\xe9")


@pytest.mark.parametrize(("folder", "other"), [("story", f"{LATIN_1}.yaml"), ("story", LATIN_1), (LATIN_1, "a.txt")])
async def test_watching_outlasts_a_name_that_is_not_utf_8(tmp_path, folder, other):
    story = tmp_path / folder
    story.mkdir()

    async def noticed_saving(name):
        noticed = asyncio.ensure_future(anext(watching))
        async with asyncio.timeout(60):
            while not noticed.done():
                (story / name).write_text("saved")
                await asyncio.wait([noticed], timeout=1)
        return noticed.result() is None

    async with aclosing(edits(story)) as watching:
        for name in (other, "story.yaml", other, "story.yaml"):
            assert await noticed_saving(name)
