"""Leads the eye through a tourney: the hiring, the view from above, the flight down, and the ten seconds."""

import math
from collections.abc import Mapping, Sequence

from rebellion.games.controls import DIRECTIONS
from rebellion.games.input_state import InputState
from rebellion.games.interface import View
from rebellion.games.tourney.simulation import blows, turns
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL
from rebellion.games.tourney.simulation.orders import ATTACK, Move, Order
from rebellion.games.tourney.simulation.state import Phase, Tourney, Turn
from rebellion.games.tourney.view import board, cameras, hud, side_panels
from rebellion.games.tourney.view.cameras import Follower, Lens
from rebellion.games.tourney.view.happenings import Happenings, describe
from rebellion.games.tourney.view.hiring_desk import HiringDesk
from rebellion.games.tourney.view.picking import Picking
from rebellion.games.tourney.view.scene import Scene
from rebellion.games.tourney.view.sides import SIDES, on_field
from rebellion.games.tourney.view.steering import Steering, TerminalSteering
from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.draw_list import WIDTH, Label, Mark
from rebellion.graphics.panels import Button, Drawing, Notice, Panel
from rebellion.graphics.vista import Vista
from rebellion.rules.game_options import GameOptions

FLIGHT_DOWN, BREATH, LINGER, FLIGHT_UP = 1.1, 0.35, 0.7, 0.7
"""Seconds, in the order in which they pass round a turn."""
BOT_THINKS, BOT_HIRES = 0.9, 0.45
HIT_STOP = 0.06
REPEAT_AFTER, REPEAT_EVERY = 0.3, 0.05
BACKDROP = Backdrop(colour=board.GRASS)


