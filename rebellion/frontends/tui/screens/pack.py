"""The pack: eating, arming, picking tactics cards and a skill, and the list of talents."""

from functools import partial
from itertools import groupby

from textual.app import ComposeResult

from rebellion.engine import IllegalAction
from rebellion.engine.actions import Use
from rebellion.frontends.tui.pictures import picture
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import Line, beside, fit, paragraph, wrap
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row
from rebellion.session.narration import counted
from rebellion.session.views.items.pack import PackItem
from rebellion.session.views.training import Ability

_PLACES = {"Provisions": 0, "Weapons": 0, "Skills": 1, "Gear": 2, "Talents": 3}
"""Skills stand by the weapons, where they are seen without scrolling."""


def _columns(name: str, standing: str, facts: str, width: int) -> Line:
    return [(f"{fit(name, 24)} ", "text"), (fit(standing, 9), "gain"), (fit(facts, width - 34), "faint")]


class PackScreen(BaseScreen):
    OPENED_BY = "i"

    def body(self) -> ComposeResult:
        self._warned_of = ""
        self.menu = MenuWidget(moved=self.redraw, id="form")
        yield self.menu
        yield LineView(self._detail, id="tall-detail")

    def on_mount(self) -> None:
        self._fill()

    def heading(self) -> tuple[str, str]:
        health, verbs = self.session.view.status.health, "uses or equips" if self.session.features.fights else "uses"
        return "Pack", ("Health {}/{} · ".format(*health) if health else "") + f"Enter {verbs}"

    def _fill(self) -> None:
        view, rows = self.session.view, []
        listed: list[PackItem | Ability] = [*view.pack, *view.abilities]
        listed.sort(key=lambda each: _PLACES.get(each.group, _PLACES["Gear"]))
        for group, members in groupby(listed, lambda x: x.group):
            rows += [Row(group, is_heading=True)] * self.session.features.fights
            rows += map(self._row, members)
        self.menu.show(rows or [Row("You carry nothing.")], self.menu.index)

    def _row(self, each: PackItem | Ability) -> Row:
        if isinstance(each, Ability):
            return Row(partial(_columns, each.name, each.standing, each.does), partial(self._ready, each), about=each)
        line = partial(_columns, counted(each.item.name, each.count), each.standing, each.properties)
        return Row(line, partial(self._take, each), about=each)

    def _ready(self, ability: Ability) -> None:
        if ability.action is None:
            self.say("A talent works by itself, in every fight.")
            return
        try:
            self.session.reply(ability.action)
        except IllegalAction as refusal:
            self.say(str(refusal), "loss")
            return
        self.say(f"{ability.name} is ready.", "gain")
        self._fill()

    def _take(self, held: PackItem) -> None:
        if held.action is None:
            self.say("There is nothing to do with this but carry it.")
            return
        try:
            if self._warned_of != held.item.id and self.session.view.would_be_wasted(held):
                self._warned_of = held.item.id
                self.say("That would do you no good just now. Choose it again to use it all the same.")
                return
            told = self.session.reply(held.action)
        except IllegalAction as refusal:
            self.say(str(refusal), "loss")
            return
        changes = ". ".join(entry.text.removesuffix(".") for entry in told if entry.kind != "picture")
        self.say(f"{changes}." if isinstance(held.action, Use) else f"{held.item.name} is ready.", "gain")
        self._fill()

    def _detail(self, width: int, height: int) -> list[Line]:
        held = self.menu.row.about if self.menu.row else None
        if isinstance(held, Ability):
            words = wrap([(f"{held.name}. ", "strong"), (held.does, "text")], width)
            words += paragraph("A fight begins with the skill in hand.", width, "own") * bool(held.action)
            return [[("─" * width, "rule")], *words]
        if not isinstance(held, PackItem):
            return []
        item = held.item
        icon = picture(self.game.gallery.get(item.picture), 12, 6, largest=1)
        room = width - 14 * bool(icon)
        facts = f" ({held.properties})" if held.properties else ""
        words = wrap([(f"{item.name}. ", "strong"), (item.description, "text"), (facts, "faint")], room)
        if changes := self.session.view.if_equipped(held):
            words += paragraph(f"If equipped: {changes}", room, "own")
        if item.tactic:
            words += paragraph("Three cards go into a fight. Picking one puts it first.", room, "own")
        return [[("─" * width, "rule")], *beside(icon, words, width - room)]
