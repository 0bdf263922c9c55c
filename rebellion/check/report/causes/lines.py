"""Finds the very line to change in a choice or a purchase, which need not be its first."""

from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD, conjuncts
from rebellion.check.model.translation.effects import cells_written
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.check.report.causes.allowances import effects_of
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.engine.actions import Trade
from rebellion.rules.yaml_keys import Position
from rebellion.story.scenes import Choice, Shop
from rebellion.story.story import Story


def line_to_change(world: Prospects, door: Way) -> Position:
    needs, story = world.needs(door), world.ways.model.story
    if lines := _lines_of_a_purchase(story, door):
        return lines[any(GOLD in need.cells for need in needs)]
    tested = door.move.cause if door.move and door.move.passes is not None else None
    if isinstance(tested, Choice) and tested.test and tested.test.at.line > door.at.line:
        return tested.test.at
    own = door.move and (door.move.choice or door.move.trigger)
    if own and own.when and own.when.at.line > door.at.line:
        written = conjuncts(own.when.expr)
        if any(part in written for need in needs for part in need.parts):
            return own.when.at
    return door.at


def line_of_the_loss(model: Model, lock: SoftLock, at: Position) -> Position:
    """The effect by which something is lost at the point of no return, if `at` is that point."""
    if lock.trail.edge and lock.trail.edge.move.at == at:
        for effect in effects_of(model, lock.trail):
            if model.layout.mask(cell for cell in cells_written([effect]) if cell in model.layout.slots) & lock.lost:
                return effect.at if (effect.at.file, effect.at.line) != (at.file, at.line) else at
    return at


def _lines_of_a_purchase(story: Story, door: Way) -> tuple[Position, Position] | None:
    """Of the ware, and of its price."""
    action, shop = door.move and door.move.action, story.scenes[door.scene].exit if door.scene else None
    if not (isinstance(action, Trade) and isinstance(shop, Shop)):
        return None
    if not (ware := next((ware for ware in shop.sells if ware.item in action.buy), None)):
        return None
    at = ware.at if ware.at.line else door.at
    return at, story.items[ware.item].at if ware.price is None else at
