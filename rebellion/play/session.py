"""A sitting at the game. Front ends pass it what the player does, and show whatever it leaves for them."""

import contextlib
import random
from collections import deque
from collections.abc import Iterable

from rebellion.audio.client import Sound
from rebellion.engine import EndlessJumps, Engine, IllegalAction, State
from rebellion.engine.actions import Action
from rebellion.engine.events import Entered, Event, Said
from rebellion.loader import ParsedFiles, StoryError, load_story
from rebellion.play import journal, splashes
from rebellion.play.game import Game
from rebellion.play.landing import MOST_UNDECIDED_STEPS, Landing, land, passing
from rebellion.play.modes import IN_PLAY, Mode, Modes
from rebellion.play.narration import Entry, narrate, retell
from rebellion.play.saving import recovery
from rebellion.play.saving.autosave import Autosaver
from rebellion.play.saving.profile import Profile
from rebellion.play.saving.save_file import Save, edition_of, save_of
from rebellion.play.saving.save_folder import AUTOSAVE, SaveFolder, Unreadable, is_autosave, new_name
from rebellion.play.saving.snapshot import current_id
from rebellion.play.saving.storage import StorageError, story_home
from rebellion.play.settings import Settings, save_settings
from rebellion.play.soundtrack import cue_for, tune_for
from rebellion.story.scenes import Ending, Riddle
from rebellion.story.story import Story

STEPS_REMEMBERED = 200


