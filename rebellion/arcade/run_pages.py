"""The pages of one run: before a fight, after it, picking a reward, and the end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rebellion.arcade import cards, floors
from rebellion.arcade.arcade import Arcade
from rebellion.arcade.results import FAILED_AIM
from rebellion.arcade.rewards import rewards
from rebellion.arcade.run import Mode, Run, grade_of
from rebellion.lobby.page import Card, Choice, Deed, Page


class RunPages:
    def __init__(self, arcade: Arcade, show: Callable[[Callable[[], Page]], None], leave: Deed) -> None:
        self._arcade, self._show, self._leave = arcade, show, leave

    def go_on(self, run: Run) -> None:
        if not run.over and not floors.can_go_on(self._arcade.roster, run):
            self._show(partial(self._stranded, run))
        else:
            self._show(partial(self._end if run.over else self._pick if run.picking else self._before, run))

    def review(self, run: Run, back: Deed) -> None:
        self._show(partial(self._fights, run, back))

    def _page(self, run: Run, title: str, card: Card, choices: list[Choice]) -> Page:
        standing = f"Score {run.points:,}" + f", health {run.health}%" * (not run.over)
        title = f"{cards.NAMES[run.mode]}: {title}"
        kept = "the run is kept for later" if run.floors and not run.over else ""
        return Page(title=title, standing=standing, card=card, choices=choices, back=self._leave, back_note=kept)

    def _before(self, run: Run) -> Page:
        arcade, length = self._arcade, floors.length_of(self._arcade.roster, run)
        setup, fight = arcade.setup(run), partial(arcade.fight, run, partial(self._fought, run))
        choices = []
        if arcade.host.games.has_screen:
            choices.append(Choice("Fight", fight, f"points worth {setup.score.percent}%" if setup.score else ""))
            if not setup.encounter.harmless:
                note = "a fiercer fight, for half as many points again"
                choices.append(Choice("Raise the stakes", partial(fight, raised=True), note))
        choices.append(Choice("Let a bot fight", partial(fight, by_bot=True), "counts as an assist"))
        if run.floors:
            choices.append(Choice("End the run here", partial(self._show, partial(self._ending, run))))
        card = cards.coming(setup, list(dict.fromkeys([*run.assists, *arcade.assists()])))
        title = setup.encounter.name if run.mode is Mode.REMATCH else f"floor {run.number}"
        title += f" of {length}" if length and length > 1 else ""
        return replace(self._page(run, title, card, choices), before_fight=True)

    def _stranded(self, run: Run) -> Page:
        answers = [Choice("Keep it", self._leave), Choice("End the run here", partial(self._retire, run))]
        lines = [
            "The story no longer has this run's hero or its fights.",
            "Keep it in case they come back, or end it and enter its score in the table.",
        ]
        return self._page(run, "it cannot go on", Card(lines), answers)

    def _ending(self, run: Run) -> Page:
        answers = [Choice("No, fight on", partial(self.go_on, run)), Choice("Yes, end it", partial(self._retire, run))]
        return self._page(run, "end it?", Card(["Its score goes in the table as it stands."]), answers)

    def _retire(self, run: Run) -> None:
        self.go_on(self._arcade.keep(replace(run, over=True)))

    def _fought(self, before: Run, run: Run) -> None:
        if run.number == before.number:
            self.go_on(run)
        else:
            self._show(partial(self._end if run.mode is Mode.REMATCH else self._after, run))

    def _after(self, run: Run) -> Page:
        floor = run.floors[-1]
        lost = f"The aim was failed, which costs {FAILED_AIM}% of your health." if run.health else "You have fallen."
        label = "See how the run stands" if run.over else "Pick a reward" if run.picking else "Go on"
        card = cards.breakdown(floor, [] if floor.won else [lost])
        return self._page(run, f"floor {len(run.floors)}", card, [Choice(label, partial(self.go_on, run))])

    def _pick(self, run: Run) -> Page:
        arcade = self._arcade
        choices = [
            Choice(each.name, partial(self._take, each.taken), card=Card([each.description], pictures=[each.picture]))
            for each in rewards(arcade.roster, run)
        ]
        return self._page(run, "pick one", Card([f"Next: {arcade.setup(run).encounter.name}."]), choices)

    def _take(self, run: Run) -> None:
        self.go_on(self._arcade.keep(run))

    def _end(self, run: Run) -> Page:
        book = self._arcade.book
        choices, placing = [Choice("Play again", partial(self._again, run))], cards.placing(book, run)
        if run in book.runs:
            back = partial(self._show, partial(self._end, run))
            choices.append(Choice("Look back at its fights", partial(self.review, run, back)))
        if run.mode is Mode.REMATCH:
            card = cards.breakdown(run.floors[0], [placing])
        else:
            lines = [f"{run.points:,} points, with {run.wins} of {len(run.floors)} fights won.", placing]
            tables = cards.tables(book, run.mode, run.subject, run)
            card = Card(lines, tables[-1:] if run.assists else tables[:1], grade=run.grade if run.wins else "")
        return self._page(run, "the end", card, choices)

    def _again(self, run: Run) -> None:
        arcade = self._arcade
        if run.mode is Mode.DAILY:
            self.go_on(arcade.begin_daily())
        elif run.hero in arcade.story.heroes and floors.can_go_on(
            arcade.roster, again := arcade.begin(run.mode, run.hero, run.subject, run.build)
        ):
            self.go_on(again)
        else:
            self._leave()

    def _fights(self, run: Run, back: Deed) -> Page:
        arcade, here = self._arcade, partial(self.review, run, back)
        seen = arcade.host.games.has_screen
        choices = [
            Choice(
                f"Watch: {floor.name}" if seen else floor.name,
                partial(arcade.watch, floor, here) if seen else here,
                f"{floor.score.points:,}, " + (f"grade {grade_of(floor.score.merit)}" if floor.won else "lost"),
                cards.breakdown(floor),
            )
            for floor in run.floors
        ]
        return replace(self._page(run, f"{run.hero_name}, {cards.day(run)}", Card(), choices), back=back)
