"""Says what an item is good for, in terms of the fights that lie ahead."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from rebellion.engine import State
from rebellion.engine.fighters import fighter_setup
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.rules.battle import damage
from rebellion.rules.battle.battle_setup import Fighter
from rebellion.rules.enemies.encounter import Encounter
from rebellion.rules.party.equipment import BARE_HANDS
from rebellion.session.narration import stat_name
from rebellion.story import logic
from rebellion.story.scenes import Fight, links
from rebellion.story.story import Story
from rebellion.story.world import Item

Change = tuple[str, bool]
"""The words, and whether it is for the better."""

_FIGHTS_AHEAD = 4
_IN_HITS = (
    (damage.hits_to_fell, "{was} {become} {now} to fell the {enemy}", False),
    (damage.hits_survived, "you can take {now} of the {enemy}'s blows in place of {was}", True),
)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def properties(story: Story, item: Item) -> str:
    parts = []
    if weapon := item.weapon:
        blow = f"{weapon.count}×{weapon.damage}" if weapon.count > 1 else str(weapon.damage)
        parts += [
            f"damage {blow}",
            f"{weapon.rate:g} a second",
            f"reach {weapon.reach}",
            f"critical {weapon.critical}%",
        ]
        parts += [f"width {weapon.width}"] if weapon.width > BARE_HANDS.width else []
        parts += [f"pierces {weapon.pierce}"] if weapon.pierce else []
    parts += [f"{bonus:+} {name}" for name in ATTRIBUTES if (bonus := getattr(item.bonus, name))]
    if item.tactic:
        parts.append(f"tactics card, {item.tactic.cost} stamina")
    if item.card:
        from rebellion.rules.cards.wording import brief, price  # It brings in the card game's rules.

        card = story.cards[item.card]
        parts.append(f"for the tavern game, {price(card)}. {brief(card)}")
    for effect in item.use:
        match effect.change:
            case logic.Assign(name, "+=" | "-=" as op, logic.Const(amount)) if name in logic.STATS:
                parts.append(f"{op[0]}{amount} {stat_name(story, name)}")
            case logic.Assign("health", "=", logic.Var("max_health")):
                parts.append("full health")
    return ", ".join(parts)


def fights_ahead(story: Story, state: State) -> list[Encounter]:
    """The nearest by the story's links, those not yet met before the others."""
    seen, waiting = {state.scene, *state.stack}, deque([state.scene, *state.stack])
    found: list[tuple[bool, Encounter]] = []
    while waiting and sum(not met for met, _ in found) < _FIGHTS_AHEAD:
        scene = story.scenes[waiting.popleft()]
        if isinstance(scene.exit, Fight) and not story.encounters[scene.exit.encounter].harmless:
            found.append((scene.id in state.visits, story.encounters[scene.exit.encounter]))
        onward = [target for target in links(scene) if target not in seen]
        seen.update(onward)
        waiting.extend(onward)
    return [encounter for _, encounter in sorted(found, key=lambda pair: pair[0])][:_FIGHTS_AHEAD]


def preview(story: Story, state: State, item: Item, ahead: list[Encounter]) -> str:
    """What would change in a fight with this piece worn in place of the present one: the gains, then the losses."""
    slot = item.worn_on
    if not slot or not item.suits(state.hero):
        return ""
    rested = state._replace(numbers={**state.numbers, "health": state.numbers["max_health"]})
    wearing = rested._replace(items={**state.items, item.id: 1}, worn={**state.worn, slot: item.id})
    now, then = fighter_setup.fighter(story, rested), fighter_setup.fighter(story, wearing)
    changes = [*_in_hits(story, now, then, ahead), *_in_shares(now, then)]
    return "; ".join(words for words, _ in sorted(changes, key=lambda change: not change[1]))


def _in_hits(story: Story, now: Fighter, then: Fighter, ahead: list[Encounter]) -> Iterator[Change]:
    foes = [
        (story.enemies[name], name, encounter)
        for encounter in ahead
        for wave in encounter.waves
        for name in wave.enemies
        if story.enemies[name].damage
    ]
    for count, phrase, more_is_better in _IN_HITS:
        changes = (
            (_worded(phrase, old, new, enemy.name or name), (new > old) is more_is_better)
            for enemy, name, encounter in foes
            if (old := count(now, enemy, encounter)) != (new := count(then, enemy, encounter))
        )
        yield from islice(changes, 1)


def _in_shares(now: Fighter, then: Fighter) -> Iterator[Change]:
    def measures(fighter: Fighter) -> dict[str, float]:
        return {
            "damage a second": damage.dealt(fighter) * damage.attacks_a_second(fighter) * fighter.weapon.count,
            "reach": fighter.weapon.reach,
            "harm taken": damage.share_taken(fighter.attributes),
            "pace": damage.pixels_a_second(fighter.attributes),
            "critical hits": damage.critical_chance(fighter),
        }

    after = measures(then)
    for label, old in measures(now).items():
        if old and (percent := round(100 * (after[label] / old - 1))):
            yield f"{label} {percent:+}%", (percent < 0) is (label == "harm taken")


def _worded(phrase: str, old: int, new: int, enemy: str) -> str:
    was, now = (_NUMBERS[old], _NUMBERS[new]) if 0 <= min(old, new) <= max(old, new) < len(_NUMBERS) else (old, new)
    become = "hit becomes" if old == 1 else "hits become"
    return phrase.format(was=was, now=now, become=become, enemy=enemy.replace("_", " ").lower())
