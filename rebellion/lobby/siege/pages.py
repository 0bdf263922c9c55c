"""The siege's title page, and the pages that lead to a siege and follow it."""

from functools import partial

from rebellion.games.siege.view.weather_marks import ICONS
from rebellion.games.siege.view.words import DIFFICULTIES, closing
from rebellion.lobby.host import LobbyHost
from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Deed, Page, Table
from rebellion.lobby.siege import cards
from rebellion.lobby.siege.map_shelf import Shelved
from rebellion.lobby.siege.records import Win
from rebellion.lobby.siege.sieges import Fought, Sieges
from rebellion.lobby.siege.workshop import Workshop
from rebellion.rules.siege.campaign import BUNDLED, CAMPAIGN, FAIR_MAPS
from rebellion.rules.siege.siege_map import SiegeMap
from rebellion.session.session import Session
from rebellion.story.story import Story


def open_menus(session: Session, host: LobbyHost) -> "SiegeMenus":
    return SiegeMenus(session.play.shown.story, host, session.play.seed)


class SiegeMenus(Menus):
    def __init__(self, story: Story, host: LobbyHost, seed: int | None = None) -> None:
        super().__init__()
        self.sieges = Sieges(story, host, seed, self.notices)
        self._workshop = Workshop(self, self.sieges, self._play)
        if chart := self.sieges.asked.chart:
            self.show(partial(self._workshop.map_page, Shelved(chart)))

    def home(self) -> Page:
        sieges, replay = self.sieges, self.sieges.asked.replay
        sieges.records.refresh()
        won = sum(map(sieges.has_won, CAMPAIGN))
        towns = ["siege_small", "siege_middling", "siege_stable", "siege_keep"]
        campaign = Card(["Send your troops from town to town, and take them all."], pictures=towns)
        return Page(
            title="The war table",
            card=Card(pictures=["splash_siege"]),
            choices=[
                *([Choice("Watch the recording", partial(sieges.watch, replay))] if replay else ()),
                Choice("Campaign", self.to(self._campaign), f"{won} of {len(CAMPAIGN)} won", campaign),
                Choice(
                    "A single season",
                    self.to(self._seasons),
                    card=Card(["One map, with equal sides."], pictures=list(ICONS.values())),
                ),
                self._difficulty(),
                Choice(
                    "Map designer", self.to(self._workshop.page), card=Card(["Make, test and play maps of your own."])
                ),
                Choice("Best scores", self.to(self._tables)),
                Choice("Help", self.to(self._reading, "How to play", cards.HELP)),
                Choice("About", self.to(self._reading, "About the war table", cards.ABOUT)),
            ],
            back=None,
        )

    def _difficulty(self) -> Choice:
        def change() -> None:
            order = [*DIFFICULTIES, *DIFFICULTIES]
            sieges.difficulty = order[order.index(sieges.difficulty) + 1]
            self.refresh()

        sieges = self.sieges
        card = Card([cards.ABOUT_DIFFICULTY[sieges.difficulty]])
        return Choice(f"Difficulty: {DIFFICULTIES[sieges.difficulty].lower()}", change, "choose to change", card)

    def _reading(self, title: str, card: Card) -> Page:
        return Page(title=title, card=card, choices=[], back=self.to(self.home))

    def _offer(self, label: str, chart: SiegeMap, back: Deed) -> Choice:
        records = self.sieges.records
        card = cards.of_map(records, chart, self.sieges.difficulty)
        return Choice(label, partial(self._play, chart, back), cards.standing(records, chart), card)

    def _campaign(self) -> Page:
        """The furthest map comes first."""
        here, opened = self.to(self._campaign), self.sieges.open_maps()
        choices = [self._offer(f"Map {number}: {chart.name}", chart, here) for number, chart in enumerate(opened, 1)]
        standing = f"{len(opened)} of {len(CAMPAIGN)} open"
        choices = [choices[-1], self._difficulty(), *reversed(choices[:-1])]
        return Page(title="Campaign", standing=standing, choices=choices, back=self.to(self.home), before_fight=True)

    def _seasons(self) -> Page:
        home = self.to(self.home)
        choices = [*(self._offer(chart.name, chart, home) for chart in FAIR_MAPS.values()), self._difficulty()]
        return Page(title="A single season", choices=choices, back=home, before_fight=True)

    def _play(self, chart: SiegeMap, back: Deed) -> None:
        def ended(fought: Fought | None) -> None:
            if fought:
                self.show(partial(self._result, chart, fought, back))

        self.sieges.play(chart, ended)

    def _result(self, chart: SiegeMap, fought: Fought, back: Deed) -> Page:
        sieges, (war, recording, win) = self.sieges, fought
        said = closing(war)
        lines, choices = (
            [said.lines[0]],
            [Choice("Play it again" if win else "Try again", partial(self._play, chart, back))],
        )
        if win and chart in CAMPAIGN[:-1]:
            following = CAMPAIGN[CAMPAIGN.index(chart) + 1]
            onward = Choice(f"On to {following.name}", partial(self._play, following, back), following.season)
            choices.insert(0, onward)
        elif win and chart == CAMPAIGN[-1]:
            lines.append("The year is won, and the crown with it.")
        elif chart in FAIR_MAPS.values():
            choices.insert(0 if win else 1, Choice("To the main page", back))
        if win and sieges.records.best(win.map, win.difficulty) == win:
            lines.append("That is your best here.")
        if sieges.host.games.has_screen:
            choices.append(Choice("Watch it", partial(sieges.watch, recording)))
        choices += [self._difficulty()] * (not win)
        card = Card(lines, [cards.reckoning(war), *cards.scores(sieges.records, chart, war.setup.difficulty, win)])
        return Page(title=f"{said.title}: {chart.name}", card=card, choices=choices, back=back, before_fight=True)

    def _tables(self) -> Page:
        records, rows, choices = self.sieges.records, [], []
        for chart in BUNDLED.values():
            if tables := [table for each in DIFFICULTIES for table in cards.scores(records, chart, each)]:
                choices.append(
                    Choice(chart.name, self.to(self._table, chart), cards.standing(records, chart), Card(tables=tables))
                )
        for difficulty, name in DIFFICULTIES.items():
            if bests := [win.score for chart in CAMPAIGN if (win := records.best(chart.id, difficulty))]:
                rows.append((name, f"{len(bests)} of {len(CAMPAIGN)}", str(sum(bests))))
        totals = [Table("The campaign", ("Difficulty", "Maps won", "Total"), rows)] * bool(rows)
        card = Card(["Win a siege, and its score is entered here."] * (not choices), totals)
        return Page(title="Best scores", card=card, choices=choices, back=self.to(self.home))

    def _table(self, chart: SiegeMap) -> Page:
        records = self.sieges.records
        wins = [win for each in DIFFICULTIES for win in records.table(records.table_of(chart), each)]
        choices = [
            Choice(
                f"Watch {win.score} on {DIFFICULTIES[win.difficulty].lower()}",
                partial(self._watch, win),
                cards.clock(win.seconds),
            )
            for win in wins * self.sieges.host.games.has_screen
        ]
        card = Card(tables=[table for each in DIFFICULTIES for table in cards.scores(records, chart, each)])
        return Page(title=f"Best scores: {chart.name}", card=card, choices=choices, back=self.to(self._tables))

    def _watch(self, win: Win) -> None:
        self.sieges.watch(self.sieges.records.recording(win))
