"""The pages of the player's own maps, and their way through the designer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from rebellion.games.recording import Recording, RecordingError
from rebellion.lobby.launcher import Showing
from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Deed, Entry, Page
from rebellion.lobby.siege import cards
from rebellion.lobby.siege.map_shelf import MapShelf, Shelved, as_file
from rebellion.lobby.siege.sieges import Sieges
from rebellion.lobby.siege.unsaved import Unsaved, Work, draft_in
from rebellion.rules.siege.campaign import FAIR_MAPS
from rebellion.rules.siege.draft import DesignSetup, Draft
from rebellion.rules.siege.siege_map import SiegeMap
from rebellion.session.fights import game_options
from rebellion.stored_json import StorageError

LONGEST_NAME = 40


class Workshop:
    def __init__(self, menus: Menus, sieges: Sieges, play: Callable[[SiegeMap, Deed], None]) -> None:
        """`play` takes a map, and the way back from its result."""
        self._menus, self._sieges, self._play = menus, sieges, play
        self._host = host = sieges.host
        self._shelf, self._unsaved = MapShelf(host.storage, host.read_yaml), Unsaved(host.storage)

    def page(self) -> Page:
        menus, sieges, shelved = self._menus, self._sieges, self._shelf.listing()
        drafts, choices = self._unsaved.listing(), []
        if self._host.games.has_screen:
            taken = {*(each.map.name for each in shelved), *(each.draft.name for each in drafts)}
            name = next(name for number in count(1) if (name := f"My map {number}") not in taken)
            choices.append(Choice("Design a new map", partial(self._design, Work(draft=Draft(name=name)))))
            choices.append(Choice("Start from a map of the game's", menus.to(self._models)))
            choices += [Choice(work.draft.name, menus.to(self._draft, work), "not saved") for work in drafts]
        for each in shelved:
            card = cards.of_map(sieges.records, each.map, sieges.difficulty)
            choices.append(
                Choice(each.map.name, menus.to(self.map_page, each), cards.standing(sieges.records, each.map), card)
            )
        for file, why in (self._shelf.troubles | self._unsaved.troubles).items():
            choices.append(Choice(file, menus.refresh, "cannot be read", Card(why.splitlines())))
        card = Card(
            ["The designer needs a screen. Here you can try maps that are saved."] * (not self._host.games.has_screen)
        )
        return Page(title="Your maps", card=card, choices=choices, back=menus.to(menus.home), before_fight=True)

    def map_page(self, shelved: Shelved) -> Page:
        menus, sieges, chart = self._menus, self._sieges, shelved.map
        choices = [Choice("Play", partial(self._play, chart, menus.to(self.map_page, shelved)))]
        if self._host.games.has_screen:
            work = Work(draft=Draft.of(chart), original=chart, file=shelved.file)
            choices.append(Choice("Edit" if shelved.file else "Edit a copy", partial(self._design, work)))
        if shelved.file:
            choices.append(Choice("Rename", menus.to(self._naming, shelved)))
        if offer := self._host.offer_file:
            choices.append(Choice("Download as YAML", partial(offer, f"siege-map-{chart.id}.yaml", as_file(chart))))
        if shelved.file:
            choices.append(Choice("Delete", menus.to(self._sure, chart.name, partial(self._remove, shelved))))
        card = cards.of_map(sieges.records, chart, sieges.difficulty)
        where = [f"Its file is {shelved.origin}, among your saves."] * bool(shelved.origin and not offer)
        card = replace(card, lines=[*card.lines, *where])
        return Page(title=chart.name, card=card, choices=choices, back=menus.to(self.page), before_fight=True)

    def _models(self) -> Page:
        choices = []
        for chart in (*FAIR_MAPS.values(), *self._sieges.open_maps()):
            work = Work(draft=replace(Draft.of(chart), name=f"{chart.name} again"), original=replace(chart, hint=""))
            choices.append(Choice(chart.name, partial(self._design, work)))
        return Page(title="Start from", choices=choices, back=self._menus.to(self.page), before_fight=True)

    def _draft(self, work: Work) -> Page:
        choices = [Choice("Go on designing", partial(self._design, work))]
        choices += [Choice("Save", partial(self._save, work))] * (not work.draft.lack)
        choices.append(
            Choice("Throw away", self._menus.to(self._sure, "this draft", partial(self._unsaved.forget, work)))
        )
        card = Card([f"This work is kept as a draft. {work.draft.lack}".strip()])
        return Page(
            title=work.draft.name, card=card, choices=choices, back=self._menus.to(self.page), before_fight=True
        )

    def _naming(self, shelved: Shelved) -> Page:
        def rename(name: str) -> None:
            name = name.translate({ord(sign): None for sign in "{}*\\"}).strip()
            renamed = self._shelf.save(replace(shelved.map, name=name), shelved) if name else shelved
            self._menus.show(partial(self.map_page, renamed))

        entry = Entry("The map's name", shelved.map.name, LONGEST_NAME, rename)
        return Page(title="Rename", choices=[], entry=entry, back=self._menus.to(self.map_page, shelved))

    def _sure(self, what: str, deed: Deed) -> Page:
        def agree() -> None:
            deed()
            back()

        back = self._menus.to(self.page)
        return Page(title=f"Delete {what}?", choices=[Choice("No, keep it", back), Choice("Yes", agree)], back=back)

    def _remove(self, shelved: Shelved) -> None:
        kept = self._shelf.remove(shelved)
        self._menus.notices += [f"It is off the list. Its file is kept as {kept}."] * (not self._host.offer_file)

    def _design(self, work: Work, returning: bool = False) -> None:
        latest = work

        def keep(draft: Draft | None) -> None:
            nonlocal latest
            if draft and draft != latest.draft:
                latest = replace(work, draft=draft)
                # Failing storage is reported on saving.
                with suppress(StorageError):
                    self._unsaved.keep(latest)

        def ended(recording: Recording | None) -> None:
            verdict = ""
            with suppress(RecordingError):
                if recording:
                    board = recording.verify()
                    keep(board.draft)
                    verdict = board.result.verdict if board.result else ""
            changed = latest is not work or returning
            self._menus.show(partial(self._draft, latest) if verdict or changed else self.page)
            if verdict == "save":
                self._save(latest)
            elif verdict == "test":
                chart = latest.draft.as_map(work.original)
                self._sieges.play(chart, lambda _: self._back_from_test(latest), counts=False)

        options = game_options(self._sieges.story, self._host.settings(), teach=False)
        setup = DesignSetup(draft=work.draft, returning=returning)
        showing = Showing(setup, replace(options, speed=100), so_far=lambda recorded: keep(draft_in(recorded)))
        self._sieges.show(showing, work.draft.season, ended, quietly=True)

    def _back_from_test(self, work: Work) -> None:
        self._menus.notices.clear()
        self._design(work, returning=True)

    def _save(self, work: Work) -> None:
        old = Shelved(work.original, work.file) if work.original else None
        saved = self._shelf.save(work.draft.as_map(work.original), old)
        self._menus.show(partial(self.map_page, saved))
        self._menus.notices.append("The map is saved.")
        self._unsaved.forget(work)
