"""Backs a finding with a walkthrough."""

from dataclasses import replace

from rebellion.check.model.playthrough import Playthrough
from rebellion.check.report.results import Finding
from rebellion.engine import Engine
from rebellion.story.story import Story
from rebellion.walkthrough import as_text, replay
from rebellion.walkthrough.document import from_text


def walkthrough_of(
    story: Story, game: Playthrough, note: str, expect: dict[str, str], engine: Engine | None = None
) -> str:
    """Replayed from its own text, unless it ends in an endless chain of jumps, which a replay reports as a failure."""
    text = as_text(story, game.hero, 0, game.actions, note=note, expect=expect, dice=game.dice, engine=engine)
    if game.state:
        replay(story, from_text(text, "the checker's walkthrough"), engine=engine)
    return text


def with_game(story: Story, finding: Finding, game: Playthrough) -> Finding:
    scene = game.state.scene if game.state else game.scenes[-1]
    text = walkthrough_of(story, game, f"{finding.code}: {finding.message}", {"scene": scene})
    return replace(finding, hero=game.hero, path=tuple(game.scenes), walkthrough=text)
