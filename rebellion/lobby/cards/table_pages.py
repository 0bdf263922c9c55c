"""The first page of the card game, its opponents, and what leads to and from a game."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from rebellion.games.cards.descriptions import RULES, parting_words, verdict_words
from rebellion.games.recording import Recording
from rebellion.games.registry import game_of
from rebellion.lobby.cards.collection import Collection, SavedDeck, Winnings
from rebellion.lobby.cards.deck_pages import DeckPages
from rebellion.lobby.cards.rewards import settle
from rebellion.lobby.host import LobbyHost
from rebellion.lobby.launcher import Showing
from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Page
from rebellion.rules.cards.card import WarCard
from rebellion.rules.cards.card_player import CardPlayer
from rebellion.rules.cards.setup import LEVELS, YOU, CardsSetup, Level, Seat, dealt, seat_of
from rebellion.rules.cards.wording import in_full
from rebellion.session.fights import game_options
from rebellion.session.saves.kept_games import Keeper, KeptGames, game_of_key
from rebellion.session.saves.save_file import Save
from rebellion.session.session import Session
from rebellion.stored_json import StorageError

_LIMITS = (0, 15, 30, 60, 120)
_RIVALS: tuple[Level | None, ...] = (None, *LEVELS)
_ABOUT = (
    "The war game that the taverns play. Raise an army, take towns, play your cards, and march into the other's hall."
)


@dataclass
class Terms:
    """Of a free game."""

    rival: Level | None = None
    deck: SavedDeck | None = None
    symmetrical: bool = True
    seconds: int = 0


@dataclass(frozen=True, slots=True)
class Asked:
    """On the command line."""

    keep: Callable[[Recording], None] = lambda _: None
    """Is given each game that has been played."""
    replay: Recording | None = None


def open_menus(session: Session, host: LobbyHost) -> Menus:
    return TablePages(session, host) if session.play.story.card_players else NobodyPlays()


class NobodyPlays(Menus):
    def home(self) -> Page:
        return Page(
            title="Cards",
            card=Card(["Nobody in this story plays cards: it has no `card_players`."]),
            choices=[],
            back=None,
        )


class TablePages(Menus):
    def __init__(self, session: Session, host: LobbyHost) -> None:
        super().__init__()
        self._host, self._story, self._seed = host, session.play.shown.story, session.play.seed
        self._players: Mapping[str, CardPlayer] = self._story.card_players
        self._pack = next(iter(self._players.values())).pack
        self._ids = session.play.former_ids
        self._collection = Collection(host.storage, self.notices.append, self._ids)
        self._decks = DeckPages(self, self._pack, self._collection, self._ids)
        self._kept = KeptGames(host.storage, "cards", self.notices.append)
        self._terms, self._asked = Terms(), host.subject if isinstance(host.subject, Asked) else Asked()
        if self._pack.items:
            self.do(partial(self._gather, [save for save in session.saves() if isinstance(save, Save)]))

    def _gather(self, saves: list[Save]) -> None:
        """A card that a hero carries in any save joins the collection."""
        held = {item for save in saves for item, count in save.state.items.items() if count}
        carried = {self._ids.today("items", item) for item in held} & self._pack.items.keys()

        def unclaimed(winnings: Winnings) -> list[str]:
            return sorted(carried.difference(winnings.found))

        if unclaimed(self._collection.winnings()):
            with self._collection.changing() as winnings:
                for item in unclaimed(winnings):
                    card = self._pack.cards[self._pack.items[item]]
                    winnings.found.append(item)
                    winnings.cards[card.id] = winnings.cards.get(card.id, 0) + 1
                    self.notices.append(f"{card.name}, from the story, joins your collection.")

    def home(self) -> Page:
        winnings, waiting = self._collection.winnings(), self._unbeaten()
        choices = [self._watching("Watch the recording", self._asked.replay)] if self._asked.replay else []
        choices += [self._going_on(key, kept) for key in self._kept.keys()[:5] if (kept := self._kept.read(key))]
        choices += [self._challenge(player) for player in waiting[:1]]
        beaten = f"{len(self._players) - len(waiting)} of {len(self._players)} beaten"
        won = sum(winnings.cards.values())
        choices += [
            Choice("Opponents", self.to(self._opponents), beaten, Card([_ABOUT], pictures=["splash_cards"])),
            Choice(
                "Two players, or a free game",
                self.to(self._free_game),
                card=Card(["Choose the rival, the map and a time limit."]),
            ),
            Choice("Decks", self.to(self._decks.decks), self._decks.chosen().name),
            Choice("Collection", self.to(self._decks.cards), f"{won} won"),
            Choice("Rules", self.to(self._rules)),
        ]
        return Page(title="Cards", standing=beaten, choices=choices, back=None, before_fight=True)

    def _rules(self) -> Page:
        choices = [Choice(name, self.refresh, card=Card([rule])) for name, rule in RULES.items()]
        return Page(title="Rules", choices=choices, back=self.to(self.home))

    def _unbeaten(self) -> list[CardPlayer]:
        wins = self._collection.winnings().wins
        return [player for name, player in self._players.items() if not wins.get(name)]

    def _challenge(self, player: CardPlayer, label: str = "Play {}") -> Choice:
        winnings = self._collection.winnings()
        wins, games = winnings.wins.get(player.id, 0), winnings.games.get(player.id, 0)
        prize = self._pack.cards[player.prize] if player.prize and not wins else None
        lines = [player.hint, *([f"Win, and {prize.name} is yours. {in_full(prize)}"] if prize else [])]
        card = Card([line for line in lines if line], pictures=[player.face, *([prize.art] if prize else [])])
        note = f"{player.level}, {self._pack.houses[player.house].name}" + f"; won {wins} of {games}" * bool(games)
        return Choice(label.format(player.name), partial(self._deal_against, player), note, card)

    def _opponents(self) -> Page:
        """Two are open at a time, so that one who is too hard is no dead end."""
        shut, choices = [player.id for player in self._unbeaten()[2:]], []
        for player in self._players.values():
            if player.id in shut:
                choices.append(
                    Choice(
                        player.name,
                        self.refresh,
                        "not yet",
                        Card(["Beat one of those above, and word will get round."]),
                    )
                )
            else:
                choices.append(self._challenge(player))
        return Page(title="Opponents", choices=choices, back=self.to(self.home), before_fight=True)

    def _free_game(self) -> Page:
        terms, decks = self._terms, self._decks

        def change(**parts: object) -> None:
            self._terms = replace(self._terms, **parts)  # type: ignore[arg-type]
            self.refresh()

        rival = _RIVALS[(_RIVALS.index(terms.rival) + 1) % len(_RIVALS)]
        seconds = _LIMITS[(_LIMITS.index(terms.seconds) + 1) % len(_LIMITS)]
        choices = [
            Choice("Begin", self._deal_free),
            Choice(
                "Red is",
                partial(change, rival=rival),
                f"a bot, {terms.rival}" if terms.rival else "a friend at this screen",
            ),
            Choice(
                "Blue's deck",
                self.to(decks.choosing, "Blue's deck", decks.choose, self._free_game),
                decks.chosen().name,
            ),
            Choice(
                "Red's deck",
                self.to(decks.choosing, "Red's deck", lambda deck: change(deck=deck), self._free_game),
                terms.deck.name if terms.deck else "any house",
            ),
            Choice(
                "Map",
                partial(change, symmetrical=not terms.symmetrical),
                "symmetrical" if terms.symmetrical else "uneven",
            ),
            Choice(
                "Time for a turn",
                partial(change, seconds=seconds),
                f"{terms.seconds} seconds" if terms.seconds else "no limit",
            ),
        ]
        return Page(title="A free game", choices=choices, back=self.to(self.home), before_fight=True)

    def _new_seed(self) -> int:
        games = sum(self._collection.winnings().games.values())
        return secrets.randbelow(10**6) if self._seed is None else self._seed + games

    def _seat(self, name: str, deck: SavedDeck, bot: Level | None = None) -> Seat:
        return seat_of(name, self._pack.houses[deck.house], deck.cards, bot)

    def _deal_against(self, player: CardPlayer) -> None:
        setup = dealt(
            self._pack, self._seat(YOU, self._decks.chosen()), player.seat(), self._new_seed(), player.symmetrical
        )
        self._play(secrets.token_hex(4), setup)

    def _deal_free(self) -> None:
        terms, seed, houses = self._terms, self._new_seed(), self._decks.playable()[-len(self._pack.houses) :]
        blue = self._seat(YOU if terms.rival else "Blue", self._decks.chosen())
        red = self._seat("Red", terms.deck or houses[seed % len(houses)], terms.rival)
        self._play(secrets.token_hex(4), dealt(self._pack, blue, red, seed, terms.symmetrical, terms.seconds))

    def _going_on(self, key: str, kept: Recording) -> Choice:
        setup = kept.setup
        if not isinstance(setup, CardsSetup):
            return Choice("Throw away a game that is not cards", partial(self._kept.drop, key))
        label = f"Go on against {setup.seats[1].name}" if setup.seats[1].bot else "Go on with the game for two"
        return Choice(label, partial(self._play, key, setup, kept.encode()), f"turn {len(kept.inputs()[0]) + 1}")

    def _rival(self, setup: CardsSetup) -> CardPlayer | None:
        return self._players.get(self._ids.today("card_players", setup.seats[1].player))

    def _play(self, key: str, setup: CardsSetup, resume: bytes = b"") -> None:
        rival, is_first = self._rival(setup), not self._collection.winnings().games
        options = replace(game_options(self._story, self._host.settings(), is_first), resume=resume)
        self._host.sound.music(rival.tune if rival else "tavern")
        keep = self._kept.keeper(key)
        self._host.games.start(
            Showing(setup, options, so_far=keep), partial(self._ended, game_of_key(key), keep, setup)
        )

    def _ended(self, key: str, keep: Keeper, setup: CardsSetup, recording: Recording | None, note: str) -> None:
        table = recording.verify() if recording else None
        result = game_of(setup).result(table) if table else None
        self.show(self.home)
        if recording:
            self._asked.keep(recording)
        if not recording or not table or not result:
            if recording and recording.inputs()[0]:
                keep(recording.encode().decode())
                note = "The game is kept as it stands."
            elif recording:
                keep.drop()
            self.notices.extend(filter(None, [note]))
            return
        earned, rival = list[WarCard](), self._rival(setup)
        try:
            with self._collection.changing() as winnings:
                if key not in winnings.settled:
                    winnings.settled.append(key)
                    earned = settle(winnings, self._pack, setup, result, rival, self._ids)
            keep.drop()
        except StorageError as error:
            earned = []
            self.notices.append(f"Your winnings could not be kept. {error}")
        self._host.sound.effect("defeat" if result.verdict == "lose" and setup.seats[1].bot else "victory")
        lines = [f"{table.ending.why} {parting_words(table)}".strip()]
        lines += [f"You gain {card.name}, {card.rarity.replace('_', ' ')}. {in_full(card)}" for card in earned]
        card = Card(lines, pictures=[card.art for card in earned])
        self.show(partial(self._outcome, verdict_words(table), card, rival, recording))

    def _watching(self, label: str, recording: Recording) -> Choice:
        (first, second), options = recording.inputs(), game_options(self._story, self._host.settings(), False)
        showing = Showing(recording.setup, options, first, rivals=[second])
        return Choice(label, partial(self._host.games.start, showing, lambda *_: None))

    def _outcome(self, title: str, card: Card, rival: CardPlayer | None, recording: Recording) -> Page:
        waiting = self._unbeaten()
        following = [each for each in waiting[:1] if rival and rival.id not in (each.id for each in waiting)]
        choices = [self._challenge(each, "Next: {}") for each in following]
        choices.append(
            Choice(f"Play {rival.name} again", partial(self._deal_against, rival))
            if rival
            else Choice("Play again", self._deal_free)
        )
        choices.append(Choice("Change your deck", self._decks.improve, "to put in what you have won"))
        if self._host.games.has_screen:
            choices.append(self._watching("Watch the game again", recording))
        standing = "Nobody is left to beat" * (bool(rival) and not waiting)
        return Page(
            title=title, standing=standing, card=card, choices=choices, back=self.to(self.home), before_fight=True
        )