class TourneyView(View[Tourney, Order]):
    def __init__(self, state: Tourney, options: GameOptions, input_state: InputState) -> None:
        super().__init__(state, options, input_state)
        self._terminal, self._above = input_state.terminal, cameras.from_above(state.yard)
        self._stage = cameras.stage(state.yard)
        self._happenings = Happenings()
        self._scene = Scene(state, self._happenings, options.flashing)
        self._people: set[int] = set()
        """The sides that have been asked for an order, and so are no bots."""
        self._task: HiringDesk | Picking | Steering | None = None
        self._turn: Turn | None = None
        """The latest, which is still shown for a moment after its end."""
        self._follower: Follower | None = None
        self._last: dict[int, Fighter] = {}
        self._began, self._ended, self._jolted = -9.0, -9.0, -9.0
        self._target: Fighter | None = None
        self._pointer = input_state.pointer
        self._repeat = ("", 0.0, 0)
        """A direction, when it next repeats, and how often it has."""
        self._announced, self._appears = True, 0.0
        """Whether this turn's gear has been heard to appear, and when it does."""
        self._hurried, self._seconds, self._was_at = False, 0, (0, 0)
        if state.turn:  # a game that was left in the middle of a turn
            self._turn, self._follower, self._ended = state.turn, Follower(state.yard, state.turn.fighter), math.inf
        self._next_task()

    @property
    def title(self) -> str:
        return self.state.setup.name or "Tourney"

    def press(self, player: int, control: str) -> None:
        task, pointer = self._task, self.input_state.pointer
        control = "attack" if control == "go" else control
        if self._rivals_move:
            self._hurried |= control == "attack" and self._height == 1
        elif isinstance(task, Steering):
            # The press that picked a fighter must not also swing at the air.
            if self.now >= self._began + FLIGHT_DOWN or control in DIRECTIONS:
                task.press(control, self._lens().ground_at(*pointer) if pointer else None)
        elif task and self._height == 0:
            last, due, count = self._repeat
            count = count + 1 if self._terminal and control == last and self.now < due - 0.15 else 0
            self._repeat = (control, self.now + REPEAT_AFTER, count)
            self._work(task, control, count)

    def take_input(self, player: int) -> Order | None:
        if self._rivals_move:
            return Move(buttons=ATTACK * self._hurried)
        self._people.add(self.state.side)
        return self._task.move() if isinstance(self._task, Steering) else self._task.order if self._task else None

    def stepped(self, inputs: Mapping[int, Order]) -> None:
        game, before = self.state, self._turn
        runner = before.fighter if before else None
        for event in game.events:
            if (sound := self._happenings.note(event, self.now, runner)) and sound not in self.sounds:
                self.sounds.append(sound)
            if event.kind == "hit":
                self._jolted, self.frozen_until = self.now, self.now + HIT_STOP
        if game.turn and game.turn is before:
            self._follow(game.turn)
            return
        if game.turn:
            self._turn, self._follower = game.turn, Follower(game.yard, game.turn.fighter)
            self._began, self._ended, self._last[game.side] = self.now, math.inf, game.turn.fighter
            self.frozen_until, self._hurried = self.now + FLIGHT_DOWN + BREATH, False
            self.sounds.append("skill")
        else:
            self._ended = self.now if before else -9
            self._scene.running, self._target, self._announced = False, None, game.phase is not Phase.PICKING
            self._appears = self.now + (LINGER + FLIGHT_UP) * bool(before)
            wait = BOT_HIRES if game.phase is Phase.HIRING else BOT_THINKS
            self.frozen_until = self._appears + wait * (game.side not in self._people)
        if game.winner is not None:
            self.sounds.append("defeat" if game.rival and game.winner else "victory")
        self._next_task()

    def advance(self, seconds: float) -> None:
        task, pointer, held = self._task, self.input_state.pointer, self.input_state.held
        if self._follower:
            fighter, foe = self._follower.fighter, self._target
            self._follower.advance(seconds, bool(foe and fighter.distance_to(foe) < 3 * CELL))
        if not self._announced and self.now >= self._appears:
            self._announced = True
            self.sounds.append("talent")
        if pointer and pointer != self._pointer and not self._rivals_move:
            if isinstance(task, HiringDesk):
                task.point(pointer, "point" in held)
            elif isinstance(task, Picking):
                task.point(pointer)
        self._pointer = pointer
        control, due, count = self._repeat
        if isinstance(task, HiringDesk) and control in DIRECTIONS and control in held and self.now >= due:
            sideways = control in ("left", "right") and not task.placing
            self._repeat = (control, self.now + REPEAT_EVERY * (1 if sideways else 2 if task.placing else 6), count + 1)
            self._work(task, control, count)

    def drawing(self, player: int | None) -> Drawing:
        game, task, lens = self.state, self._task, self._lens()
        if isinstance(task, HiringDesk) and not task.placing and not self._rivals_move:
            return self._hiring_form(task)
        marks: list[Mark] = []
        high = self._terminal or self._height < 0.12
        if self._terminal:
            marks += board.flat_ground(game.setup.plan, lens.shot)
        if isinstance(task, Picking) and self._height == 0 and game.side in self._people:
            marks += board.reach(game, lens, task.foe or task.chosen)
        if high:
            marks += board.pieces(game, lens, self._terminal)
        panel = self._close(self._turn, lens, marks) if self._turn and self._height else self._overhead(lens, marks)
        jolt = round(3 * math.cos(60 * (self.now - self._jolted))) if self.now - self._jolted < 0.12 else 0
        vista = None if self._terminal else self._scene.vista(lens, self.now, not high, swooping=0 < self._height < 0.9)
        return self._drawn(marks, panel, vista)._replace(shake=(jolt * self.options.shake, 0))

    def briefing(self, player: int) -> Sequence[str]:
        return (
            "Hire a company, and place it. Then each turn, pick one fighter and take them in hand for ten seconds. "
            "The last side standing wins.",
            *self.reminder(),
        )

    def reminder(self) -> Sequence[str]:
        return (
            "Fortify to end a turn braced. With a blow in hand, you also strike the first foe who comes in front. "
            "Blows from behind break a guard.",
        )

    def control_table(self) -> Sequence[tuple[str, str, str]]:
        keys = self.input_state.names
        return (
            ("Run" if self._terminal else "Run and turn", keys["move"], "Click" if self._terminal else "Hold and lead"),
            ("Strike", keys["attack"], "Click in reach"),
            ("Jump", keys["jump"], "Right click"),
            ("Swap gear", keys["take"], "Wheel down"),
            ("Use power-up", keys["use"], "Wheel up"),
            ("Fortify", keys["fortify"], "Middle click"),
        )

    def closing(self) -> Notice:
        game, winner = self.state, self.state.winner or 0
        standing = [fighter.person.name for fighter in game.standing(winner)]
        left = ", ".join(standing) if len(standing) <= 3 else f"{len(standing)} fighters"
        return Notice(f"{SIDES[winner].name} wins", (f"Still standing after {game.turns} turns: {left}.",))

    @property
    def _rivals_move(self) -> bool:
        return bool(self.state.rival and self.state.side)

    @property
    def _height(self) -> float:
        """How far the camera has come down, from 0 to 1."""
        up = 0 if self.state.winner is not None else (self.now - self._ended - LINGER) / FLIGHT_UP
        return max(0, min(1, (self.now - self._began) / FLIGHT_DOWN + 0.001, 1 - up))

    def _lens(self) -> Lens:
        if not self._follower:
            return Lens(self._above)
        low = cameras.close_above(self.state.yard, self._follower.fighter) if self._terminal else self._follower.shot
        return Lens(cameras.flight(self._above, low, self._height))

    def _next_task(self) -> None:
        game = self.state
        if game.turn:
            self._task = (TerminalSteering if self._terminal else Steering)(game, game.turn, self.input_state)
        elif game.phase is Phase.PICKING:
            self._task = Picking(game, self._last.get(game.side))
        else:
            self._task = HiringDesk(game, game.offer) if game.offer else None

    def _work(self, task: HiringDesk | Picking, control: str, repeats: int) -> None:
        pointer = self.input_state.pointer
        sound = (
            task.press(control, pointer, 1 + min(2, repeats // 5))
            if isinstance(task, HiringDesk)
            else task.press(control, pointer)
        )
        self.sounds += [sound] * bool(sound)

    def _follow(self, turn: Turn) -> None:
        fighter = turn.fighter
        self._scene.running, self._was_at = (fighter.x, fighter.y) != self._was_at, (fighter.x, fighter.y)
        self._target = turn.target if turn.swing and turn.target else blows.target_of(self.state, fighter)
        if (seconds := hud.seconds_left(turn)) != self._seconds and seconds <= 3:
            self.sounds.append("heartbeat")
        self._seconds = seconds

    def _drawn(self, marks: list[Mark], panel: Panel, vista: Vista | None) -> Drawing:
        pause = Button("pause", self.input_state.names["pause"], "Pause")
        return Drawing(BACKDROP, marks, panel._replace(buttons=(pause,)), vista=vista)

    def _hiring_form(self, desk: HiringDesk) -> Drawing:
        keys, vista = self.input_state.names, None
        marks = [*desk.form_marks(keys, self._terminal), *self._hiring_banner("hires a fighter", desk.line(keys))]
        if not self._terminal:
            vista = self._scene.vista(Lens(cameras.panorama(self._stage, self.now)), self.now, people=False)
            vista = vista._replace(figures=[*vista.figures, desk.figure(self.now)])
        return self._drawn(marks, desk.panel(keys), vista)

    def _hiring_banner(self, doing: str, line: str) -> list[Mark]:
        side = self.state.side
        return list(board.banner(side, f"{SIDES[side].name} {doing}", f"{self.state.points[side]} points", line))

    def _overhead(self, lens: Lens, marks: list[Mark]) -> Panel:
        game, task, keys = self.state, self._task, self.input_state.names
        name = SIDES[game.side].name
        if isinstance(task, HiringDesk):
            if self._rivals_move:
                marks += self._hiring_banner("is hiring", "")
                return Panel(f"{name} hires", counters=task.panel(keys).counters)
            marks += [
                *task.cursor_marks(self.now),
                *self._hiring_banner(f"places {on_field(task.offer.person.name)}", task.line(keys)),
            ]
            return task.panel(keys)
        if isinstance(task, Picking):
            age, mine, wait = self.now - self._appears, game.side in self._people, turns.turns_until_pelting(game)
            line = (
                describe(game.items[-1].name) if age < 2.5 or not mine else side_panels.summary(task.foe or task.chosen)
            )
            marks += board.numbers(game, lens, task.chosen if mine else None, self.now)
            marks += board.newcomer(game, lens, age)
            words = f"{name}'s turn: pick a fighter" if mine else f"{name}'s turn"
            marks += board.banner(game.side, words, f"Turn {game.turns + 1}", line)
            if wait <= 2 or not game.turns:
                warning = (
                    "The crowd is restless: it will pelt both sides"
                    if game.turns
                    else "The first turn has half the blows"
                )
                marks.append(Label(warning, WIDTH / 2, 20, colours.GOLD))
        return side_panels.picking_panel(game, keys)

    def _close(self, turn: Turn, lens: Lens, marks: list[Mark]) -> Panel:
        game, keys, fighter = self.state, self.input_state.names, turn.fighter
        mine = fighter.side in self._people
        if self._height == 1:
            marks += hud.bearings(game, lens, fighter, self._target, self._terminal)
            marks += hud.item_names(game, lens) if self._terminal else hud.small_map(game, fighter)
            news, until = self._happenings.news
            if self.now < until:
                marks.append(Label(news, WIDTH / 2, 225 if self._terminal else 56, colours.GOLD))
            if game.turn:
                hurry = f"{keys['attack']}: hurry" * self._rivals_move
                marks += board.foot(hud.advice(game, turn, self._target, keys, self._terminal) if mine else hurry)
            elif game.winner is None and fighter.health:
                ending = "On watch" if fighter.on_watch else "Fortified" if fighter.braced else "Time!"
                marks.append(Label(ending, WIDTH / 2, 76, colours.WHITE, big=True))
        marks += [*hud.rising_words(self._happenings, lens, self.now), *hud.clock(turn, self._terminal)]
        return side_panels.acting_panel(game, turn, keys, mine)
