"""What each code of a finding means, in one sentence, for a code host's list of rules."""

_SUMMARIES = {
    "undecided": "The check ran out of time or memory, which is not a pass.",
    "soft-lock": "A hero can reach a state from which no ending can be reached.",
    "doomed": "A hero can play on when only failure is left.",
    "endless-money": "Gold can be gained without end.",
    "unreachable-scene": "No hero can enter a scene.",
    "broken-rule": "One of the story's own rules does not hold.",
    "dead-choice": "A choice is never offered.",
    "dead-text": "A paragraph is never shown.",
    "idle-rule": "One of the story's own rules is never tested.",
    "missed-ending": "A hero cannot reach an ending that is meant for them.",
    "unchecked-spending": "A hero with too little gold can pay less than the price.",
    "wrong-option-wins": "A riddle accepts an option that is not among its answers.",
    "unread-variable": "A variable is never read.",
    "unused-item": "An item cannot be had, or is good for nothing.",
    "unused-enemy": "An enemy is in no encounter.",
    "unused-encounter": "An encounter is fought in no scene.",
    "unused-companion": "A companion is never for hire and joins no fight.",
    "missing-sprite": "A picture does not exist.",
    "broken-sprite": "A picture's file cannot be read.",
    "bad-music": "A tune is missing or cannot be played.",
    "needs-font": "Text in a fight has letters that the game has no font for.",
    "unknown-scene": "The story names a scene that it does not have.",
    "unknown-name": "The story uses a name that it does not declare.",
    "unknown-key": "A key means nothing where it stands.",
    "duplicate-key": "A key or an id is given twice.",
    "missing-key": "A key that is needed is missing.",
    "bad-value": "A value is of the wrong kind, or out of range.",
    "bad-expression": "A condition, an effect or a gap in text cannot be read.",
    "bad-call": "Calls and returns do not match.",
    "conflict": "Two parts of the story cannot both stand.",
    "syntax": "A file is not readable as YAML.",
    "encoding": "A file is not readable as text.",
    "file": "A file or folder cannot be read as part of the story.",
    "limit": "The story is past one of the limits on its size.",
    "newer-format": "The story needs a newer version of Rebellion.",
}


def summary_of(code: str) -> str:
    return _SUMMARIES.get(code) or f"{code.replace('-', ' ').capitalize()}."
