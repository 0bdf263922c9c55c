"""Turns what is held and pointed at into a fighter's moves."""

from rebellion.games.input_state import InputState
from rebellion.games.tourney.simulation import blows
from rebellion.games.tourney.simulation.geometry import CELL, QUARTER, turn_between
from rebellion.games.tourney.simulation.orders import ATTACK, FASTEST_TURN, FORTIFY, JUMP, KEY_TURN, TAKE, USE, Move
from rebellion.games.tourney.simulation.routes import head_for, routes_of
from rebellion.games.tourney.simulation.state import Tourney, Turn
from rebellion.games.tourney.simulation.yard import WALL_HEIGHT
from rebellion.graphics.draw_list import HEIGHT, WIDTH

BUTTONS = {"attack": ATTACK, "jump": JUMP, "take": TAKE, "use": USE, "fortify": FORTIFY}
PATIENCE = 14
"""Steps for which a blow or a jump that was pressed too soon is kept."""
SLOWEST_TURN = 3
TOE_TO_TOE = CELL * 9 // 10
_COMPASS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}


class Steering:
    """Behind the shoulder: left and right turn, and a held pointer leads the fighter."""

    def __init__(self, game: Tourney, turn: Turn, input_state: InputState) -> None:
        self._game, self._turn, self._input = game, turn, input_state
        self._pressed: dict[int, int] = {}
        self._turning = 0

    def press(self, control: str, ground: tuple[float, float] | None) -> None:
        if control == "point" and self._turn.blows and blows.target_of(self._game, self._turn.fighter):
            control = "attack"
        if control in BUTTONS:
            self._pressed[BUTTONS[control]] = PATIENCE

    def move(self) -> Move:
        held, pointer = self._input.held, self._input.pointer
        way = ("right" in held) - ("left" in held)
        # A tap turns a little, for aiming, and a hold turns fast.
        self._turning = self._turning + way if way * self._turning > 0 else way
        turn, run = way * min(KEY_TURN, SLOWEST_TURN + abs(self._turning) // 2), ("up" in held) - ("down" in held)
        if "point" in held and pointer and not way:
            turn = max(-KEY_TURN, min(KEY_TURN, round((pointer[0] - WIDTH / 2) / 14)))
            run = run or int(pointer[1] < HEIGHT - 30)
        return Move(turn, 0 if run > 0 and not way and self._squared_up() else run, self._buttons())

    def _squared_up(self) -> bool:
        """A run straight at a foe stops there. It would slide round them before anyone could let go."""
        fighter = self._turn.fighter
        foe = blows.target_of(self._game, fighter) if self._turn.blows else None
        if not foe or fighter.distance_to(foe) > TOE_TO_TOE:
            return False
        return abs(turn_between(fighter.facing, fighter.bearing_to(foe))) < QUARTER // 2

    def _buttons(self) -> int:
        turn, held = self._turn, self._input.held
        busy = ATTACK * bool(turn.swing) | JUMP * (not turn.grounded)
        buttons = sum(self._pressed) & ~busy | JUMP * ("jump" in held)
        if "attack" in held and not turn.swing and blows.target_of(self._game, turn.fighter):
            buttons |= ATTACK
        self._pressed = {button: left - 1 for button, left in self._pressed.items() if button & busy and left}
        return buttons


class TerminalSteering(Steering):
    """From above, with no key ever held: an arrow sets a course, which is taken at the first opening."""

    def __init__(self, game: Tourney, turn: Turn, input_state: InputState) -> None:
        super().__init__(game, turn, input_state)
        self._course = self._wanted = ""
        self._goal: tuple[int, int] | None = None
        self._moving = False

    def press(self, control: str, ground: tuple[float, float] | None) -> None:
        yard, fighter = self._game.yard, self._turn.fighter
        if control in _COMPASS:
            opposite = (
                self._moving and self._course and _COMPASS[control] == tuple(-at for at in _COMPASS[self._course])
            )
            self._course, self._wanted = ("", "") if opposite else (self._course or control, control)
            self._goal = None
        elif control == "point" and ground and 0 <= ground[0] < yard.width and 0 <= ground[1] < yard.height:
            x, y = int(ground[0] * CELL), int(ground[1] * CELL)
            target = blows.target_of(self._game, fighter)
            if target and abs(target.x - x) < CELL > abs(target.y - y):
                super().press("attack", ground)
            elif yard.heights[yard.square_at(x, y)] < WALL_HEIGHT:
                self._course, self._wanted, self._goal = "", "", yard.middle(yard.square_at(x, y))
        elif control != "point":
            if control == "attack":
                self._course, self._wanted, self._goal = "", "", None
            super().press(control, ground)

    def move(self) -> Move:
        move = self._to_goal(*self._goal) if self._goal else self._on_course()
        aiming = move.turn and not (self._goal or self._course)
        return move if aiming else move._replace(buttons=move.buttons | self._buttons())

    def _to_goal(self, x: int, y: int) -> Move:
        fighter = self._turn.fighter
        foe = any(
            abs(each.x - x) < CELL > abs(each.y - y) for each in filter(None, [blows.target_of(self._game, fighter)])
        )
        if foe or abs(x - fighter.x) + abs(y - fighter.y) < CELL // 5:
            self._goal = None
            return Move()
        return routes_of(self._game.yard).move_to(fighter, x, y, FASTEST_TURN)

    def _on_course(self) -> Move:
        fighter, yard = self._turn.fighter, self._game.yard
        if not self._course:
            return self._face_a_foe()
        if self._height(self._wanted) < WALL_HEIGHT or self._height(self._course) > fighter.z:
            self._course = self._wanted
        (across, down), (x, y) = _COMPASS[self._course], yard.middle(yard.square_at(fighter.x, fighter.y))
        self._moving = self._height(self._course) <= fighter.z
        if self._height(self._course) == WALL_HEIGHT:
            aside = turn_between(fighter.facing, list(_COMPASS).index(self._course) * QUARTER)
            return Move(max(-FASTEST_TURN, min(FASTEST_TURN, aside)))
        move = head_for(fighter, x + across * CELL, y + down * CELL, FASTEST_TURN)
        return move._replace(run=0) if self._squared_up() else move

    def _face_a_foe(self) -> Move:
        """Four arrows cannot aim, so a blow that finds nobody ahead waits while the fighter turns to the nearest."""
        game, fighter = self._game, self._turn.fighter
        near = [foe for foe in game.standing(1 - fighter.side) if blows.can_reach(game, fighter, foe)]
        if ATTACK not in self._pressed or not near or blows.target_of(game, fighter):
            return Move()
        aside = turn_between(fighter.facing, fighter.bearing_to(min(near, key=fighter.distance_to)))
        return Move(max(-FASTEST_TURN, min(FASTEST_TURN, aside)))

    def _height(self, way: str) -> int:
        fighter, yard, (across, down) = self._turn.fighter, self._game.yard, _COMPASS[way]
        return yard.heights[yard.square_at(fighter.x + across * CELL, fighter.y + down * CELL)]
