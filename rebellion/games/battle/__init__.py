"""The real-time battle. A setup and a list of controls give the same battle on every machine."""

from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.geometry import HEIGHT, STEPS_A_SECOND, WIDTH
from rebellion.rules.battle.battle_setup import BattleResult, BattleSetup

__all__ = ["BOTS", "HEIGHT", "STEPS_A_SECOND", "WIDTH", "Battle", "Controls", "fight_by_bot"]

BOTS = ("idle", "sweep", "hug", "novice", "average", "expert")


def fight_by_bot(setup: BattleSetup, bot_name: str = "average") -> BattleResult:
    from rebellion.games.battle.bots import Bot

    return Bot(bot_name, setup.seed).fight(Battle(setup))
