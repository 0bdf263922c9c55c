"""Passes over text that has been read before, as far as something new or something to decide."""

from rebellion.engine import State
from rebellion.engine.actions import Action, Choose
from rebellion.session.modes import IN_PLAY
from rebellion.session.play import Play
from rebellion.session.progress.step_result import passing
from rebellion.session.prompts.in_scene import menu_prompt
from rebellion.story.scenes import Menu


def skip(play: Play, before: State) -> None:
    passed: set[str] = set()
    while play.output.read_before and play.mode in IN_PLAY:
        play.output.drop_place_splashes()
        state = play.state
        # How the dice fell is news, however familiar the words.
        if state.draws != before.draws or state.scene in passed or not (action := _only_way(play)):
            return
        passed.add(state.scene)
        play.output.pass_over()
        play.act(action)


def _only_way(play: Play) -> Action | None:
    engine, state = play.engine, play.state
    if isinstance(menu := engine.exit(state), Menu):
        offered = engine.offered(state)
        alone = len(offered) == len(menu_prompt(engine, state, menu).options) == 1
        return Choose(*offered) if alone else None
    return passing(engine, state)
