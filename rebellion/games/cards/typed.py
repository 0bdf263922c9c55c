"""The card game in lines of text, with orders in its notation."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rebellion.games.cards import descriptions
from rebellion.games.cards.draft import Draft
from rebellion.games.cards.lessons import Teacher
from rebellion.games.cards.simulation.board import SIDE, name_of
from rebellion.games.cards.simulation.orders import Declare, Orders, read_orders, square_named, written
from rebellion.games.cards.simulation.table import Table
from rebellion.games.typed_view import TypedView
from rebellion.rules.cards.card import RESOURCES
from rebellion.rules.cards.setup import LAST_TURN
from rebellion.rules.cards.wording import counted, units

_GROUND = {"plains": ".", "forest": "ff", "marsh": ",,", "mountain": "^^", "water": "~~"}
_KEY = "(4) and <4> are armies. H hall, T town, t free town, ff forest, ,, marsh, ^^ mountain, ~~ water."
_SEALING = ("end", "seal", "done", "go", "e", "pass")
HELP = (
    "Give orders, several to a line if you like, and then type end.",
    "  b1-c3      march the army at b1 towards c3; b1-c3/12 sends only units 1 and 2",
    "  m@b1 a@b1  train a man-at-arms or an archer at b1; 3m@b1 trains three",
    "  work=iron  put a recruit in your hall to work",
    "  c3=salt    have your town at c3 yield salt",
    "  p2@c3      play card 2 at c3; p2@c3/1 on unit 1 there; p2 if it needs no aim",
    "  x4         discard card 4",
    "Also: undo, clear, look, a square such as c3, graveyard, rules, draw, concede.",
    "Type leave to keep the game for later.",
)


class TypedCards(TypedView[Table, Orders]):
    def __init__(self, state: Table, teach: bool) -> None:
        super().__init__(state, teach)
        self._drafts: dict[int, Draft] = {}
        self._sealed: set[int] = set()
        self._teachers, self._conceding = (Teacher(), Teacher()), False

    def opening(self) -> Sequence[str]:
        first, second = self.state.setup.seats
        greeting = [f"{second.name}: “{second.talk.greets}”"] if second.talk.greets and self.state.turn == 1 else []
        sides = f"\n{first.name}, {first.house}, against {second.name}, {second.house}."
        return [
            sides,
            *greeting,
            descriptions.RULES["Winning"],
            *(HELP if self.teach else ["Type help for the orders."]),
        ]

    def name(self, player: int) -> str:
        return self.state.who(player)

    def seconds(self) -> int:
        return self.state.setup.seconds

    def time_up(self, player: int) -> None:
        self._sealed.add(player)

    def position(self, player: int) -> Sequence[str]:
        draft = self._draft(player)
        table, own = draft.preview, draft.preview.players[player]
        limit = f" You have {self.seconds()} seconds." * bool(self.seconds())
        lines = [f"\nTurn {table.turn} of {LAST_TURN}. {descriptions.first_words(table)}{limit}", *_board(table)]
        lines += [f"{_KEY} Yours are {('(4)', '<4>')[player]}."] * (table.turn <= 2)
        for side in (player, 1 - player):
            for at, army in sorted(table.armies_of(side).items()):
                lines.append(f"{name_of(at)}: {table.whose(side)} {descriptions.army_words(army.units)}.")
        lines.append(_places(table))
        lines += [f"{slot + 1}. {descriptions.card_words(table.card(player, slot))}" for slot in range(len(own.hand))]
        lines.append(f"{counted(len(own.deck), 'card')} left to draw.")
        lines += ["A draw is on offer. Type draw to accept it."] * table.players[1 - player].offers_draw
        return [*lines, *filter(None, [descriptions.hall_warning(table, player)]), *self._standing(draft)]

    def answer(self, player: int, line: str) -> Sequence[str]:
        draft, words = self._draft(player), line.lower().replace(",", " ").split()
        conceding, self._conceding = self._conceding, False
        match words:
            case [] | ["help"] | ["?"]:
                return HELP
            case ["rules"]:
                return [f"{name}. {rule}" for name, rule in descriptions.RULES.items()]
            case ["look"] | ["board"] | ["hand"] | ["orders"]:
                return self.position(player)
            case ["graveyard"]:
                return list(_graveyard(draft.table))
            case ["look", name] | [name] if len(name) == 2 and name[0] in "abcdefg" and name[1].isdigit():
                return list(_square(draft.preview, square_named(name)))
            case ["concede"] if not conceding:
                self._conceding = True
                return ["Type concede again to give up the game."]
            case ["concede"]:
                draft.add(Declare("concede"))
                self._sealed.add(player)
                return []
            case ["undo"] | ["u"]:
                draft.undo()
            case ["clear"]:
                draft.remove(*draft.orders)
            case _:
                seals = words[-1] in _SEALING
                orders = read_orders(" ".join(words[:-1] if seals else words))
                if Declare("concede") in orders:
                    raise ValueError("To give up, type concede on a line of its own.")
                draft.add(*orders)
                if seals:
                    self._sealed.add(player)
                    return []
        return self._standing(draft)

    def take_input(self, player: int) -> Orders | None:
        if player not in self._sealed:
            return None
        self._sealed.remove(player)
        return self._drafts.pop(player).orders

    def stepped(self) -> Sequence[str]:
        table = self.state
        lines = ["", *([step.words for step in table.report or ()] or ["Nothing happened."])]
        if table.ending:
            return [*lines, f"{descriptions.verdict_words(table)}.", *filter(None, [descriptions.parting_words(table)])]
        return [*lines, *filter(None, [descriptions.table_talk(table)])]

    def _draft(self, player: int) -> Draft:
        if player not in self._drafts:
            self._drafts[player] = Draft(self.state, player)
        return self._drafts[player]

    def _standing(self, draft: Draft) -> list[str]:
        table, stores = draft.preview, draft.preview.players[draft.side].stores
        incomes = {each: table.income_of(draft.side, each) for each in RESOURCES}
        held = [f"{stores[each]} {each} (+{incomes[each]})" for each in RESOURCES if stores[each] or incomes[each]]
        lines = [f"To spend: {', '.join(held)}. Orders: {written(draft.orders) if draft.orders else 'none yet'}."]
        lines += filter(None, [draft.forecast()]) if draft.orders else ()
        if self.teach and (lesson := self._teachers[draft.side].lesson(draft)):
            lines.append(f"Hint: {lesson.words}" + f" Try: {lesson.typed}" * bool(lesson.typed))
        return lines


def _board(table: Table) -> Iterator[str]:
    for row in reversed(range(SIDE)):
        yield f" {row + 1} " + "".join(_cell(table, row * SIDE + column).center(7) for column in range(SIDE)).rstrip()
    yield "   " + "".join(letter.center(7) for letter in "abcdefg").rstrip()


def _cell(table: Table, square: int) -> str:
    place, army = table.places.get(square), table.armies.get(square)
    under = (
        _GROUND[table.ground[square]] if not place else "H" if place.is_hall else "t" if place.owner is None else "T"
    )
    return under if not army else under.strip(".") + ("({})", "<{}>")[army.side].format(len(army.units))


def _places(table: Table) -> str:
    groups: dict[str, list[str]] = {}
    for square, place in sorted(table.places.items(), key=lambda each: (each[1].owner is None, each[1].owner)):
        facts = [
            name_of(square),
            *filter(None, [place.resource, place.recruits and counted(place.recruits, "recruit")]),
        ]
        owner = "Free" if place.owner is None else f"Held by {table.whom(place.owner)}"
        groups.setdefault(owner, []).append(f"{place.name or 'hall'} ({', '.join(map(str, facts))})")
    return " ".join(f"{owner}: {', '.join(places)}." for owner, places in groups.items())


def _square(table: Table, square: int) -> Iterator[str]:
    yield descriptions.square_words(table, square)
    for number, unit in enumerate(table.armies[square].units if square in table.armies else (), 1):
        yield f"{number}. {descriptions.unit_words(unit)}"


def _graveyard(table: Table) -> Iterator[str]:
    for side, player in enumerate(table.players):
        dead = ", ".join(units(count, kind) for kind, count in Counter(player.dead).items()) or "nobody"
        spent = ", ".join(table.setup.cards[name].name for name in player.spent) or "none"
        yield f"{table.who(side)}. Dead: {dead}. Cards spent: {spent}."
