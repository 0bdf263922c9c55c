"""Where `rebellion play` begins: with a hero, in a scene, or at the end of a walkthrough."""

from pathlib import Path

import click

from rebellion.cli.common import require_hero, require_scene
from rebellion.session.prompts.replies import Begin
from rebellion.session.session import Session

SOLVING_SECONDS = 60


def begin(session: Session, hero: str | None, scene: str | None, walk: Path | None) -> None:
    story = session.play.story
    if hero:
        require_hero(story, hero)
    if walk:
        from rebellion import walkthrough

        try:
            walker, seed, taken = walkthrough.follow(story, walk)
            session.reply(Begin(walker, seed, tuple(taken)))
        except walkthrough.WalkthroughError as error:
            raise click.ClickException(str(error)) from None
    elif scene:
        from rebellion.check import solve

        require_scene(story, scene, "--at")
        for candidate in [hero] if hero else story.heroes:
            if (actions := solve(story, candidate, scene, SOLVING_SECONDS)) is not None:
                session.reply(Begin(candidate, session.play.seed or 0, tuple(actions)))
                return
        raise click.ClickException(f"No way to {scene} was found. `rebellion check` says why.")
    elif hero:
        session.reply(Begin(hero))
