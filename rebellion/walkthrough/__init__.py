"""Walkthroughs: a hero, a seed and a list of story actions, in a file that a tester can read and edit."""

from pathlib import Path

from rebellion.engine.actions import Action
from rebellion.story.story import Story
from rebellion.walkthrough.document import SUFFIX, WalkthroughError, read
from rebellion.walkthrough.replay import Replay, replay
from rebellion.walkthrough.writing import as_text, write

__all__ = ["SUFFIX", "Replay", "WalkthroughError", "as_text", "follow", "read", "replay", "write"]


def follow(story: Story, path: Path | str) -> tuple[str, int, list[Action]]:
    """The hero, the seed and every action of a walkthrough that still holds. Raises WalkthroughError."""
    done = replay(story, read(Path(path)))
    return done.state.hero, done.state.seed, done.actions
