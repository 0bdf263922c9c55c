"""How often random games meet each ending and scene, and how long they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rebellion.story.scenes import Ending
from rebellion.story.story import Story
from rebellion.writer.random_player import Game, Outcome, RandomPlayer

_PERCENTILES = {"min": 0, "p10": 10, "median": 50, "p90": 90, "max": 100}


@dataclass(slots=True)
class _Tally:
    stops: Counter[tuple[Outcome, str]] = field(default_factory=Counter)
    scenes: Counter[str] = field(default_factory=Counter)
    choices: list[int] = field(default_factory=list)
    words: list[int] = field(default_factory=list)

    def add(self, game: Game) -> None:
        self.stops[game.outcome, game.last_scene] += 1
        self.scenes.update(game.scenes)
        if game.outcome == "ended":
            self.choices.append(game.choices)
            self.words.append(game.words)

    def as_json(self, story: Story) -> dict[str, Any]:
        endings = (scene.id for scene in story.scenes.values() if isinstance(scene.exit, Ending))
        stuck, past_limit = self._stopped("stuck"), self._stopped("past_limit")
        return {
            "games": self.stops.total(),
            "ended": len(self.choices),
            "stuck": sum(stuck.values()),
            "past_limit": sum(past_limit.values()),
            "stuck_in": stuck,
            "past_limit_in": past_limit,
            "endings": {name: self.stops["ended", name] for name in endings},
            "choices": _spread(self.choices),
            "words": _spread(self.words),
            "scenes": {name: self.scenes[name] for name in story.scenes},
        }

    def _stopped(self, outcome: Outcome) -> dict[str, int]:
        return {scene: count for (how, scene), count in self.stops.most_common() if how == outcome}


def random_games(story: Story, heroes: Sequence[str], games: int, seed: int, limit: int) -> dict[str, Any]:
    """The heroes take turns. A hero's games are the same whoever else plays, and however many games follow."""
    player, total = RandomPlayer(story, limit), _Tally()
    by_hero = {hero: _Tally() for hero in heroes[:games]}
    for number in range(games):
        lap, turn = divmod(number, len(heroes))
        game = player.play(heroes[turn], f"{seed}/{heroes[turn]}/{lap}")
        total.add(game)
        by_hero[game.hero].add(game)
    return {
        "seed": seed,
        "limit": limit,
        "total": total.as_json(story),
        "heroes": {hero: tally.as_json(story) for hero, tally in by_hero.items()},
    }


def _spread(lengths: list[int]) -> dict[str, float] | None:
    """By nearest rank, so that each but the mean is the length of a real game."""
    if not lengths:
        return None
    ranked, count = sorted(lengths), len(lengths)
    spread = {name: ranked[max(0, (count * percent - 1) // 100)] for name, percent in _PERCENTILES.items()}
    return {**spread, "mean": round(sum(ranked) / count, 1)}