class Session:
    def __init__(self, story: Story, settings: Settings, seed: int | None = None) -> None:
        self.settings = settings
        self.seed = seed
        self._adopt(story)
        folder = story_home(story.about.id, story.path)
        self.saves = SaveFolder(folder, story.about.id)
        self.profile = Profile(folder)
        self.sound = Sound(story.folder / "music", settings.music_volume, settings.effects_volume)
        self.modes = Modes(self._land, self._entered, lambda: self.settings.classic)

        self.entries: deque[Entry] = deque()
        self.splashes: deque[splashes.Splash] = deque()
        self.notices: deque[str] = deque(filter(None, [self.profile.note]))
        """These three are for the front end to take and show."""
        self.autosaver = Autosaver(self.saves, self.profile, self.notices.append)

        self.game: Game | None = None
        self.speaker: str | None = None
        """Whoever spoke in the latest passage."""
        self.read_before = False
        """Whether the latest passage was met in this or any earlier game."""
        self.underway: Action | None = None
        """The action being taken, for the crash log."""
        self.fights_begun = self.hints_given = 0
        self._trail: deque[tuple[Story, Game]] = deque(maxlen=STEPS_REMEMBERED)
        self._leads: set[str] = set()
        self._parsed: ParsedFiles = {}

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

    def act(self, action: Action) -> None:
        """Raises IllegalAction or EndlessJumps, having changed nothing."""
        move = type(action).__name__.lower()
        self.modes.require(move)
        before, self.underway = self.playing, action
        self.modes.make(move, land(self.engine, before, [], action))
        self._trail.append((self.story, before))
        self.underway = None

    def read_on(self, only_while_read_before: bool = False) -> None:
        """Move on until there is something to decide, or else something new to read."""
        passed: list[str] = []
        while (action := passing(self.engine, self.state)) and (self.read_before or not only_while_read_before):
            passed.append(self.state.scene)
            if len(passed) > MOST_UNDECIDED_STEPS:
                self.entries.clear()
                raise EndlessJumps(passed[-200:])
            self.act(action)

    def hint(self) -> None:
        riddle = self.engine.exit(self.state)
        if not isinstance(riddle, Riddle) or not riddle.hints:
            raise IllegalAction("There is no hint to be had here.")
        number = self.hints_given % len(riddle.hints)
        words = self.engine.reader.fill(riddle.hints[number], self.state)
        self.entries.append(Entry("note", f"Hint {number + 1} of {len(riddle.hints)}: {words}"))
        self.hints_given += 1

    def save(self, typed_name: str) -> str:
        self.modes.make("save")
        name = new_name(typed_name)
        self.saves.write(save_of(self.story, self.edition, self.playing, name))
        return name

    def listing(self) -> list[Save | Unreadable]:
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
        return next((save for save in kept if save.game != idle), kept[0])

    def open(self, save: Save) -> recovery.Opened:
        """Find out what loading would give. It can take some seconds after the story has been edited."""
        self.modes.require("resume")
        return recovery.open_save(self.story, self.edition, save)

    def resume(self, game: Game) -> None:
        self._take_up("resume", game)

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

    def endings(self) -> list[tuple[str, bool]]:
        """Each ending's title, and whether it has been found."""
        found = {current_id(old, self.story.renamed.scenes, self.story.scenes) for old in self.profile.endings}
        scenes = self.story.scenes.values()
        return [(scene.exit.title, scene.id in found) for scene in scenes if isinstance(scene.exit, Ending)]

    def prepare_for_edits(self) -> None:
        """Makes the first reload as quick as the later ones."""
        with contextlib.suppress(StoryError):
            load_story(self.story.path, self._parsed)

    def edited_story(self) -> Story | None:
        """The story as its files now stand, if they have changed. Raises StoryError."""
        return load_story(self.story.path, self._parsed) if edition_of(self.story.path) != self.edition else None

    def step_back(self) -> None:
        if not self._trail:
            raise IllegalAction("There is no earlier step to go back to.")
        self._carry_over(*self._trail.pop())

    def revise(self, story: Story) -> None:
        """Go on with an edited story, from the same place or the nearest that is left."""
        self.modes.require("revise")
        old = self.story
        self._adopt(story)
        if self.mode not in (Mode.TITLE, Mode.HERO_CHOICE):
            self._carry_over(old, self.playing)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.sound.volumes(settings.music_volume, settings.effects_volume)
        try:
            save_settings(settings)
        except StorageError as error:
            self.notices.append(f"{error} The settings hold until you quit.")

    def close(self) -> None:
        self.sound.close()
        self.autosaver.close()

    def _adopt(self, story: Story) -> None:
        self.story, self.engine, self.edition = story, Engine(story), edition_of(story.path)

    def _carry_over(self, old: Story, game: Game) -> None:
        opened = recovery.open_save(self.story, self.edition, save_of(old, "", game, ""), prove=False)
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
        self.game, self.speaker = game, None
        self.entries.clear()
        self.entries.append(Entry("page", ""))
        self.splashes.clear()
        self._leads = journal.open_entries(self.engine, game.state) if game else set()
        if not keep_trail:
            self._trail.clear()

    def _land(self, landing: Landing) -> None:
        state, happened = landing.game.state, landing.happened
        entries = narrate(self.story, happened)
        leads = journal.open_entries(self.engine, state)
        entries += journal.news(self.engine, state, leads - self._leads)
        self._leads, self.hints_given = leads, 0
        self.entries.extend(entries)
        due = splashes.announce(self.story, self.game.state if self.game else None, happened)
        self.splashes.extend(each for each in due if self.settings.place_splashes or not each.of_place)
        self.game = landing.game.showing(entries)
        if said := [event for event in happened if isinstance(event, Said)]:
            self.speaker = next((event.speaker for event in reversed(said) if event.speaker), None)
            self.read_before = self.profile.remember(event.text for event in said)
        if cue := cue_for(happened):
            self.sound.effect(cue)

    def _entered(self) -> None:
        self.sound.music(tune_for(self.story, self.mode, self.game.state if self.game else None))
        if self.mode is Mode.ENDING:
            self.profile.found(self.state.scene)
        if self.mode in IN_PLAY or self.mode is Mode.ENDING:
            self.autosaver.keep(self.story, self.edition, self.playing)
