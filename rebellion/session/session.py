"""A session of play. Front ends pass it what the player does, and show what it queues for them."""

import random
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from rebellion.desktop.disk_storage import BackgroundWrites, DiskStorage, home
from rebellion.desktop.disk_story_folder import saves_for
from rebellion.desktop.sound.client import Sound
from rebellion.desktop.story_reload import StoryReloader, files_of, hurried_prover
from rebellion.desktop.window_prelaunch import WindowPrelaunch
from rebellion.engine import Engine, IllegalAction, State
from rebellion.engine.actions import Action
from rebellion.engine.events import Entered, Event
from rebellion.session import splashes
from rebellion.session.game import Game, new_id
from rebellion.session.modes import IN_PLAY, Mode, Modes
from rebellion.session.narration import retell
from rebellion.session.output_queue import OutputQueue
from rebellion.session.saves import recovery
from rebellion.session.saves.autosave import Autosaver
from rebellion.session.saves.profile import Profile
from rebellion.session.saves.save_file import Save, save_of
from rebellion.session.saves.save_folder import AUTOSAVE, UnreadableSave, is_autosave, new_name
from rebellion.session.settings import Settings, save_settings
from rebellion.session.soundtrack import cue_for, tune_for
from rebellion.session.step_result import StepResult, land, passing, undecided_steps
from rebellion.stored_json import StorageError
from rebellion.story.story import Story

STEPS_REMEMBERED = 200


