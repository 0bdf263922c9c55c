"""The weapons and power-ups that appear on the ground."""

from typing import NamedTuple

from rebellion.games.tourney.simulation.geometry import CELL


class Weapon(NamedTuple):
    name: str
    reach: int
    harm: int
    """Percent of a punch."""
    uses: int
    swing: int
    """Steps."""
    knock: int
    about: str = ""
    breaks_guard: bool = False


FISTS = Weapon("fists", CELL * 12 // 10, 100, 0, 26, 150)
WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("sword", CELL * 15 // 10, 150, 5, 28, 170, "Half as much harm again"),
        Weapon("pike", CELL * 25 // 10, 130, 6, 32, 220, "Twice the reach, and more harm"),
        Weapon("maul", CELL * 14 // 10, 180, 3, 44, 900, "Great harm, and breaks a guard", breaks_guard=True),
        Weapon("crossbow", CELL * 10, 130, 4, 44, 120, "Shoots across the yard"),
    )
}
POWERS = {
    "salve": "Heals",
    "ale": "Harder blows for a turn",
    "wings": "More speed, time and a blow",
    "ward": "Stops the next blow",
}
SALVE_HEALS = 25
ALE_HARM = 150
WINGS_PACE = 135
WINGS_SECONDS = 3
