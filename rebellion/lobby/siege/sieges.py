"""Has sieges played and watched, and keeps what comes of them."""

import os
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from rebellion.games.recording import Recording, RecordingError
from rebellion.games.siege.simulation.war import War
from rebellion.lobby.host import LobbyHost
from rebellion.lobby.launcher import Showing
from rebellion.lobby.siege.records import Records, Win
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.siege.campaign import CAMPAIGN
from rebellion.rules.siege.siege_map import SiegeMap, SiegeSetup
from rebellion.session.fights import game_options
from rebellion.stored_json import StorageError
from rebellion.story.story import Story

BOT = "hard"


class Fought(NamedTuple):
    war: War
    recording: Recording
    win: Win | None


class Asked(NamedTuple):
    """On the command line."""

    chart: SiegeMap | None = None
    keep: Callable[[Recording], None] = lambda _: None
    """Is given each siege that has been played."""
    replay: Recording | None = None


class Sieges:
    def __init__(self, story: Story, host: LobbyHost, seed: int | None, notices: list[str]) -> None:
        self.story, self.host, self._seed, self._notices = story, host, seed, notices
        self.asked = host.subject if isinstance(host.subject, Asked) else Asked()
        self.records = Records(host.storage)
        notices += self.records.troubles[:1]
        latest = max(self.records.wins, key=lambda win: win.when, default=None)
        self.difficulty: Difficulty = latest.difficulty if latest else host.settings().difficulty

    def has_won(self, chart: SiegeMap) -> bool:
        """In plain play only a bot can win, so its wins open the next map too."""
        return any(win.map == chart.id for win in self.records.wins)

    def open_maps(self) -> list[SiegeMap]:
        """Up to the one after the furthest that has been won, so that a lost file shuts none before it."""
        furthest = max((number for number, chart in enumerate(CAMPAIGN, 1) if self.has_won(chart)), default=0)
        return list(CAMPAIGN[: furthest + 1])

    def play(self, chart: SiegeMap, then: Callable[[Fought | None], None], counts: bool = True) -> None:
        """`then` is given None if the siege was broken off."""
        seed = int.from_bytes(os.urandom(4)) if self._seed is None else self._seed
        setup = SiegeSetup(map=chart.twisted(()), difficulty=self.difficulty, seed=seed)
        by_bot = not self.host.games.has_screen
        assists = ("bot",) if by_bot else ("slowed",) * (self.host.settings().battle_speed < 100)

        def ended(recording: Recording | None) -> None:
            try:
                war: War | None = recording.verify() if recording else None
            except RecordingError as error:
                war = None
                self._notices.append(str(error))
            if recording and war:
                self.asked.keep(recording)
            if not (recording and war and war.result):
                then(None)
                return
            won = war.result.verdict == "win"
            self.host.sound.effect("victory" if won else "defeat")
            then(Fought(war, recording, self._keep(chart, war, recording, assists) if won and counts else None))

        options = game_options(self.story, self.host.settings(), teach=len(self.records.wins) < 2)
        self.show(Showing(setup, options, BOT if by_bot else None), chart.tune, ended)

    def watch(self, recording: Recording) -> None:
        if not isinstance(setup := recording.setup, SiegeSetup):
            raise StorageError("That recording is not of a siege.")
        own, *others = recording.inputs()
        options = game_options(self.story, self.host.settings(), teach=False)
        self.show(Showing(setup, options, own, rivals=others), setup.map.tune, lambda _: None)

    def show(
        self, showing: Showing, tune: str, then: Callable[[Recording | None], None], quietly: bool = False
    ) -> None:
        """`quietly` leaves out the note that it was broken off."""

        def ended(recording: Recording | None, note: str) -> None:
            self.host.sound.music(self.story.about.music)
            self._notices += [note] * bool(note and not (quietly and recording))
            then(recording)

        if not isinstance(showing.pilot, str):
            self.host.sound.music(tune)
        self.host.games.start(showing, ended)

    def _keep(self, chart: SiegeMap, war: War, recording: Recording, assists: tuple[str, ...]) -> Win:
        win = Win(
            id="",
            map=self.records.table_of(chart),
            difficulty=war.setup.difficulty,
            score=war.scores[0],
            seconds=war.seconds,
            when=datetime.now().astimezone(),
            assists=assists,
        )
        try:
            return self.records.keep(win, recording)
        except StorageError as error:
            self._notices.append(f"{error} This win is not stored.")
            self.records.hold(win)
            return win
