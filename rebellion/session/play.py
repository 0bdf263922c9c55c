"""Moves a game through the mode machine: beginning, acting, going back, and what each step sets off."""

import random
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from rebellion.engine import Engine, IllegalAction, State
from rebellion.engine.actions import Action
from rebellion.engine.events import BattleOver, Entered, Event
from rebellion.engine.expressions.labels import fill_labels, fill_labels_before_play
from rebellion.session.host import Host
from rebellion.session.modes import Mode, Modes, Move
from rebellion.session.narration import retell
from rebellion.session.output import splashes
from rebellion.session.output.queue import OutputQueue
from rebellion.session.output.soundtrack import cue_for, tune_for
from rebellion.session.progress.former_ids import FormerIds, renamings, tables_of
from rebellion.session.progress.game import Game, new_id
from rebellion.session.progress.history import opening
from rebellion.session.progress.step_result import StepResult, land, passing, undecided_steps
from rebellion.session.saves import recovery
from rebellion.session.saves.library import SaveLibrary
from rebellion.session.saves.save_file import save_of
from rebellion.session.settings import Settings
from rebellion.session.views.features import Features, features_of
from rebellion.session.views.records.save_list import summary
from rebellion.story.scenes import Exit
from rebellion.story.story import Story

STEPS_REMEMBERED = 200


