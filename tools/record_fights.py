"""Makes the recordings that the tests replay. Run `python -m tools.record_fights` after changing the rules."""

from dataclasses import replace

from rebellion.cli.commands.balance import staged_setup
from rebellion.games.battle import Battle
from rebellion.games.battle.bots import Bot
from rebellion.games.recording import Recording
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN, ROOT
from rebellion.rules.battle.battle_setup import Ally

FIGHTS = [
    ("bailiffs_men", "knight", ()),
    ("causeway_riders", "countess", ("guardian", "cutpurse")),
    ("cellarer", "yeoman", ()),
    ("lammas", "knight", ("ally_idony", "ally_wat")),
]


def main() -> None:
    story = load_story(CAMPAIGN)
    for encounter, hero, company in FIGHTS:
        allies = tuple(Ally(story.companions[name]) for name in company)
        setup = replace(staged_setup(story, hero, encounter, seed=1), allies=allies)
        battle, bot, recording = Battle(setup), Bot("expert", 1), Recording(setup)
        while battle.result is None:
            controls = bot.controls(battle)
            battle.step(controls)
            recording.add({0: controls}, battle)
        recording.save(ROOT / "tests/games/battle/recordings" / f"{encounter}.json")


if __name__ == "__main__":
    main()
