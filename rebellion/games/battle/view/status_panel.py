"""Builds the panel beside the field, with bars that glide to their values."""

from collections.abc import Iterator, Mapping
from math import ceil

from rebellion.games.battle.simulation.actors import FULL_STAMINA, SKILL_COST, Actor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND
from rebellion.games.battle.simulation.party.skills import next_skill
from rebellion.games.battle.view import boss_progress
from rebellion.games.battle.view.control_scheme import CARDS
from rebellion.graphics import colours
from rebellion.graphics.panels import AbilitySlot, Button, Gauge, Panel, Portrait
from rebellion.graphics.sprite import Colour
from rebellion.rules.enemies.encounter import Outcome
from rebellion.rules.party.equipment import SKILL_WORDS

GLIDE = 14
TRAIL = 0.35
"""The share of a bar that its trail gives up in a second."""
_ICONS = {"help": "item_card_hue_and_cry", "heal": "item_card_loaf", "stun": "item_card_bell"}
_STATES = {"stunned": "Stunned", "snared": "Snared", "haste": "Haste", "might": "Might", "ward": "Ward"}


def title_of(field: Field) -> str:
    name, plain_id = field.setup.encounter.name, field.setup.encounter_id
    return name if name and name != plain_id else plain_id.replace("_", " ").capitalize()


class StatusPanel:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._bars: dict[Actor | None, tuple[float, float]] = {}
        """How full each body's bar looks, and its trail. The stamina bar is under None."""

    def advance(self, seconds: float) -> None:
        field = self._field
        bodies = (field.hero, *field.allies, *([field.boss] if field.boss else []))
        shares: dict[Actor | None, float] = {body: _share(body) for body in bodies}
        shares[None] = field.hero.stamina / FULL_STAMINA
        before, self._bars = self._bars, {}
        for owner, share in shares.items():
            filled, trail = before.get(owner, (share, share))
            filled += (share - filled) * min(1, GLIDE * seconds)
            self._bars[owner] = (filled, max(filled, trail - TRAIL * seconds))

    def panel(self, keys: Mapping[str, str], pulse: float, holding_fire: bool) -> Panel:
        field, hero = self._field, self._field.hero
        stamina = self._bars.get(None, (hero.stamina / FULL_STAMINA, 0))
        states = tuple(word for state, word in _STATES.items() if getattr(hero, state))
        states += (f"Chain {field.feats.chain}",) if field.feats.chain > 1 else ()
        allies = [self._gauge(ally.name or ally.sprite.capitalize(), ally) for ally in field.allies]
        boss = self._gauge(field.boss.name, field.boss, colours.PURPLE) if field.boss else None
        guard = boss_progress.guard_gauge(field)
        return Panel(
            title=title_of(field),
            portrait=Portrait(hero.name, field.setup.hero.weapon_name, hero.sprite),
            gauges=(
                self._gauge("Health", hero, colours.VERMILION)._replace(pulse=pulse),
                Gauge("Stamina", int(hero.stamina), int(FULL_STAMINA), *stamina, colours.VERDIGRIS),
            ),
            slots=tuple(self._slots(keys)),
            small_gauges=(*([boss] if boss and guard else []), *allies),
            headline=guard or boss,
            counters=(*boss_progress.phase_counter(field), *self._counters()),
            states=(*states, "Holding fire") if holding_fire else states,
            buttons=tuple(self._buttons(keys)),
        )

    def _gauge(self, label: str, body: Actor, colour: Colour = colours.LAPIS) -> Gauge:
        bar = self._bars.get(body, (_share(body), 0))
        return Gauge(label, max(0, ceil(body.health)), ceil(body.max_health), *bar, colour)

    def _slots(self, keys: Mapping[str, str]) -> Iterator[AbilitySlot]:
        hero = self._field.hero
        yield AbilitySlot(
            "skill", keys["skill"], SKILL_WORDS[hero.skill].name, int(SKILL_COST), min(1, hero.stamina / SKILL_COST)
        )
        if len(self._field.kit.skills) > 1:
            yield AbilitySlot("swap", keys["swap"], f"Next: {SKILL_WORDS[next_skill(self._field)].name}", 0, 1)
        for control, (name, card) in zip(CARDS, self._field.cards, strict=False):
            charged = min(1, hero.stamina / card.cost) if card.cost else 1
            yield AbilitySlot(
                control, keys[control], name, card.cost, charged, _ICONS.get(card.effect, f"item_card_{card.effect}")
            )

    def _counters(self) -> Iterator[tuple[str, str]]:
        field, encounter = self._field, self._field.setup.encounter
        if encounter.contest:
            yield "Time left", f"{ceil(max(0, field.time_limit - field.steps) / STEPS_A_SECOND)}s"
            yield "Hits", f"{field.felled}/{encounter.contest.goal}"
        elif field.waves > 1 and not field.boss and not field.endless:
            yield "Wave", f"{max(1, field.wave)}/{field.waves}"
        for name, count in field.outcomes.items():
            outcome = encounter.outcomes[name]
            if not (encounter.contest and outcome.counts == "felled"):
                yield outcome.label or name.replace("_", " ").capitalize(), self._standing(outcome, count)
        if encounter.loot:
            yield field.setup.money_label, str(field.gold)
        if field.feats.purse and len(field.allies) + len(field.outcomes) < 3:
            yield "Prize", f"{field.feats.prizes}/{field.feats.purse}"

    def _standing(self, outcome: Outcome, count: int) -> str:
        if outcome.max > 1:
            return str(count)
        # Nobody counts as spared until the end, but "no" would say that the chance had gone.
        alive = outcome.counts == "spared" and any(foe.kind in outcome.of for foe in self._field.foes)
        return "yes" if count else "so far" if alive else "no"

    def _buttons(self, keys: Mapping[str, str]) -> Iterator[Button]:
        yield Button("pause", keys["pause"], "Pause")
        if self._field.setup.can_flee:
            yield Button("flee", keys["flee"], "Flee")
        if self._field.allies:
            yield Button("order", keys["order"], "Send" if self._field.rallied else "Call")


def _share(body: Actor) -> float:
    return max(0.0, min(1.0, body.health / body.max_health))
