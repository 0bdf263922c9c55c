"""The fixed-step simulation of a fight. A setup and a list of controls give the same battle on every machine."""

from rebellion.battle.battle import Battle
from rebellion.battle.controls import Controls
from rebellion.battle.geometry import HEIGHT, STEPS_A_SECOND, WIDTH
from rebellion.rules.setup import BattleResult, BattleSetup

__all__ = ["BOTS", "HEIGHT", "STEPS_A_SECOND", "WIDTH", "Battle", "Controls", "fight_by_bot"]

BOTS = ("idle", "novice", "average", "expert")


def fight_by_bot(setup: BattleSetup, bot_name: str = "average") -> BattleResult:
    from rebellion.battle.bots import Bot

    return Bot(bot_name, setup.seed).fight(Battle(setup))
