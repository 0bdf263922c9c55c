"""How good each bot is. These are the yardstick for balance: tune the game, never these."""

from typing import Final


class SkillLevel:
    def __init__(
        self, reaction: int, aim_error: float, misjudgement: float, span: int, lapses: float, boldness: float
    ) -> None:
        self.reaction = reaction
        """Steps between a thing showing on screen and the bot acting on it."""
        self.aim_error = aim_error
        """The most pixels by which it lines up wrongly."""
        self.misjudgement = misjudgement
        """The most pixels by which it misplaces a danger."""
        self.span = span
        """How many dangers, the nearest, it can keep in mind."""
        self.lapses = lapses
        """The share of the time in which it watches its target and nothing else."""
        self.boldness = boldness
        """The chance that it takes an opening for its skill or a card."""


SKILLS: Final = {
    "novice": SkillLevel(24, 9.0, 7.0, 3, 0.45, 0.10),
    "average": SkillLevel(17, 7.0, 6.0, 3, 0.38, 0.14),
    "expert": SkillLevel(11, 4.0, 3.0, 6, 0.12, 0.40),
}