class Play:
    def __init__(self, story: Story, edition: str, settings: Settings, host: Host, seed: int | None) -> None:
        self.settings, self.host, self.seed = settings, host, seed
        self.output = OutputQueue()
        self.game: Game | None = None
        self.underway: Action | None = None
        """The action being taken, for the crash log."""
        self.trail: deque[tuple[Story, Game]] = deque(maxlen=STEPS_REMEMBERED)
        self._use(story, edition)
        self.modes = Modes(self)

    def _use(self, story: Story, edition: str) -> None:
        self.story, self.edition, self.engine = story, edition, Engine(story, styled=True)
        self._features: Features | None = None
        self.shown = self._with_labels(None)
        """The engine of the story as the player sees it, with the gaps in its names filled."""
        self.saves = SaveLibrary(self.host.saves_for(story, edition), self.host.writes, self.output.notices.append)
        self.saves.profile.saw(renamings(tables_of(story)))

    @property
    def former_ids(self) -> FormerIds:
        return FormerIds(self.story, self.saves.profile.record.renamed)

    def _with_labels(self, state: State | None) -> Engine:
        reader = self.engine.reader
        filled = fill_labels(reader, state) if state else fill_labels_before_play(reader)
        if filled is self.story:
            return self.engine
        shown = Engine(filled, styled=True)
        # There is a new one at each step, and each reads every condition in the journal.
        shown.reader.learn_from(reader)
        return shown

    @property
    def features(self) -> Features:
        """Found only when wanted, since the title can do without a look at every scene."""
        self._features = self._features or features_of(self.story)
        return self._features

    @property
    def mode(self) -> Mode:
        return self.modes.state

    @property
    def playing(self) -> Game:
        assert self.game, "no game has begun"
        return self.game

    @property
    def state(self) -> State:
        return self.playing.state

    @property
    def summary(self) -> str:
        return summary(self.shown.story, self.playing, self.features)

    def leave_for(self, move: Move) -> None:
        """To the title or the choice of hero."""
        self.saves.autosaver.flush()
        self.modes.make(move)
        self.shown = self._with_labels(None)

    def begin(
        self, hero: str, seed: int | None = None, actions: Iterable[Action] = (), dice: tuple[int, ...] = ()
    ) -> None:
        seed = next(each for each in (seed, self.seed, random.randrange(2**32)) if each is not None)
        state, happened = self.engine.start(hero, seed, dice)
        game = fresh = Game(state, history=opening(dice))
        for action in actions:
            game = game.after(self.story, action, self.engine.step(game.state, action)[0])
        if game is not fresh:
            self._take_up("begin", game)
            return
        result = land(self.engine, game, happened)
        self.modes.require("begin")
        self._turn_page(None)
        if self.features.hero_choice or self.story.heroes[hero].title or self.story.heroes[hero].portrait:
            self.output.splashes.append(splashes.opening(self._with_labels(state).story, hero))
        self.modes.make("begin", result)

    def act(self, action: Action, move: Move = "act", by_player: bool = True) -> None:
        self.modes.require(move)
        before, self.underway = self.playing, action
        self.modes.make(move, land(self.engine, replace(before, played=before.played or by_player), [], action))
        self.trail.append((self.story, before))
        self.underway = None

    def read_on(self) -> None:
        # The way is scouted first, so that an endless one is refused with nothing changed.
        deque(undecided_steps(self.engine, self.state), maxlen=0)
        while action := passing(self.engine, self.state):
            self.act(action, by_player=False)

    def resume(self, game: Game) -> None:
        # With Classic switched off, a game that it ended goes on as a new one.
        game_id = new_id() if self.saves.has_fallen(game.id) else game.id
        self._take_up("load", replace(game, id=game_id, played=True))

    def step_back(self) -> None:
        self.modes.require("begin")
        if not self.trail:
            raise IllegalAction("There is no earlier step to go back to.")
        self._carry_over(*self.trail.pop())

    def go_back_to(self, story: Story, game: Game) -> None:
        """With its page as it then stood, unless the story has been edited since."""
        if story is self.story:
            self._take_up("begin", game, keep_trail=True)
        else:
            self._carry_over(story, game)

    def revise(self, story: Story, edition: str) -> None:
        self.modes.require("begin")
        self.saves.autosaver.flush()
        old = self.story
        self._use(story, edition)
        if self.mode not in (Mode.TITLE, Mode.HERO_CHOICE):
            self._carry_over(old, self.playing)

    def _carry_over(self, old: Story, game: Game) -> None:
        edition = self.edition if old is self.story else ""
        opened = recovery.open_save(self.story, self.edition, save_of(old, edition, replace(game, page=()), ""))
        carried = opened.game or opened.earlier
        self.output.notices.extend(filter(None, [opened.note]))
        if opened.trouble:
            where = "an earlier point" if carried else "the title"
            self.output.notices.append(f"{opened.trouble} Play goes back to {where}.")
        if carried:
            self._take_up("begin", carried, keep_trail=True)
        else:
            self.leave_for("title")

    def _take_up(self, move: Move, game: Game, keep_trail: bool = False) -> None:
        retold: list[Event] = [] if game.page else [Entered(game.state.scene), *retell(self.engine, game.state)]
        result = land(self.engine, game, retold)
        self.modes.require(move)
        self._turn_page(game, keep_trail)
        self.output.entries.extend(game.page)
        self.modes.make(move, result)

    def _turn_page(self, game: Game | None, keep_trail: bool = False) -> None:
        self.saves.autosaver.leave_line()
        self.game = game
        self.output.turn_page(self.engine, game.state if game else None)
        if not keep_trail:
            self.trail.clear()

    # The rest is for the machine to call.

    def is_dead(self) -> bool:
        return self.state.dead

    def way_out(self) -> Exit:
        return self.engine.exit(self.state)

    def is_classic(self) -> bool:
        return self.settings.classic

    def apply_step(self, result: StepResult) -> None:
        self.shown = self._with_labels(result.game.state)
        due = splashes.announce(self.shown.story, self.game.state if self.game else None, result.happened)
        self.output.splashes.extend(each for each in due if self.settings.place_splashes or not each.of_place)
        told = self.output.tell(self.shown, result.game.state, result.happened, self.saves.profile, self.features)
        self.game = result.game.showing(told)
        self.saves.profile.met(*(event.encounter for event in result.happened if isinstance(event, BattleOver)))
        if cue := cue_for(result.happened):
            self.host.sound.effect(cue)

    def autosave(self) -> None:
        self.saves.autosaver.keep(self.story, self.edition, self.playing, self.summary)

    def record_death(self) -> None:
        if self.settings.classic:
            self.saves.profile.fell(self.playing.id)
        self.saves.autosaver.keep_profile()

    def record_ending(self) -> None:
        self.saves.profile.found(self.state.scene)

    def set_scene_sound(self) -> None:
        self.host.sound.music(tune_for(self.story, self.mode, self.game.state if self.game else None))

    def prepare_game(self) -> None:
        self.host.games.prepare()

    def dismiss_game(self) -> None:
        self.host.games.dismiss()
