"""The small words that surround an answer, by language. All are written as `letters.folded` leaves them."""

from dataclasses import dataclass

ORDINAL = "†"
"""Follows the figures of an ordinal, in place of each language's ending."""


@dataclass(frozen=True, slots=True)
class Language:
    """Each string is a regular expression, or a word."""

    articles: str = "(?!)"
    conjunction: str = "&"
    minus: str = "minus"
    point: str = "(?!)"
    ordinal_ending: str = "(?!)"
    elided: str = "(?!)"
    """Words that an apostrophe joins to the next."""
    negations: str = "(?!)"
    lead_in: str = "(?!)"
    """Words that only present an answer. None may deny it, or offer a second."""
    tail: str = "(?!)"
    decimal_comma: bool = False
    bundles: tuple[tuple[str, int], ...] = ()
    """Words such as “dozen”, and how many they hold."""
    one: str = "(?!)"
    """This and the next two count a bundle or a million."""
    half: str = "(?!)"
    and_a_half: str = "(?!)"
    signs: tuple[tuple[str, str], ...] = ()
    """Words for a sign or a fraction as they stand in a plain form, and what else they can be read as."""


_ENGLISH_PARTS = ("fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_LANGUAGES = {
    "en": Language(
        articles="a|an|the",
        conjunction="and",
        minus="minus|negative",
        point="point",
        ordinal_ending="st|nd|rd|th",
        negations="no|not|never|nor|neither|isnt|cant|or",
        lead_in=r"(?:it|that|this|he|she|they|you|(?:the |my )?answer) (?:is|was|are|were|(?:must|would|might) be)"
        r"|its|thats|hes|shes|theyre|youre|(?:is|was) it|are you|(?:the |my )?answers?"
        r"|i (?:think|believe|guess|say|reckon)(?: that)?|id say|maybe|perhaps|surely",
        tail="i think|i guess|of course|maybe|perhaps|please",
        bundles=(("dozen", 12), ("score", 20)),
        one="a",
        half="(?:a )?half(?: a| of a)?",
        and_a_half="and a half",
        signs=(
            (r"^([a-g]) (?:sharp|hash)\b", r"\1#"),
            (r"^([a-g])(?: flat|b)\b", r"\1♭"),
            (r"(?<=\d) per ?cent\b", " %"),
            (r"(?<=\d) degrees?\b", " °"),
            (r"^(\d+) and a half\b", r"\1 1/2"),
            (r"^(?:1 )?half$", "1/2"),
            (r"^(?:1 )?quarter$", "1/4"),
            (r"^(\d+) quarters$", r"\1/4"),
            (r"^2 thirds$", "2/3"),
            (rf"^a ([3-9]|10){ORDINAL}$", r"1/\1"),
            (rf"^1 (\d+){ORDINAL}$", r"1/\1"),
            *((rf"^(\d+) {word}s$", rf"\1/{below}") for below, word in enumerate(_ENGLISH_PARTS, 4)),
            (r"^(?:nought|nil)$", "0"),
            (r"^(?:nought )?point (\d+)$", r"0.\1"),
        ),
    ),
    "fr": Language(
        articles="le|la|les|l|un|une|des|du|de la|de l",
        conjunction="et",
        minus="moins",
        point="virgule",
        ordinal_ending="er|ere|re|eme|e",
        elided="[cdjlmnst]|qu",
        negations="ne|n|pas|non|jamais|ni|ou",
        lead_in=r"c est|c etait|ce sont|est ce|il s agit d[e]?|(?:la|ma) reponse(?: est)?"
        r"|je (?:pense|crois|dirais)(?: que)?|peut etre",
        tail="je pense|je crois|bien sur|peut etre",
        bundles=(("douzaines?", 12),),
        half="(?:une? )?demie?",
        and_a_half="et demie?",
        decimal_comma=True,
    ),
    "de": Language(
        articles="der|die|das|den|dem|des|ein|eine|einen|einem|einer|eines",
        conjunction="und",
        point="komma",
        negations="nicht|kein|keine|keiner|nie|niemals|oder",
        lead_in=r"(?:es|das|er|sie) (?:ist|sind|war)|ist es|(?:die|meine) (?:antwort|losung)(?: ist| lautet)?"
        r"|ich (?:glaube|denke)|vielleicht",
        tail="glaube ich|denke ich|naturlich|vielleicht",
        bundles=(("dutzend", 12),),
        half="(?:eine? )?halbes?",
        decimal_comma=True,
    ),
    "es": Language(articles="el|la|los|las|un|una|unos|unas", conjunction="y", minus="menos", decimal_comma=True),
    "it": Language(
        articles="il|lo|la|i|gli|le|l|un|uno|una", conjunction="e", minus="meno", elided="l|un", decimal_comma=True
    ),
    "nl": Language(articles="de|het|een", conjunction="en", minus="min", decimal_comma=True),
    "pt": Language(articles="o|a|os|as|um|uma", conjunction="e", minus="menos", decimal_comma=True),
}


def small_words(language: str) -> Language:
    return _LANGUAGES.get(language.replace("_", "-").partition("-")[0].lower(), Language())
