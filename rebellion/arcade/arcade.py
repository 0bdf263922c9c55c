"""Begins runs, has their fights played, and keeps what comes of them."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from rebellion.arcade import floors, results
from rebellion.arcade.drafts import Draft, Drafts, draft_file
from rebellion.arcade.roster import Roster
from rebellion.arcade.run import Floor, Mode, Run
from rebellion.arcade.score_book import ScoreBook, new_id
from rebellion.games.pilots import Pilot
from rebellion.games.recording import Recording, RecordingError
from rebellion.lobby.host import LobbyHost
from rebellion.lobby.launcher import Showing, SoFar
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.battle.score_terms import ScoreTerms
from rebellion.session.fights import game_options
from rebellion.session.progress.former_ids import FormerIds
from rebellion.stored_json import StorageError, digest
from rebellion.story.story import Story

BOT = "expert"
HARD_PERCENT = 125


class Arcade:
    def __init__(
        self, story: Story, met: Collection[str], host: LobbyHost, seed: int | None = None, ids: FormerIds | None = None
    ) -> None:
        """`met` holds the encounters that the player knows from the story."""
        self.story, self.host, self._met, self._seed = story, host, met, seed
        self.roster, self.book = Roster(story), ScoreBook(host.storage, ids)
        self.revealed = False
        """The player has asked to see the fights that they have not met."""
        self.notices = [*self.book.troubles[:1]]
        self._unwritten: list[bytes] = []
        self._drafts = Drafts(host.storage)
        for run in [run for run in self.book.runs if not run.over]:
            self._settle_draft(run)

    def known(self, fights: list[str]) -> list[str]:
        return [name for name in fights if self.revealed or name in self._met]

    @property
    def today(self) -> str:
        return self.host.today().isoformat()

    def begin(self, mode: Mode, hero: str, subject: str = "", build: str = "") -> Run:
        return Run(
            id=new_id(),
            mode=mode,
            subject=subject,
            seed=int(new_id(), 16) if self._seed is None else self._seed,
            begun=datetime.now().astimezone(),
            hero=hero,
            hero_name=self.story.heroes[hero].name,
            build=build,
            bosses=tuple(self.known(self.roster.bosses)),
        )

    def begin_daily(self) -> Run:
        """It depends on the date and the story alone. So it has no boss, unless the story has nothing else."""
        heroes, today = list(self.story.heroes), self.host.today()
        run = self.begin(Mode.DAILY, heroes[today.toordinal() % len(heroes)], today.isoformat())
        bosses = () if self.roster.ordinary else tuple(self.roster.bosses)
        return replace(run, seed=int(digest(run.subject.encode()), 16), bosses=bosses)

    def assists(self, by_bot: bool = False) -> list[str]:
        settings = self.host.settings()
        used = {
            "bot": by_bot,
            "invulnerable": settings.invulnerable,
            "slowed": settings.battle_speed < 100 and not by_bot,
            "easy": settings.difficulty == "easy",
        }
        return [name for name, on in used.items() if on]

    def setup(self, run: Run, raised: bool = False) -> BattleSetup:
        setup, settings = floors.next_fight(self.roster, run, raised), self.host.settings()
        hard, terms = settings.difficulty == "hard", setup.score or ScoreTerms()
        if hard and run.mode is Mode.DAILY:
            return replace(setup, invulnerable=settings.invulnerable)
        terms = replace(terms, percent=terms.percent * HARD_PERCENT // 100) if hard else terms
        return replace(setup, difficulty=settings.difficulty, invulnerable=settings.invulnerable, score=terms)

    def fight(self, run: Run, then: Callable[[Run], None], *, raised: bool = False, by_bot: bool = False) -> None:
        """`then` is given the run as the fight has left it."""
        setup, assists = self.setup(run, raised), tuple(dict.fromkeys([*run.assists, *self.assists(by_bot)]))

        def so_far(recording: str) -> None:
            # A run is not stored until its first floor is over. Failing storage is reported when the fight ends.
            if run.floors:
                with suppress(StorageError):
                    self._drafts.write(run, Draft(run.number, assists, recording))

        def ended(recording: Recording | None) -> None:
            now = self._settle(run, recording, assists) if recording else self._settle_draft(run)
            if now.number > run.number:
                self.host.sound.effect("victory" if now.floors[-1].won else "defeat")
            then(now)

        self._show(setup, BOT if by_bot else None, ended, so_far)

    def watch(self, floor: Floor, then: Callable[[], None]) -> None:
        """Raises StorageError."""
        recording = self.book.recording(floor)
        if not isinstance(recording.setup, BattleSetup):
            raise StorageError("That recording is not of a fight.")
        self._show(recording.setup, recording.inputs()[0], lambda _: then())

    def keep(self, run: Run) -> Run:
        """Storage that fails must not end the run. What is unwritten is tried again the next time."""
        if run.mode is Mode.REMATCH and not run.wins:
            self._unwritten.clear()
            return run
        own = {floor.recording for floor in run.floors}
        try:
            run = self.book.keep(run, [data for data in self._unwritten if digest(data) in own])
            self._unwritten.clear()
        except StorageError as error:
            self.notices.append(f"{error} This run is not stored.")
        return run

    def _settle(self, run: Run, recording: Recording, assists: tuple[str, ...]) -> Run:
        """Stores what a fight, whole or left half way, does to the run."""
        try:
            now = results.after(run, recording, floors.length_of(self.roster, run))
        except RecordingError as error:
            now = run
            self.notices.append(str(error))
        if now.number > run.number:
            self._unwritten.append(recording.encode())
            now = self.keep(replace(now, assists=assists))
        elif now != run and run.floors:
            self.notices.append("The floor begins again, and your wounds stay.")
            now = self.keep(now)
        else:
            now = run
        if now in self.book.runs:
            with suppress(StorageError):
                self._drafts.delete(run)
        return now

    def _settle_draft(self, run: Run) -> Run:
        """For a fight that never came back, because the program or its window was stopped."""
        try:
            draft = self._drafts.read(run)
            if draft is None or draft.floor != run.number:
                return run
            recording = Recording.decode(draft.recording.encode(errors="replace"), draft_file(run))
            if not isinstance(recording.setup, BattleSetup):
                raise StorageError(f"{draft_file(run)} is not of a fight.")
        except (StorageError, RecordingError) as error:
            self.notices.append(f"{error} The floor begins again.")
            return run
        return self._settle(run, recording, draft.assists)

    def _show(
        self, setup: BattleSetup, pilot: Pilot, then: Callable[[Recording | None], None], so_far: SoFar | None = None
    ) -> None:
        def ended(recording: Recording | None, note: str) -> None:
            self.host.sound.music(self.story.about.music)
            self.notices.extend(filter(None, [note]))
            then(recording)

        if not isinstance(pilot, str):
            self.host.sound.music(setup.encounter.music or ("boss" if setup.encounter.is_boss else "battle"))
        # Someone who comes here before the story has not been shown the controls.
        options = game_options(self.story, self.host.settings(), teach=not (self._met or self.book.runs))
        self.host.games.start(Showing(setup, options, pilot, so_far), ended)
