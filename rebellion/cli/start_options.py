"""Where `rebellion play` begins: with a hero, in a scene, at the end of a walkthrough, or from a save's file."""

from pathlib import Path
from typing import NamedTuple

import click

from rebellion.cli.common import require_hero, require_scene
from rebellion.safe_text import one_line
from rebellion.session.prompts.replies import REFUSALS, Begin, Load
from rebellion.session.saves.transfer import LARGEST_FILE
from rebellion.session.session import Session

SOLVING_SECONDS = 60


class Start(NamedTuple):
    hero: str | None
    scene: str | None
    walk: Path | None
    save: Path | None


def begin(session: Session, start: Start) -> None:
    story, (hero, scene, walk, save) = session.play.story, start
    if hero:
        require_hero(story, hero)
    if save:
        _load(session, save)
    elif walk:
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


def _load(session: Session, path: Path) -> None:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        session.reply(Load(session.save_from_file(data, one_line(str(path), "?"))))
    except OSError as error:
        raise click.ClickException(one_line(f"Cannot read {path}: {error.strerror}.", "?")) from None
    except REFUSALS as refusal:
        raise click.ClickException(str(refusal)) from None
