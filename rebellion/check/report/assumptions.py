"""What a check takes for granted about the player and about luck, of the things that a story has."""

from rebellion.check.model.model import Model
from rebellion.story.scenes import Chance, Fight, Match, Riddle

_BY_EXIT = {
    Fight: "Every battle can be won, and fled or lost where its scene allows. A win may bring any gold up to the loot,"
    " and any spoils and reported outcomes within their bounds. A win or a flight may leave any health; a loss leaves"
    " 1. A contest or a challenge leaves health as it was.",
    Match: "Every other game can be won or lost, and drawn where its rules allow, with any reported outcomes within"
    " their bounds.",
    Riddle: "Every riddle can be answered rightly or wrongly.",
    Chance: "Every row of a chance can be drawn.",
}


def assumptions(model: Model) -> list[str]:
    exits = {type(scene.exit) for scene in model.story.scenes.values()}
    has_dice = any(edge.move.dice for edge in model.graph.edges)
    return [words for kind, words in _BY_EXIT.items() if any(issubclass(each, kind) for each in exits)] + [
        "Every die can show any face."
    ] * has_dice
