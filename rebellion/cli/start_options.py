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
            done = walkthrough.replay(story, walkthrough.read(walk))
            session.reply(Begin(done.state.hero, done.state.seed, tuple(done.actions), done.first_dice))
        except walkthrough.WalkthroughError as error:
            raise click.ClickException(str(error)) from None
    elif scene:
        from rebellion.check.budget import Budget, OutOfBudget
        from rebellion.check.solver import route_to

        require_scene(story, scene, "--at")
        for candidate in [hero] if hero else story.heroes:
            try:
                game = route_to(story, [candidate], scene, None, Budget(SOLVING_SECONDS))
            except (OutOfBudget, MemoryError):
                # To go on to the next hero would let the machine's speed choose who plays.
                raise click.ClickException(
                    f"The search for a way to {scene} as {candidate} gave up. Try another --hero, or write a"
                    " walkthrough with `rebellion solve --budget` and play --from it."
                ) from None
            if game:
                session.reply(Begin(candidate, session.play.seed or 0, tuple(game.actions), tuple(game.dice)))
                return
        raise click.ClickException(f"No way to {scene} was found. `rebellion check` says why.")
    elif hero:
        session.reply(Begin(hero))
