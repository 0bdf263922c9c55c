"""`rebellion play --web`: serves the story's site on this machine until it is stopped."""

import asyncio
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from rebellion.cli.common import open_story, tell
from rebellion.cli.start_options import Start, begin
from rebellion.desktop.file_watcher import edits
from rebellion.desktop.story_reload import edition_of
from rebellion.loader import Reloader, StoryError
from rebellion.paths import CAMPAIGN
from rebellion.publishing.errors import PublishError
from rebellion.publishing.server import SiteServer, open_server
from rebellion.publishing.site import SiteBuilder
from rebellion.session.session import Session


def play_on_the_web(
    story_path: Path | None,
    start: Start,
    *,
    seed: int | None,
    watch: bool,
    debug: bool,
    port: int | None,
    runtime: Path | None,
) -> None:
    path = story_path or CAMPAIGN
    edition, story = edition_of(path), open_story(story_path)
    # As text, since JavaScript would round a large seed.
    options: dict[str, Any] = {"watch": watch, "debug": debug or watch, "seed": None if seed is None else str(seed)}
    session = Session(story, edition=edition, seed=seed)
    begin(session, start)
    if session.can_save:
        options["opening"] = session.save_as_file()[1].decode()
    builder = SiteBuilder(runtime, tell)
    try:
        server = open_server(builder.build(story, edition, options), port)
    except PublishError as error:
        raise click.ClickException(str(error)) from None
    with server, suppress(KeyboardInterrupt):
        click.echo(f"Playing at {server.address} until you press Ctrl+C.")
        # With no desktop, this may run a text browser and wait for it.
        threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        if watch:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            asyncio.run(_watch(path, builder, server, options))
        else:
            server.serve_forever()


async def _watch(path: Path, builder: SiteBuilder, server: SiteServer, options: dict[str, Any]) -> None:
    reloader = Reloader(path)
    async for _ in edits(path):
        try:
            edition = edition_of(path)
            server.revise(builder.build(reloader.load(), edition, options))
        except StoryError as error:
            click.echo(str(error), err=True)
            server.revise(None, str(error))
