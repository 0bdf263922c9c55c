"""Opens a save against today's story, which may have been edited since."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from rebellion.characters import without_controls
from rebellion.engine import State
from rebellion.play.game import Game
from rebellion.play.saving.save_file import Save
from rebellion.play.saving.snapshot import Stranded, restore
from rebellion.story.scenes import Return, links_without_calls
from rebellion.story.story import Story

PROOF_SECONDS = 8.0


@dataclass(frozen=True, slots=True)
class Opened:
    game: Game | None
    """None if the save's hero or scene is gone."""
    trouble: str | None = None
    """Why the save should not be played on as it stands."""
    earlier: Game | None = None
    """The nearest earlier point that works, if there is trouble."""
    note: str | None = None


def open_save(story: Story, edition: str, save: Save, prove: bool = True) -> Opened:
    trusted = not prove or (save.edition == edition and not save.edited)
    deadline = time.monotonic() + PROOF_SECONDS
    note = "This save was edited outside the game. Its values have been held to their limits." if save.edited else None

    def winnable(state: State) -> bool:
        if trusted:
            return True
        from rebellion.check import can_finish

        # Where the proof runs out of time, the player gets the benefit of the doubt.
        return can_finish(story, state, max(1.0, (deadline - time.monotonic()) / 2)) is not False

    game = None
    try:
        state = _standing(story, restore(story, save.state))
        # The page is dropped after an edit, since it may not be what the scene now says.
        game = Game(state, save.game, save.history, save.checkpoints, save.page if save.edition == edition else ())
        if winnable(state):
            return Opened(game, note=note)
        trouble = "As the story now stands, no ending can be reached from this save."
    except Stranded as error:
        trouble = without_controls(str(error))
    return Opened(game, trouble, nearest_earlier(story, save, winnable), note)


def nearest_earlier(story: Story, run: Game | Save, works: Callable[[State], bool] = bool) -> Game | None:
    for index, checkpoint in reversed(list(enumerate(run.checkpoints))):
        try:
            state = _standing(story, restore(story, checkpoint.snapshot))
        except Stranded:
            continue
        if works(state):
            game_id = run.id if isinstance(run, Game) else run.game
            return Game(state, game_id, run.history[: checkpoint.step], run.checkpoints[:index])
    return None


def ways_on(story: Story, opened: Opened) -> list[tuple[str, Game]]:
    """What to offer for a save that is in trouble."""
    ways = []
    if opened.earlier:
        state = opened.earlier.state
        where = story.places[state.place].name if state.place else f"the scene “{state.scene}”"
        ways.append((f"Go back to the nearest point that works: {where}", opened.earlier))
    if opened.game:
        ways.append(("Load it all the same", opened.game))
    return ways


def _standing(story: Story, state: State) -> State:
    """Refuses a game that could come to a `return` with no call to go back to."""
    waiting = [*state.stack, state.scene][:1]
    seen = set(waiting)
    while waiting:
        scene = story.scenes[waiting.pop()]
        if isinstance(scene.exit, Return):
            raise Stranded(f"The scene “{scene.id}” now returns from a call that this game never made.")
        onward = set(links_without_calls(scene)) - seen
        seen |= onward
        waiting += onward
    return state
