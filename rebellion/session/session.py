"""What every front end talks to: it offers one `prompt`, takes one `reply`, and queues text to show."""

from typing import assert_never

from rebellion.engine import IllegalAction, actions
from rebellion.engine.actions import Action
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.session import unfinished_match
from rebellion.session.fights import action_for, game_prompt
from rebellion.session.host import GameLauncher, Host
from rebellion.session.modes import IN_PLAY, Mode
from rebellion.session.narration import Entry, narrate, retell
from rebellion.session.play import Play
from rebellion.session.prompts import outside_scenes, replies
from rebellion.session.prompts.in_scene import scene_prompt
from rebellion.session.prompts.model import GamePrompt, MatchOfferPrompt, OrdersPrompt, Prompt
from rebellion.session.prompts.replies import Reply
from rebellion.session.prompts.talents import talent_prompt
from rebellion.session.saves import recovery, transfer
from rebellion.session.saves.save_file import Save, save_of
from rebellion.session.saves.save_folder import UnreadableSave, new_name
from rebellion.session.settings import Settings, save_settings
from rebellion.session.skipping import skip
from rebellion.session.undo import can_undo, undo
from rebellion.session.views.features import Features
from rebellion.session.views.game_view import GameView
from rebellion.session.views.records import endings
from rebellion.session.views.records.achievements import AchievementStatus, achievements
from rebellion.stored_json import StorageError
from rebellion.story.about import About
from rebellion.story.story import Story


