"""Opens a save against today's story, which may have been edited since."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rebellion.engine import State
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.state import RESUME
from rebellion.safe_text import one_line, without_controls
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import after_edit, cut_back
from rebellion.session.progress.restore import MissingFromStory, newly_left, restore
from rebellion.session.saves.save_file import Save
from rebellion.stored_json import digest
from rebellion.story.scenes import Return, links_without_calls
from rebellion.story.story import Story

Prover = Callable[[Story, State], bool | None]
"""Whether an ending can still be reached; None if that is undecided."""

_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class OpenedSave:
    game: Game | None
    """None if the save's hero or scene is gone."""
    trouble: str | None = None
    """Why the save should not be played on as it stands."""
    earlier: Game | None = None
    """The nearest earlier point that works, if there is trouble."""
    note: str | None = None


def open_save(story: Story, edition: str, save: Save, can_finish: Prover | None = None) -> OpenedSave:
    """Without `can_finish`, only a hero or scene that is gone counts as trouble."""
    same = save.edition == edition
    prover = None if same and not save.edited else can_finish

    def winnable(state: State) -> bool:
        # Where the proof is undecided, the player gets the benefit of the doubt.
        return prover is None or prover(story, state) is not False

    def revised(game: Game | None) -> Game | None:
        if game and save.edited:
            game = replace(game, id=digest(f"{game.id}/{save.state}".encode(errors="replace")))
        # The page is dropped after an edit, since it may not be what the scene now says.
        return game if game is None or same else replace(game, history=after_edit(game.history, edition), page=())

    notes = ["This save was edited outside the game. Its values have been held to their limits."] * save.edited
    game = None
    try:
        state, left, revisions = restored = restore(story, save.state, save.glossary)
        _require_calls(story, state)
        game = Game(state, save.game, save.history, save.checkpoints, save.entries, save.played, left, save.glossary)
        notes += [Evaluator(story).fill(revision.note, state) for revision in revisions if revision.note]
        notes += _about_leftovers(list(newly_left(story, save.state.leftovers, restored, save.glossary)))
        if winnable(state):
            return OpenedSave(revised(game), note=" ".join(notes) or None)
        trouble = "As the story now stands, no ending can be reached from this save."
    except MissingFromStory as error:
        trouble = without_controls(str(error))
    return OpenedSave(revised(game), trouble, revised(nearest_earlier(story, save, winnable)), " ".join(notes) or None)


def _about_leftovers(left: list[str]) -> list[str]:
    more = f", and {len(left) - _MOST_NAMED} more" * (len(left) > _MOST_NAMED)
    named = "; ".join(one_line(each)[:100] for each in left[:_MOST_NAMED])
    words = f"The story now has no place for: {named}{more}. The save keeps this, in case the story is changed back."
    return [words] * bool(left)


def nearest_earlier(story: Story, run: Game | Save, works: Callable[[State], bool] = bool) -> Game | None:
    for index, checkpoint in reversed(list(enumerate(run.checkpoints))):
        try:
            state, left, _ = restore(story, checkpoint.state, run.glossary)
            _require_calls(story, state)
        except MissingFromStory:
            continue
        if works(state):
            game_id, history = run.id if isinstance(run, Game) else run.game, cut_back(run.history, checkpoint.step)
            return Game(state, game_id, history, run.checkpoints[:index], (), run.played, left, run.glossary)
    return None


def _require_calls(story: Story, state: State) -> None:
    """Refuses a game that could come to a `return` with no call to go back to."""
    waiting = [(*state.stack, state.scene)[0].removeprefix(RESUME)]
    seen = set(waiting)
    while waiting:
        scene = story.scenes[waiting.pop()]
        if isinstance(scene.exit, Return):
            raise MissingFromStory(f"The scene “{scene.id}” now returns from a call that this game never made.")
        onward = set(links_without_calls(scene)) - seen
        seen |= onward
        waiting += onward
