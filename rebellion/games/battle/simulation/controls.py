"""All that a player, or a bot, can do in one step."""

from typing import NamedTuple


class Controls(NamedTuple):
    dx: int = 0
    """-1, 0 or 1, from left to right."""
    dy: int = 0
    """-1, 0 or 1, from up to down."""
    attack: bool = False
    skill: bool = False
    """One step of it is enough; held, it is used whenever there is stamina."""
    card: int = 0
    """1 to 3 plays that card, on the step that it is first pressed."""
    order: bool = False
    """Calls companions in or sends them out, on the step that it is first pressed."""
    flee: bool = False
    swap: bool = False
    """Takes up the next skill that has been learnt, on the step that it is first pressed."""
