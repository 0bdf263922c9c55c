"""Reads a variable's declaration, in its long form or a short one."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, NewType

from rebellion.loader.model.node_reader import NO_KEY, NodeReader
from rebellion.loader.model.record_reader import FAILED
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values import commas, scalars
from rebellion.loader.values.expressions import RESERVED
from rebellion.loader.values.names import AlreadyReported, BadValue
from rebellion.loader.values.prose import prose
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar
from rebellion.rules.yaml_keys import Key
from rebellion.story.logic import Condition
from rebellion.story.text import HeroName, Insert, Text, every_part, label_texts
from rebellion.story.world import Display, Pronouns, Variable

DEFAULT_BOUND = 9999
_MOST_NAMES = 1000
Word = NewType("Word", str)
_PRONOUNS = {
    "they": Pronouns("they", "them", "their", "theirs", "themself", plural=True),
    "she": Pronouns("she", "her", "her", "hers", "herself"),
    "he": Pronouns("he", "him", "his", "his", "himself"),
    "it": Pronouns("it", "it", "its", "its", "itself"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Declaration:
    SHORT: ClassVar[str] = "start"

    start: Annotated[Word | None, Key("Its first value: true, false, a whole number or one of its words.")] = None
    min: Annotated[int | None, Key(f"A number never falls below this; -{DEFAULT_BOUND} if left out.")] = None
    max: Annotated[int | None, Key(f"A number never rises above this; {DEFAULT_BOUND} if left out.")] = None
    words: Annotated[
        tuple[Word, ...], Key("The words that it can hold: a list, or `word: how it is shown`.", longest=1000)
    ] = ()
    names: Annotated[
        tuple[Text, ...],
        Key("How a number is shown: a list that goes round from `min`, or `lowest number: name`.", longest=_MOST_NAMES),
    ] = ()
    text: Annotated[str | None, Key("Makes it hold text, which `ask` fills. This is its first.", shown=False)] = None
    pronouns: Annotated[
        tuple[Word, ...], Key("`they`, `she`, `he`, `it`, or a set such as `xe/xem/xyr/xyrs/xemself`.", longest=100)
    ] = ()
    show: Annotated[str, Key("Its label on the side bar.")] = ""
    show_as: Annotated[Display | None, Key("How the side bar shows it.", name="as")] = None
    show_if: Annotated[Condition | None, Key("On the side bar only while this holds.")] = None
    help: Annotated[str, Key("What it stands for.", shown=False)] = ""


def read_variable(reader: NodeReader, node: Node, name: Scalar | None) -> Variable:
    assert name is not None
    if name.value in RESERVED or name.value.isdecimal():
        reader.report("conflict", f"`{name.value}` already has a meaning, so no variable can be called that.", name)
        raise AlreadyReported
    record = reader.record(Declaration)
    if isinstance(node, List):
        words, node = node, Map(node.source, node.start, False)
        node.put(node.as_key("words"), words)
    node = record.as_map(node)
    whole, node = node, node.without("show", "show_if", "names")
    if isinstance(forms := node.values.get("words"), Map):
        commas.check_names(forms)
        node.values["words"] = listing = List(forms.source, forms.start, False)
        listing.items = list(forms.keys.values())
    given: Declaration = record.read(node, None)
    variable = _declared(reader, given, node, name)
    if "names" in whole.values:
        variable = _named(variable, given, whole.values["names"])
    if "show" not in whole.values and whole.values.keys() & {"as", "show_if"}:
        raise BadValue("conflict", "`as` and `show_if` need `show`, the variable's label on the side bar.")
    ranged = given.min is not None and given.max is not None
    show_as = given.show_as or (
        "words" if variable.kind != "number" or variable.shown else "meter" if ranged else "number"
    )
    if show_as == "meter" and not (ranged or variable.kind == "word"):
        raise BadValue("conflict", "A meter needs a number that has both `min` and `max`, or a list of words.")
    if show_as == "number" and variable.kind != "number":
        raise BadValue("conflict", "Only a number can be shown `as: number`.")
    return replace(variable, show_as=show_as)


def _named(variable: Variable, given: Declaration, node: Node) -> Variable:
    """Its names are blank until `with_display` reads them."""
    if variable.kind != "number":
        raise BadValue("conflict", "`names` is for a number. For words, write `words: {calm: at ease}`.", within=node)
    if not 0 < (count := len(_names_in(node))) <= _MOST_NAMES:
        raise BadValue("limit" if count else "bad-value", f"A number has from 1 to {_MOST_NAMES:,} names.", within=node)
    if not isinstance(node, Map):
        if given.min is None:
            raise BadValue("conflict", "A list of `names` starts at `min`, so give a `min`.", within=node)
        return replace(variable, shown=("",) * count)
    commas.check_names(node)
    starts = tuple(int(scalars.number(key, NO_KEY)) for key in node.keys.values())
    if starts != tuple(sorted(set(starts))) or starts[0] > variable.low:
        message = f"Each name holds from its number up. List them rising, from the `min`, which is {variable.low}."
        raise BadValue("conflict", message, within=node)
    return replace(variable, shown=("",) * count, named_from=starts)


def _names_in(node: Node) -> list[Node]:
    return list(node.values.values()) if isinstance(node, Map) else node.items if isinstance(node, List) else [node]


def with_display(reader: NodeReader, variable: Variable, node: Node) -> Variable:
    """With what may name other variables, and so is read after them all."""
    if not isinstance(node, Map):
        return variable

    def shown_form(form: Node, _: Scalar | None) -> str:
        words = reader.labels.read(prose(form))
        for text in label_texts(reader.labels.within((words,))):
            for part in every_part(text.parts):
                if isinstance(part, HeroName) or (isinstance(part, Insert) and part.variable):
                    message = "A shown form cannot use `{hero}`, another word or a number's name."
                    raise BadValue("bad-expression", message)
        return words

    found: dict[str, Any] = {}
    if label := node.values.get("show"):
        flag = scalars.FLAGS.get(label.value.lower()) if isinstance(label, Scalar) else None
        by_id = variable.id.replace("_", " ").capitalize() * bool(flag)
        found["show"] = reader.attempt(reader.cached(str), label) if flag is None else by_id
    if condition := node.values.get("show_if"):
        found["show_if"] = reader.attempt(reader.cached(Condition), condition)
    if isinstance(forms := node.values.get("words"), Map):
        shown = ((word, reader.attempt(shown_form, form)) for word, form in forms.values.items())
        found["shown"] = tuple(word if form is FAILED else form for word, form in shown)
    if names := node.values.get("names"):
        read = (reader.attempt(shown_form, name) for name in _names_in(names))
        found["shown"] = tuple("" if name is FAILED else name for name in read)
    found = {key: value for key, value in found.items() if value is not FAILED}
    return replace(variable, **found) if found else variable


def _pronouns(node: Node, _: Scalar | None) -> Pronouns:
    typed = scalars.single(node, "a set of pronouns")
    forms = [form.strip() for form in typed.split("/")]
    known = _PRONOUNS.get(forms[0])
    if known and set(forms) <= set(known):
        return known
    if forms[5:] not in ([], ["plural"]) or len(forms) < 5 or not all(forms) or not re.fullmatch(r"\w+", forms[0]):
        advice = "Give all five forms, as in `xe/xem/xyr/xyrs/xemself`, and add `/plural` if it takes `are`."
        message = f"`{shorten(typed)}` is not {listed(_PRONOUNS)}. {advice}"
        raise BadValue("bad-value", message, typed, nearest(typed, _PRONOUNS) or "")
    return Pronouns(forms[0], forms[1], forms[2], forms[3], forms[4], plural=len(forms) > 5)


def _declared(reader: NodeReader, given: Declaration, node: Map, name: Scalar) -> Variable:
    start, bounded = node.values.get("start"), given.min is not None or given.max is not None
    if given.text is not None:
        if start or bounded or given.words or given.pronouns:
            raise BadValue("conflict", "A variable with `text` has no `start`, `min`, `max`, `words` or `pronouns`.")
        return Variable(
            id=name.value, kind="text", start=0, low=0, high=0, text=given.text, help=given.help, at=name.at
        )
    if given.words and given.pronouns:
        raise BadValue("conflict", "A variable has `words` or `pronouns`, not both.")
    if given.words or given.pronouns:
        sets = reader.items(node.values["pronouns"], _pronouns) if given.pronouns else ()
        words = given.words or tuple(each.they for each in sets)
        if bounded or len(set(words)) < len(words):
            message = "A variable with `words` lists each once, and has no `min` or `max`."
            raise BadValue("conflict", message + " A number takes `names`." * bounded)
        if given.words:
            reader.items(node.values["words"], lambda word, _: scalars.new_id(word))
        word = reader.attempt(lambda word, _: scalars.one_of(word, words), start) if start else words[0]
        if word is FAILED:
            raise AlreadyReported
        return Variable(
            id=name.value,
            kind="word",
            start=words.index(word),
            low=0,
            high=len(words) - 1,
            words=words,
            shown=tuple(f"{each.they}/{each.them}" for each in sets),
            pronouns=sets,
            help=given.help,
            at=name.at,
        )
    typed = (given.start or "").lower()
    if typed in scalars.FLAGS and not bounded:
        first = int(scalars.FLAGS[typed])
        return Variable(id=name.value, kind="flag", start=first, low=0, high=1, help=given.help, at=name.at)
    if not bounded and not scalars.WHOLE_NUMBER.fullmatch(typed):
        if guess := nearest(typed, ("true", "false")):
            raise BadValue("bad-value", "A flag starts as `true` or `false`.", given.start or "", guess)
        word = shorten(given.start or "calm")
        advice = f"To hold words, list them: `[{word}, other]`. To hold what the player types: `{{text: {word}}}`."
        if re.fullmatch(r"-?\d*\.\d+", typed):
            advice = "For fractions, count in smaller units."
        raise BadValue("bad-value", f"A variable starts as `true`, `false` or a whole number. {advice}")
    low = -DEFAULT_BOUND if given.min is None else given.min
    high = DEFAULT_BOUND if given.max is None else given.max
    first = int(scalars.number(start, NO_KEY)) if start else max(low, min(high, 0))
    if not low <= first <= high:
        raise BadValue("conflict", f"It starts at {first}, which is not between its `min` {low} and its `max` {high}.")
    return Variable(id=name.value, kind="number", start=first, low=low, high=high, help=given.help, at=name.at)
