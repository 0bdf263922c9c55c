"""Tells a comment after unquoted text from a `#` that belongs to the text."""

import re

SENTENCE_END = re.compile(r"""[.!?…。！？؟।]["'”’»」)\]*]*$""")
_NOTE = re.compile(r"(?i)^(?:to ?do|to be|fix ?me|xxx|n\.?b|notes?)\b|\b(?:comments?|a note|todo)\b")
_OPENS_A_REMARK = re.compile(r"(?:an?|the|this|only|shown|used|see|if|when|needs?|should|must|not|no)\b")
_CANNOT_END = re.compile(
    r"(?:\b(?:a|an|the|and|or|but|of|with|your|my|his|its|their|our|then|what)|\b(?i:press|dial)(?:e?s|l?ed|l?ing)?|,)$"
)
_TAKES_A_SIGN = re.compile(r"(?i)\b(?:type|hit|hold|push|tap|enter|use|key in|write|draw|mark|number|room|cell|try)$")
_CARRIES_ON = re.compile(
    r"(?:to|for|and|or|but|then|on|in|into|at|of|with|as|is|was|are|were|means?|marks?|twice|again|now|"
    r"keys?|signs?|symbols?|buttons?)\b"
)
_NUMBER_WORD = re.compile(r"(?i)(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\W*")
_NOTE_OF_MUSIC = re.compile(r"\b[A-G]$")
_SHARP = re.compile(r"(?i)\b(?:in|an?|the|of|high|low|middle) [A-G] #|[A-G] # (?:minor|major|chord|scale)\b")


def is_cut(kept: str, dropped: str, sentences: bool) -> bool:
    """Whether `dropped`, the rest of the line after `kept`, reads as part of the text.

    Both are the same to YAML, so this goes by wording. Two spaces before the `#` always mean a comment, unless a
    figure follows. `sentences` is for paragraphs, which unlike names seldom stop without a full stop.
    """
    if re.match(r" +# ?\d| ?#[^\s#]", dropped):
        return True
    if not dropped.startswith(" #") or SENTENCE_END.search(kept[-20:]):
        return False
    end, rest = kept[-20:], dropped[2:].strip()
    if _NOTE.search(rest):
        return False
    if _CANNOT_END.search(end) or _NUMBER_WORD.fullmatch(rest):
        return True
    if _NOTE_OF_MUSIC.search(end) and (not rest or _SHARP.search(f"{end} # {rest[:20]}")):
        return True
    if _CARRIES_ON.match(rest) and (sentences or _TAKES_A_SIGN.search(end)):
        return True
    ends_a_sentence = SENTENCE_END.search(rest[-20:]) and (sentences or not rest.endswith("?"))
    return bool(ends_a_sentence) and not rest[0].isupper() and not _OPENS_A_REMARK.match(rest)
