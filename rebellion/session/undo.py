"""Takes back the player's last choice. The dice go back with it, so they fall the same way again."""

from dataclasses import replace

from rebellion.engine import IllegalAction
from rebellion.session.play import Play
from rebellion.session.progress.former_ids import renamings
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import actions_leading_to, is_choice, opening_dice, steps_in


def can_undo(play: Play) -> bool:
    allowed = play.story.about.undo and not play.settings.classic and play.modes.allows("begin")
    return allowed and play.game is not None and any(map(is_choice, play.game.history))


def undo(play: Play) -> None:
    if not play.story.about.undo:
        raise IllegalAction("This story does not let a choice be taken back.")
    if play.settings.classic:
        raise IllegalAction("In Classic play, a choice cannot be taken back.")
    play.modes.require("begin")
    history = play.playing.history
    length = next((index for index in reversed(range(len(history))) if is_choice(history[index])), None)
    if length is None:
        raise IllegalAction("There is no choice to take back.")
    remembered = [(story, game) for story, game in play.trail if len(game.history) == length]
    story, game = remembered[-1] if remembered else (play.story, _replayed(play, length))
    while play.trail and len(play.trail[-1][1].history) >= length:
        play.trail.pop()
    play.go_back_to(story, replace(game, id=play.playing.id, played=True))
    play.output.notices.append("You take that back.")


def _replayed(play: Play, length: int) -> Game:
    """For a choice from before the game was loaded, or from too long ago to be remembered."""
    now = play.playing
    taken = actions_leading_to(play.engine, now.state, now.history, renamings(now.glossary.renamed))
    if taken is None:
        raise IllegalAction("The story has been edited since that choice, so it cannot be taken back.")
    game = Game(play.engine.start(now.state.hero, now.state.seed, opening_dice(now.history))[0])
    last = steps_in(now.history[:length])
    for action in taken[:last]:
        game = game.after(play.story, action, play.engine.step(game.state, action)[0])
    checkpoints = tuple(each for each in now.checkpoints if each.step < length)
    return replace(now, state=game.state, history=now.history[:length], checkpoints=checkpoints, page=())