class Session:
    def __init__(self, story: Story, settings: Settings, seed: int | None = None) -> None:
        self.settings = settings
        self.seed = seed
        self.story, self.engine = story, Engine(story)
        self._editions = StoryReloader(story)
        self.saves = saves_for(story, self.edition, files_of(story))
        self.profile = Profile(self.saves.storage)
        self.sound = Sound(story.folder / "music", settings.music_volume, settings.effects_volume)
        self.standby = WindowPrelaunch()
        self.modes = Modes(self._land, self._entered, lambda: self.settings.classic)

        self.output_queue = OutputQueue(self.profile)
        self.entries, self.splashes = self.output_queue.entries, self.output_queue.splashes
        self.notices: deque[str] = deque(filter(None, [self.profile.note]))
        """These three are for the front end to take and show."""
        self.autosaver = Autosaver(self.saves, self.profile, BackgroundWrites(), self.notices.append)

        self.game: Game | None = None
        self.underway: Action | None = None
        """The action being taken, for the crash log."""
        self.fights_begun = 0
        self._trail: deque[tuple[Story, Game]] = deque(maxlen=STEPS_REMEMBERED)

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
    def edition(self) -> str:
        return self._editions.current

    @property
    def speaker(self) -> str | None:
        return self.output_queue.speaker

    @property
    def read_before(self) -> bool:
        return self.output_queue.read_before

    def to_title(self) -> None:
        self.autosaver.flush()
        self.modes.make("title")

    def pick_hero(self) -> None:
        self.modes.make("pick_hero")

    def begin(self, hero: str, seed: int | None = None, actions: Iterable[Action] = ()) -> None:
        """Start a new game, or one in which `actions` have already been taken."""
        seed = next(each for each in (seed, self.seed, random.randrange(2**32)) if each is not None)
        state, happened = self.engine.start(hero, seed)
        game = fresh = Game(state)
        for action in actions:
            state, happened = self.engine.step(game.state, action)
            game = game.after(self.story, action, state)
        if game is not fresh:
            self._take_up("begin", game)
            return
        landing = land(self.engine, game, happened)
        self.modes.require("begin")
        self._turn_page(None)
        self.splashes.append(splashes.opening(self.story, hero))
        self.modes.make("begin", landing)

    def act(self, action: Action, by_player: bool = True) -> None:
        """Raises IllegalAction or EndlessJumps, having changed nothing."""
        move = type(action).__name__.lower()
        self.modes.require(move)
        before, self.underway = self.playing, action
        self.modes.make(move, land(self.engine, replace(before, played=before.played or by_player), [], action))
        self._trail.append((self.story, before))
        self.underway = None

    def read_on(self) -> None:
        """Move on until there is something to decide."""
        # The way is scouted first, so that an endless one is refused with nothing changed.
        deque(undecided_steps(self.engine, self.state), maxlen=0)
        while action := passing(self.engine, self.state):
            self.act(action, by_player=False)

    def hint(self) -> None:
        self.output_queue.hint(self.engine, self.state)

    def save(self, typed_name: str) -> str:
        self.modes.make("save")
        name = new_name(typed_name)
        kept = self.saves.write(save_of(self.story, self.edition, self.playing, name))
        return f"Saved as “{name}”." + f" The other save of that name is kept as “{kept}”." * bool(kept)

    def listing(self) -> list[Save | UnreadableSave]:
        self.autosaver.flush()
        return list(self.saves.listing())

    def save_called(self, name: str) -> Save:
        """Plain "autosave" means the newest, other than that of a game in which nothing has been done yet."""
        self.autosaver.flush()
        if name != AUTOSAVE:
            return self.saves.read(name)
        kept = [save for save in self.listing() if isinstance(save, Save) and is_autosave(save.name)]
        if not kept:
            raise StorageError("There is no autosave that can be read.")
        idle = self.game.id if self.game and not self._trail else None
        return next((save for save in kept if save.played and save.game != idle), kept[0])

    def latest_save(self) -> Save | None:
        """What Continue loads. A game in which nothing was chosen never stands in the way of one that was played."""
        self.autosaver.flush()
        unplayed = None
        for save in self.saves.listing():
            if isinstance(save, Save) and not self._is_lost(save.game):
                if save.played:
                    return save
                unplayed = unplayed or save
        return unplayed

    def require_loadable(self, save: Save) -> None:
        self.modes.require("resume")
        self.profile.refresh()
        if self._is_lost(save.game):
            raise IllegalAction("The hero of that game has died. In Classic play, the only way on is to begin again.")

    def _is_lost(self, game_id: str) -> bool:
        return self.settings.classic and game_id in self.profile.record.fallen

    def open(self, save: Save) -> recovery.OpenedSave:
        """Find out what loading would give. It can take some seconds after the story has been edited."""
        self.require_loadable(save)
        return recovery.open_save(self.story, self.edition, save, hurried_prover())

    def resume(self, game: Game) -> None:
        # With Classic switched off, a game that it ended goes on as a new one.
        game_id = new_id() if game.id in self.profile.record.fallen else game.id
        self._take_up("resume", replace(game, id=game_id, played=True))

    def ways_back(self) -> list[tuple[str, Game]]:
        """After a death: the last save, which is the moment before the fight, and the last choice before that."""
        if not self.modes.allows("resume"):
            return []
        story, game = self._trail[-1] if self._trail else (None, None)
        ways = (
            ("Load the last save, and fight again", game if story is self.story else None),
            ("Go back to the last choice before the fight", recovery.nearest_earlier(self.story, self.playing)),
        )
        return [(label, way) for label, way in ways if way]

    def prepare_for_edits(self) -> None:
        self._editions.prepare()

    def edited_story(self) -> Story | None:
        return self._editions.edited_story()

    def step_back(self) -> None:
        if not self._trail:
            raise IllegalAction("There is no earlier step to go back to.")
        self._carry_over(*self._trail.pop())

    def revise(self, story: Story) -> None:
        """Go on with an edited story, from the same place or the nearest that is left."""
        self.modes.require("revise")
        old, self.story, self.engine = self.story, story, Engine(story)
        self._editions.adopt(story)
        self.autosaver.flush()
        # A new title or id may give it another folder.
        now = saves_for(story, self.edition, files_of(story))
        self.saves.storage, self.saves.story_ids = now.storage, now.story_ids
        if self.mode not in (Mode.TITLE, Mode.HERO_CHOICE):
            self._carry_over(old, self.playing)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.sound.volumes(settings.music_volume, settings.effects_volume)
        try:
            save_settings(DiskStorage(home()), settings)
        except StorageError as error:
            self.notices.append(f"{error} The settings hold until you quit.")

    def close(self) -> None:
        self.sound.close()
        self.autosaver.flush()
        self.standby.dismiss()

    def _carry_over(self, old: Story, game: Game) -> None:
        edition = self.edition if old is self.story else ""
        opened = recovery.open_save(self.story, self.edition, save_of(old, edition, replace(game, page=()), ""))
        self.notices.extend(filter(None, [opened.note]))
        carried = opened.game or opened.earlier
        if opened.trouble:
            self.notices.append(f"{opened.trouble} Play goes back to {'an earlier point' if carried else 'the title'}.")
        if carried:
            self._take_up("revise", carried)
        else:
            self.to_title()

    def _take_up(self, move: str, game: Game) -> None:
        retold: list[Event] = [] if game.page else [Entered(game.state.scene), *retell(self.engine, game.state)]
        landing = land(self.engine, game, retold)
        self.modes.require(move)
        self._turn_page(game, keep_trail=move == "revise")
        self.entries.extend(game.page)
        self.modes.make(move, landing)

    def _turn_page(self, game: Game | None, keep_trail: bool = False) -> None:
        self.autosaver.leave_line()
        self.game = game
        self.output_queue.turn_page(self.engine, game.state if game else None)
        if not keep_trail:
            self._trail.clear()

    def _land(self, landing: StepResult) -> None:
        due = splashes.announce(self.story, self.game.state if self.game else None, landing.happened)
        self.splashes.extend(each for each in due if self.settings.place_splashes or not each.of_place)
        self.game = landing.game.showing(self.output_queue.tell(self.engine, landing.game.state, landing.happened))
        if cue := cue_for(landing.happened):
            self.sound.effect(cue)

    def _entered(self) -> None:
        self.sound.music(tune_for(self.story, self.mode, self.game.state if self.game else None))
        if self.mode is Mode.MUSTER and self.settings.battles == "window":
            self.standby.prepare()
        elif self.mode is not Mode.BATTLE:
            self.standby.dismiss()
        if self.mode is Mode.ENDING:
            self.profile.found(self.state.scene)
        if self.mode is Mode.DEFEAT and self.settings.classic:
            self.profile.fell(self.playing.id)
            self.autosaver.keep_profile()
        if self.mode in IN_PLAY or self.mode is Mode.ENDING:
            self.autosaver.keep(self.story, self.edition, self.playing)
