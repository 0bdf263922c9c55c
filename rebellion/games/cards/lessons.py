"""What the first game teaches, and when. Each lesson has words for a pointer and words for typing."""

from collections.abc import Iterator
from typing import NamedTuple

from rebellion.games.cards.descriptions import turns_away
from rebellion.games.cards.draft import Draft
from rebellion.games.cards.simulation.board import APART, name_of
from rebellion.games.cards.simulation.legality import aims
from rebellion.games.cards.simulation.orders import Discard, March, Play, Produce, Train, Work, written
from rebellion.games.cards.simulation.table import HAND


class Lesson(NamedTuple):
    name: str
    words: str
    pointing: str = ""
    typed: str = ""
    """An order that would do it."""
    square: int | None = None
    """The army or place to choose first."""
    goal: int | None = None
    slot: int | None = None


class Teacher:
    def __init__(self) -> None:
        self._shown_on: dict[str, int] = {}

    def lesson(self, draft: Draft) -> Lesson | None:
        """Each is given in one turn only."""
        turn = draft.table.turn
        due = next((each for each in _due(draft) if self._shown_on.get(each.name, turn) == turn), None)
        if due:
            self._shown_on[due.name] = turn
        return due


def _due(draft: Draft) -> Iterator[Lesson]:
    table, side, given = draft.preview, draft.side, {type(order) for order in draft.orders}
    hall, player = table.halls[side], table.players[side]
    own, enemies, rich = table.armies_of(side), table.armies_of(1 - side), any(player.stores.values())
    if table.turn == 1:
        trained, at = sum(isinstance(order, Train) for order in draft.orders), name_of(hall)
        if trained < 3 and March not in given and rich:
            words = (
                "Take the enemy's hall to win. First raise an army."
                if not trained
                else f"Good. Train {3 - trained} more."
            )
            yield Lesson("train", words, "Train a man-at-arms or an archer.", f"m@{at}", hall)
        if Work not in given and March not in given and rich and table.places[hall].recruits:
            resource = table.setup.seats[side].resources[0]
            words = "Cards cost resources. A worker gathers 1 more each turn."
            yield Lesson("work", words, "Put a recruit to work.", f"work={resource}", hall)
    near = any(APART[at][enemy] <= 3 for at in own for enemy in enemies)
    if near and not given - {March}:
        if table.initiative == side:
            words = "The enemy is near, and you would strike first."
            yield Lesson("first", words, "Aim a march at him to see the cost.")
        else:
            yield Lesson("second", "The enemy is near, and would strike first. Stay behind walls, or arm with a card.")
    free = [square for square, place in table.places.items() if place.owner is None]
    if table.turn <= 2 and March not in given and free and own:
        start = max(own, key=lambda at: len(own[at].units))
        goal = min(free, key=lambda town: (turns_away(table, start, town, own[start].units), APART[start][town]))
        words = "Towns give resources and recruits." if table.turn == 1 else "Keep taking towns."
        order = written((March(start, goal),))
        yield Lesson(
            f"march {table.turn}", words, f"Choose {table.places[goal].name} to march there.", order, start, goal
        )
    if Play not in given and table.turn <= 4:
        for slot in sorted(range(len(player.hand)), key=lambda slot: -table.card(side, slot).cost):
            card = table.card(side, slot)
            timely = card.target != "ground" and (near or not (card.does.turns or card.whose == "enemy"))
            if timely and card.cost <= player.stores[card.resource] and (plays := aims(table, side, slot)):
                words = f"You can afford {card.name}."
                yield Lesson("card", words, "Choose it to play it, or end the turn.", written((plays[0],)), slot=slot)
                break
    if table.turn == 1:
        yield Lesson("seal", "The enemy is choosing too, in secret.", "End the turn to see what happens.", "end")
    hand = [table.card(side, slot) for slot in range(len(player.hand)) if not draft.order_for(slot)]
    dear = next((card for card in hand if card.cost > player.stores[card.resource] and table.turn > 2), None)
    for square, place in table.places.items():
        if place.owner == side and dear and place.resource not in (None, dear.resource) and Produce not in given:
            words, order = f"{dear.name} needs more {dear.resource}.", written((Produce(square, dear.resource),))
            yield Lesson("produce", f"{words} A town can yield it.", "Change what it yields.", order, square)
        can_train = place.owner == side and place.recruits and rich and table.room_at(square, side)
        if can_train and Train not in given and table.turn > 3:
            words = f"A recruit is waiting at {table.where(square)}."
            yield Lesson("recruit", words, "Train one.", f"a@{name_of(square)}", square)
    if table.turn >= 5 and len(player.hand) == HAND and not given & {Play, Discard}:
        yield Lesson("discard", "You may discard one card a turn, to draw a better.", "Choose it, then Discard.", "x1")
    if table.turn >= 6:
        yield Lesson(
            "split", "An army can divide. Leave a guard at home.", "Choose an army, then who goes.", "b1-c3/12"
        )
    if table.turn >= 7:
        yield Lesson("hall", "When you are the stronger, march on the enemy's hall.", goal=table.halls[1 - side])
