"""One walkthrough to each ending, from whole games."""

from itertools import cycle

from rebellion.story.scenes import Ending
from rebellion.story.story import Story
from rebellion.walkthrough import as_text
from tools.campaign_bot.run import Stuck, play
from tools.campaign_bot.styles import STYLES, THOROUGH

_MOST_GAMES = 60
_GAMES_IN_STYLE = 3
"""After so many have missed the ending, it is taken to need a thorough player."""


def endings(story: Story) -> dict[str, Ending]:
    return {scene.id: scene.exit for scene in story.scenes.values() if isinstance(scene.exit, Ending)}


def walkthrough_to(story: Story, scene: str) -> str:
    """Each ending has its own seeds, and the styles take turns, so that together they see much of the story."""
    number, ending = list(endings(story)).index(scene), endings(story)[scene]
    own_style = list(STYLES.values())[(number + number // len(STYLES)) % len(STYLES)]
    for game, hero in zip(range(_MOST_GAMES), cycle(ending.heroes or story.heroes)):
        style, seed = own_style if game < _GAMES_IN_STYLE else THOROUGH, 100 * number + game
        run = play(story, hero, style, seed, scene)
        if run.last.scene == scene:
            note = (
                f"{ending.title}: {story.heroes[hero].name}, in the {style.name} style.\n"
                "Written by `python -m tools.campaign_bot walkthroughs`. Read it with `rebellion replay FILE --show`."
            )
            return as_text(story, hero, seed, run.actions, note=note, expect={"scene": scene})
    raise Stuck(f"None of {_MOST_GAMES} games reached {scene}. Try `rebellion solve {scene}`.")
