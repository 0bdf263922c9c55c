"""Choosing a ground and an opponent, and the result."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from rebellion.games.recording import Recording, RecordingError
from rebellion.games.tourney.simulation.state import Tourney
from rebellion.games.tourney.view.sides import SIDES
from rebellion.lobby.host import LobbyHost
from rebellion.lobby.launcher import Showing
from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Page, Table
from rebellion.lobby.tourney.help_pages import HELP
from rebellion.rules.game_options import GameOptions
from rebellion.rules.tourney.ground import BotName, Ground, TourneySetup
from rebellion.session.fights import game_options
from rebellion.session.saves.kept_games import KeptGames
from rebellion.session.session import Session

_BOT_NOTES = {"easy": "slow, and often hangs back", "normal": "picks its fights", "hard": "comes from behind"}


@dataclass(frozen=True, slots=True)
class Asked:
    """On the command line."""

    grounds: Mapping[str, Ground] | None = None
    """In place of the story's."""
    seed: int | None = None
    keep: Callable[[Recording], None] = lambda _: None
    """Is given each game that has been played."""
    replay: Recording | None = None


class TourneyMenus(Menus):
    def __init__(self, session: Session, host: LobbyHost) -> None:
        super().__init__()
        self._story, self._host = session.play.shown.story, host
        self._asked = host.subject if isinstance(host.subject, Asked) else Asked()
        self._grounds = list((self._asked.grounds or self._story.grounds).values())
        self._seed = secrets.randbelow(10**6) if self._asked.seed is None else self._asked.seed
        self._kept = KeptGames(host.storage, "tourney", self.notices.append)
        self._unfinished = {key: self._kept.read(key) for key in self._kept.keys() if self._seen}  # noqa: SIM118

    def home(self) -> Page:
        if not self._grounds:
            return Page(
                title="Tourney", card=Card(("This story has no `grounds` to fight on.",)), choices=(), back=None
            )
        replay = self._asked.replay
        choices = [
            *([Choice("Watch the recording", partial(self._watch, replay))] if replay else ()),
            Choice("Play against a bot", self.to(self._rivals)),
            *[Choice("Two players", self.to(self._ground_page, None), "take turns at one screen")] * self._seen,
            Choice("How to play", self.to(self._help, next(iter(HELP)))),
            *[Choice("Unfinished games", self.to(self._unfinished_page))] * any(self._unfinished.values()),
        ]
        card = Card(("Two companies, a hundred points each, and ten seconds a turn.",), pictures=("splash_tourney",))
        return Page(title="Tourney", card=card, choices=choices, back=None)

    @property
    def _seen(self) -> bool:
        return self._host.games.has_screen

    def _help(self, topic: str) -> Page:
        choices = [Choice(name, self.to(self._help, name), card=card) for name, card in HELP.items()]
        return Page(title="How to play", card=HELP[topic], choices=choices, back=self.to(self.home))

    def _rivals(self) -> Page:
        choices = [
            Choice(name.capitalize(), self.to(self._ground_page, name), _BOT_NOTES[name]) for name in get_args(BotName)
        ]
        card = Card(
            ("You are red, and go first." if self._seen else "With no screen to play on, a bot takes your side.",)
        )
        return Page(title="Choose a rival", card=card, choices=choices, back=self.to(self.home))

    def _ground_page(self, rival: BotName | None) -> Page:
        choices = [
            Choice(
                ground.name, partial(self._play, ground, rival), card=Card((ground.hint,), pictures=("splash_tourney",))
            )
            for ground in self._grounds
        ]
        back = self.to(self._rivals if rival else self.home)
        return Page(title="Choose a ground", choices=choices, back=back, before_fight=True)

    def _options(self) -> GameOptions:
        return game_options(self._story, self._host.settings(), teach=True)

    def _unfinished_page(self) -> Page:
        choices = [
            Choice(
                f"Go on: {setup.name}",
                partial(self._start, key, setup, kept.encode()),
                f"against the {setup.rival} bot" if setup.rival else "two players",
            )
            for key, kept in self._unfinished.items()
            if kept and isinstance(setup := kept.setup, TourneySetup)
        ]
        choices.append(Choice("Throw them all away", self._throw_away))
        return Page(title="Unfinished games", choices=choices, back=self.to(self.home), before_fight=True)

    def _throw_away(self) -> None:
        for key in self._unfinished:
            self._kept.drop(key)
        self._unfinished.clear()
        self.show(self.home)

    def _play(self, ground: Ground, rival: BotName | None) -> None:
        self._play_anew(TourneySetup(name=ground.name, plan=ground.plan, rival=rival))

    def _play_anew(self, setup: TourneySetup) -> None:
        seed, self._seed = self._seed, self._seed + 1
        self._start(secrets.token_hex(4), replace(setup, seed=seed))

    def _start(self, key: str, setup: TourneySetup, resume: bytes = b"") -> None:
        if self._seen:
            self._host.sound.music(next((each.tune for each in self._grounds if each.plan == setup.plan), "battle"))
        pilot, keep = (None, self._kept.keeper(key)) if self._seen else ("normal", None)
        showing = Showing(setup, replace(self._options(), resume=resume), pilot, keep)
        self._host.games.start(showing, partial(self._ended, key))

    def _ended(self, key: str, recording: Recording | None, note: str) -> None:
        self._host.sound.music(self._story.about.music)
        try:
            if recording:
                note = self._settle(key, recording) or note
        except RecordingError as error:
            note = str(error)
        self.notices += [note] * bool(note)

    def _settle(self, key: str, recording: Recording) -> str:
        """Gives a note for the player."""
        game = recording.verify()
        self._asked.keep(recording)
        if game.winner is None and game.companies[0]:
            self._kept.keeper(key)(recording.encode().decode())
            self._unfinished[key] = recording
            self.show(self.home)
            return "The game is kept as it stands, under Unfinished games."
        self._kept.drop(key)
        self._unfinished.pop(key, None)
        self.show(self.home if game.winner is None else partial(self._result, recording, game))
        return ""

    def _watch(self, recording: Recording) -> None:
        first, *others = recording.inputs()
        showing = Showing(recording.setup, replace(self._options(), teach=False), first, rivals=others)
        self._host.games.start(showing, lambda *_: None)

    def _result(self, recording: Recording, game: Tourney) -> Page:
        rows = [
            (
                side.name,
                each.person.name,
                f"{each.ranks.health}/{each.ranks.speed}/{each.ranks.strength}/{each.ranks.defence}",
                str(each.dealt),
                str(each.health or "down"),
            )
            for side, company in zip(SIDES, game.companies, strict=True)
            for each in company
        ]
        table = Table("The companies", ("Side", "Fighter", "Ranks", "Harm done", "Health"), rows)
        choices = [
            Choice("Play again", partial(self._play_anew, game.setup)),
            Choice("Another ground", self.to(self._ground_page, game.setup.rival)),
            *[Choice("Watch it again", partial(self._watch, recording))] * self._seen,
        ]
        return Page(
            title=f"{SIDES[game.winner or 0].name} wins",
            standing=f"{game.setup.name}, {game.turns} turns",
            card=Card(tables=(table,)),
            choices=choices,
            back=self.to(self.home),
            before_fight=True,
        )


def open_menus(session: Session, host: LobbyHost) -> Menus:
    return TourneyMenus(session, host)
