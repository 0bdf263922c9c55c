"""One walkthrough to each ending, from whole games that between them show the rarer ways of playing."""

from collections.abc import Callable, Mapping
from itertools import cycle

from rebellion.engine.actions import Action, Fought
from rebellion.story.scenes import Ending
from rebellion.story.story import Story
from rebellion.walkthrough import as_text
from tools.campaign_bot.run import Run, Stuck, play
from tools.campaign_bot.styles import DAWDLER, FORGER, HURRIED, KIND, ORDINARY, PEACEMAKER, THOROUGH, Style

_MOST_GAMES = 25


def _sets(start_of_name: str) -> Callable[[Run], bool]:
    def holds(run: Run) -> bool:
        names = [name for name in run.last.numbers if name.startswith(start_of_name)]
        return any(state.numbers[name] for state in run.states for name in names)

    return holds


def _is_loss(action: Action) -> bool:
    return isinstance(action, Fought) and action.result.verdict == "lose"


FEATURES: Mapping[str, Callable[[Run], bool]] = {
    "the guess": _sets("guessed"),
    "a warning": _sets("warned"),
    "a name struck": _sets("struck_"),
    "a forgery": _sets("forged_"),
    "a friend freed": _sets("freed_"),
    "lateness": _sets("late"),
    "the siege": lambda run: "sa_table" in run.last.visits,
    "the tourney": lambda run: "tf_company" in run.last.visits,
    "a game of cards": lambda run: "cards_meg_game" in run.last.visits,
    "a told loss": lambda run: any(map(_is_loss, run.actions)),
    "peace with the Distrainer": lambda run: "hf_proved" in run.last.visits,
    "peace with Gunnora": lambda run: "es_parley" in run.last.visits,
    "peace with Piers": lambda run: "sa_shown" in run.last.visits or "sa_nursed" in run.last.visits,
}

_PARTS: Mapping[str, tuple[Style, tuple[str, ...]]] = {
    "end_hanging_hamon_last": (DAWDLER, ("lateness", "a told loss")),
    "end_hanging_idony_last": (KIND, ("peace with Gunnora",)),
    "end_hanging_wat_last": (FORGER, ("the guess", "a name struck", "a forgery")),
    "end_fire_wat_last": (PEACEMAKER, ("peace with Piers",)),
    "end_fire_idony_last": (HURRIED, ()),
    "end_fire_hamon_last": (KIND, ("a warning", "a friend freed")),
    "end_bondage_idony_last": (PEACEMAKER, ("peace with the Distrainer",)),
    "end_alone_hamon_last": (THOROUGH, ()),
    "end_alone_idony_last": (THOROUGH, ()),
    "end_alone_wat_last": (THOROUGH, ()),
}
"""Who plays for an ending, and what the game must show. The hard features go with the endings that ask least."""


def endings(story: Story) -> dict[str, Ending]:
    return {scene.id: scene.exit for scene in story.scenes.values() if isinstance(scene.exit, Ending)}


def walkthrough_to(story: Story, scene: str) -> str:
    number, ending = list(endings(story)).index(scene), endings(story)[scene]
    style, features = _PARTS.get(scene, (ORDINARY, ()))
    for game, hero in zip(range(_MOST_GAMES), cycle(ending.heroes or story.heroes)):
        run = play(story, hero, style, seed := 100 * number + game, scene)
        if run.last.scene == scene and all(FEATURES[name](run) for name in features):
            shown = ", ".join(name for name, holds in FEATURES.items() if holds(run))
            note = (
                f"{ending.title}: {story.heroes[hero].name}, in the {style.name} style.\n"
                + f"It shows {shown}.\n" * bool(shown)
                + "Written by `python -m tools.campaign_bot walkthroughs`. Its `read FILE` prints the game."
            )
            return as_text(story, hero, seed, run.actions, note=note, expect={"scene": scene})
    wanted = " with ".join((scene, *features))
    raise Stuck(f"None of {_MOST_GAMES} {style.name} games reached {wanted}. Try `rebellion solve {scene}`.")
