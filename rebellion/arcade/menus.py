"""The arcade's pages that lead to a run."""

from functools import partial

from rebellion.arcade import cards
from rebellion.arcade.arcade import Arcade
from rebellion.arcade.floors import BOSS_EVERY, DAILY_FLOORS
from rebellion.arcade.run import Mode
from rebellion.arcade.run_pages import RunPages
from rebellion.engine.fighters.named_builds import builds_of
from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Page

_ABOUT = {
    Mode.CLIMB: "Floor after floor, each harder and worth more. Wounds carry over, and each win lets you pick a talent "
    f"or a weapon. Every {BOSS_EVERY}th floor holds a boss, once you have met one in the story.",
    Mode.DAILY: f"{DAILY_FLOORS} floors, the same for everyone today. Your best try counts.",
    Mode.RUSH: "The bosses that you have met, one after another. Wounds carry over, and each win earns a pick.",
    Mode.REMATCH: "Any fight that you have met in the story, at the strength that you had there. Try for an S in each.",
}


class ArcadeMenus(Menus):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.notices)
        self.arcade = arcade

    def home(self) -> Page:
        arcade, book, roster = self.arcade, self.arcade.book, self.arcade.roster
        book.refresh()
        known, days = arcade.known(roster.fights), cards.streak(book, arcade.host.today())
        mastered = sum(any(run.grade == "S" for run in book.table(Mode.REMATCH, name)) for name in roster.fights)
        bosses = len(arcade.known(roster.bosses))
        notes = {
            Mode.CLIMB: cards.best(book, Mode.CLIMB),
            Mode.DAILY: cards.best(book, Mode.DAILY, arcade.today) + f"; {days} days in a row" * (days > 1),
            Mode.RUSH: f"{bosses} of {len(roster.bosses)} open; {cards.best(book, Mode.RUSH)}",
            Mode.REMATCH: f"{len(known)} of {len(roster.fights)} open, {mastered} with an S",
        }
        choices = []
        for mode in (mode for mode in Mode if roster.bosses or mode is not Mode.RUSH):
            subject = arcade.today if mode is Mode.DAILY else ""
            go = self.to(self._rematches) if mode is Mode.REMATCH else self.to(self._mode, mode, subject)
            waiting = "; a run is waiting" if book.unfinished(mode) else ""
            card = Card([_ABOUT[mode]], cards.tables(book, mode, subject))
            choices.append(Choice(cards.NAMES[mode], go, notes[mode] + waiting, card))
        return Page(
            title="Arcade", choices=[*choices, Choice("How to score", self.refresh, card=cards.SCORING)], back=None
        )

    def _mode(self, mode: Mode, subject: str) -> Page:
        arcade, book, roster = self.arcade, self.arcade.book, self.arcade.roster
        runs = RunPages(arcade, self.show, self.to(self._mode, mode, subject))
        choices = [
            Choice(f"Go on from floor {run.number}", partial(runs.go_on, run), f"{run.hero_name}, {run.points:,}")
            for run in book.unfinished(mode)
        ]
        bosses = arcade.known(roster.bosses)
        needs_bosses = mode is Mode.RUSH or (mode is not Mode.REMATCH and not roster.ordinary)
        hidden = needs_bosses and bosses != roster.bosses
        if mode is Mode.DAILY and not hidden:
            daily = arcade.begin_daily()
            choices.append(Choice(f"Begin as {daily.hero_name}", partial(runs.go_on, daily), daily.subject))
            subject = daily.subject
        elif mode is not Mode.DAILY and (bosses or not needs_bosses):
            choices += self._heroes(runs, mode, subject)
        if hidden:
            choices.append(self._reveal("bosses"))
        if any(run.over and run.mode is mode and (mode is Mode.DAILY or run.subject == subject) for run in book.runs):
            choices.append(Choice("Look back at the best runs", self.to(self._best, mode, subject)))
        title = roster.name_of(subject) if mode is Mode.REMATCH else cards.NAMES[mode]
        tables = cards.tables(book, mode, subject)
        back = self.to(self._rematches if mode is Mode.REMATCH else self.home)
        card = Card([] if tables or mode is Mode.REMATCH else [_ABOUT[mode]], tables)
        return Page(title=title, card=card, choices=choices, back=back)

    def _heroes(self, runs: RunPages, mode: Mode, subject: str) -> list[Choice]:
        arcade, story, choices = self.arcade, self.arcade.story, []
        for name, hero in story.heroes.items():
            builds = builds_of(story, name) if mode is Mode.REMATCH else []
            for build in builds or [""]:
                begin = partial(runs.go_on, arcade.begin(mode, name, subject, build))
                card = Card([story.builds[build].description]) if build else None
                choices.append(Choice(f"Begin as {hero.name}", begin, build.replace("_", " "), card))
        return choices

    def _reveal(self, what: str) -> Choice:
        def reveal() -> None:
            self.arcade.revealed = True
            self.show(here)

        here = self._make
        answers = [Choice("No, keep them hidden", partial(self.show, here)), Choice("Yes, show them", reveal)]
        warning = Card(["This gives away who you will fight later in the story. It lasts until you leave the arcade."])
        question = Page(title="Show them all?", card=warning, choices=answers, back=answers[0].do)
        return Choice(f"Show the {what} that you have not met", partial(self.show, lambda: question), "spoilers")

    def _rematches(self) -> Page:
        arcade, book, roster = self.arcade, self.arcade.book, self.arcade.roster
        known = arcade.known(roster.fights)
        choices = [
            Choice(roster.name_of(name), self.to(self._mode, Mode.REMATCH, name), cards.best(book, Mode.REMATCH, name))
            for name in known
        ]
        choices += [self._reveal("fights")] * (known != roster.fights)
        card = Card([_ABOUT[Mode.REMATCH]])
        return Page(title=cards.NAMES[Mode.REMATCH], card=card, choices=choices, back=self.to(self.home))

    def _best(self, mode: Mode, subject: str) -> Page:
        book, here = self.arcade.book, self.to(self._best, mode, subject)
        days = sorted({run.subject for run in book.runs if run.mode is Mode.DAILY}, reverse=True)
        runs = RunPages(self.arcade, self.show, here)
        choices = [
            Choice(
                f"{run.points:,} by {run.hero_name}",
                partial(runs.review, run, here),
                ", ".join([f"grade {run.grade}", each if mode is Mode.DAILY else cards.day(run), *run.assists]),
            )
            for each in (days if mode is Mode.DAILY else [subject])
            for assisted in (False, True)
            for run in book.table(mode, each, assisted)
        ]
        return Page(title=f"{cards.NAMES[mode]}: best runs", choices=choices, back=self.to(self._mode, mode, subject))