class Session:
    def __init__(
        self,
        story: Story,
        settings: Settings | None = None,
        host: Host | None = None,
        *,
        edition: str = "",
        seed: int | None = None,
    ) -> None:
        """`edition` changes whenever the story's files do."""
        self.play = Play(story, edition, settings or Settings(), host or Host(), seed)
        """For crash logs, tools and tests. No front end uses it."""
        self.output, self.sound = self.play.output, self.play.host.sound
        self.skipping = False
        self._games_begun = 0
        self._asking: Prompt | None = None
        self._view: GameView | None = None

    @property
    def prompt(self) -> Prompt:
        self._asking = self._asking or self._prompt_for_mode()
        return self._asking

    def reply(self, reply: Reply) -> list[Entry]:
        """Gives the entries that it has added to the output. Raises one of `replies.REFUSALS`."""
        told = len(self.output.entries)
        # Only its end can take the place of a game that is under way.
        if self.play.mode is not Mode.GAME:
            self._asking = None
        try:
            self._obey(reply)
        finally:
            self._view = None
            self.skipping &= self.play.mode is not Mode.TITLE
        return list(self.output.entries)[told:]

    @property
    def about(self) -> About:
        return self.play.shown.story.about

    @property
    def features(self) -> Features:
        return self.play.features

    @property
    def edition(self) -> str:
        return self.play.edition

    @property
    def settings(self) -> Settings:
        return self.play.settings

    @property
    def in_game(self) -> bool:
        return self.play.mode not in (Mode.TITLE, Mode.HERO_CHOICE)

    @property
    def position(self) -> object:
        """Another object whenever the game has changed."""
        return self.play.game if self.in_game else self.play.mode

    @property
    def view(self) -> GameView:
        """Of the latest game, once one has begun."""
        self._view = self._view or GameView(self.play.shown, self.play.state, self.features, self.output.speaker)
        return self._view

    def scene_text(self) -> list[Entry]:
        return narrate(self.play.shown.story, retell(self.play.shown, self.play.state))

    def endings(self) -> endings.EndingGroups:
        ids, found = self.play.former_ids, self.play.saves.profile.record.endings
        return endings.by_hero(self.play.shown.story, (ids.today("scenes", each) for each in found))

    def achievements(self) -> list[AchievementStatus]:
        return achievements(self.play.shown.story, self.play.saves.profile.record)

    @property
    def can_undo(self) -> bool:
        return self.in_game and can_undo(self.play)

    @property
    def can_save(self) -> bool:
        return self.play.modes.allows("save")

    def saves(self) -> list[Save | UnreadableSave]:
        return self.play.saves.listing()

    @property
    def shut_games(self) -> frozenset[str]:
        """Those that a death has ended, for as long as Classic is on."""
        return self.play.saves.profile.record.fallen if self.settings.classic else frozenset()

    def has_save(self, name: str) -> bool:
        return self.play.saves.exists(name)

    def save_called(self, typed: str) -> Save:
        play = self.play
        return play.saves.called(typed, play.game.id if play.game and not play.trail else None)

    def save_as_file(self, save: Save | None = None) -> tuple[str, bytes]:
        """A file's name and contents: of that save, or else of the game as it stands, whether or not it is stored."""
        play = self.play
        if save is None:
            play.modes.require("save")
            save = save_of(play.story, play.edition, play.playing, "", play.summary)
        return transfer.carried_out(save, play.story.about.id)

    def save_from_file(self, data: bytes, file: str) -> Save:
        """It joins the saves if there is room, and can be loaded even if not. Raises StorageError."""
        folder = self.play.saves.folder
        save = transfer.carried_in(folder, data, file)
        try:
            kept = folder.write(save)
        except StorageError as error:
            self.output.notices.append(f"{file} is not added to the saves. {error}")
        else:
            self.output.notices.extend([f"The other save called “{save.name}” is kept as “{kept}”."] * bool(kept))
        return save

    @property
    def autosave_trouble(self) -> str | None:
        """Why the last autosave failed."""
        return self.play.saves.autosaver.trouble

    def require_loadable(self, save: Save | None = None) -> None:
        self.play.modes.require("load")
        if save and self.settings.classic:
            self.play.saves.require_living(save)

    def open(self, save: Save) -> recovery.OpenedSave:
        """Find out what loading would give. It can take some seconds after the story has been edited."""
        self.require_loadable(save)
        return recovery.open_save(self.play.story, self.edition, save, self.play.host.new_prover())

    def launch_games_with(self, launcher: GameLauncher) -> None:
        self.play.host.games = launcher
        if self.play.mode is Mode.GAME_OFFER:
            launcher.prepare()

    def flush(self) -> None:
        """Write the autosave now, if it is waiting."""
        self.play.saves.autosaver.flush()

    def close(self) -> None:
        self.sound.close()
        self.flush()
        self.play.host.games.dismiss()

    def _prompt_for_mode(self) -> Prompt:
        play = self.play
        match mode := play.mode:
            case Mode.TITLE:
                return outside_scenes.title_prompt(play.saves.latest(self.settings.classic))
            case Mode.HERO_CHOICE:
                return outside_scenes.hero_prompt(play.shown.story, self.features)
            case Mode.DEATH:
                before = next((game for story, game in list(play.trail)[-1:] if story is play.story), None)
                last_choice = recovery.nearest_earlier(play.story, play.playing)
                return outside_scenes.death_prompt(play.state.hero, before, last_choice, play.modes.allows("load"))
            case Mode.MENU | Mode.FORM | Mode.ANSWER | Mode.GAME_OFFER:
                due = talent_prompt(play.shown.story, play.state)
                prompt = due or scene_prompt(play.shown, play.playing, self.settings)
                return unfinished_match.offered_again(play, prompt) if isinstance(prompt, MatchOfferPrompt) else prompt
            case Mode.ENDING:
                return scene_prompt(play.shown, play.playing, self.settings)
            case Mode.GAME | Mode.MOVING:
                raise AssertionError("a game's prompt is made when it starts, and nothing rests in MOVING")
            case _:
                assert_never(mode)

    def _obey(self, reply: Reply) -> None:
        play = self.play
        match reply:
            case replies.ToTitle():
                play.leave_for("title")
            case replies.NewGame() if not self.features.hero_choice:
                play.begin(next(iter(play.story.heroes)))
            case replies.NewGame():
                play.leave_for("new_game")
            case replies.Begin(hero, seed, taken, dice):
                play.begin(hero, seed, taken, dice)
            case replies.ReadOn():
                if play.mode in IN_PLAY:
                    play.read_on()
            case replies.Hint():
                play.modes.require("act")
                self.output.hint(play.shown, play.state)
            case replies.ToggleSkipping():
                self._toggle_skipping()
            case replies.StartGame():
                self._start_game(reply)
            case replies.RunAway():
                play.modes.require("start_game")
                play.act(actions.Fought(BattleResult(verdict="flee", health=play.state.numbers["health"])))
            case replies.GameEnded():
                self._end_game(reply)
            case replies.SaveAs(name):
                self._save(name)
            case replies.DeleteSave(save):
                play.saves.folder.delete(save)
            case replies.Load(save, opened):
                self._load(opened or self.open(save))
            case replies.Resume(game):
                play.resume(game)
            case replies.Dismiss():
                pass
            case replies.Undo():
                play.modes.require("begin" if self.in_game else "act")
                undo(play)
            case replies.StepBack():
                play.step_back()
            case replies.ChangeSettings(settings):
                self._change_settings(settings)
            case replies.Revise(story, edition):
                play.revise(story, edition)
            case _:
                self._act(reply)

    def _act(self, action: Action) -> None:
        play = self.play
        play.modes.require("act")
        if isinstance(action, actions.Fought | actions.Played):
            raise IllegalAction("No fight is under way.")
        if isinstance(action, actions.Settle) and play.mode is Mode.ANSWER and not self.settings.skip_puzzles:
            raise IllegalAction("To allow this, type: set skip_puzzles on")
        before = play.state
        play.act(action)
        if self.skipping and not isinstance(action, actions.Use | actions.Preparation | actions.Trade):
            skip(play, before)

    def _toggle_skipping(self) -> None:
        self.skipping = not self.skipping
        if self.skipping and self.in_game:
            self.output.notices.append("Text that you have read before is skipped, until you press K again.")
            skip(self.play, self.play.state)

    def _start_game(self, start: replies.StartGame) -> None:
        play = self.play
        play.modes.require("start_game")
        game = game_prompt(play.engine, play.playing, self.settings, self._games_begun, start)
        if isinstance(game, OrdersPrompt):
            self._asking = game
            return
        play.modes.make("start_game")
        self._games_begun += 1
        self._asking = game = unfinished_match.taken_up(play, game)
        play.host.games.start(game, self.reply)

    def _end_game(self, ended: replies.GameEnded) -> None:
        play = self.play
        play.modes.require("end_game")
        game = self._asking if isinstance(self._asking, GamePrompt) else None
        self._asking = None
        waits = (
            "The game is kept as it stands." if game and game.so_far else "Nothing is won or lost, and the enemy waits."
        )
        note = ended.note if ended.result else f"{ended.note} {waits}".strip()
        self.output.entries.extend([Entry("note", note)] * bool(note))
        try:
            if ended.result:
                unfinished_match.forget(play, game)
                play.act(action_for(ended.result), "end_game")
        finally:
            if play.mode is Mode.GAME:
                play.modes.make("break_off")

    def _save(self, typed: str) -> None:
        play = self.play
        play.modes.make("save")
        name = new_name(typed)
        kept = play.saves.folder.write(save_of(play.story, play.edition, play.playing, name, play.summary))
        copy = f" The other save of that name is kept as “{kept}”." if kept else ""
        self.output.notices.append(f"Saved as “{name}”.{copy}")

    def _load(self, opened: recovery.OpenedSave) -> None:
        self.output.notices.extend(filter(None, [opened.note]))
        if opened.game and not opened.trouble:
            self.play.resume(opened.game)
        else:
            self._asking = outside_scenes.troubled_save_prompt(self.play.shown.story, opened)

    def _change_settings(self, settings: Settings) -> None:
        self.play.settings = settings
        self.sound.volumes(settings.music_volume, settings.effects_volume)
        try:
            save_settings(self.play.host.settings_storage, settings)
        except StorageError as error:
            self.output.notices.append(f"{error} The settings hold until you quit.")
