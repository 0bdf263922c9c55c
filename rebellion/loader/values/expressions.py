"""Parses conditions, values and effects, checking names and types on the way."""

import math
import re
from typing import Literal, NamedTuple, cast, get_args

from rebellion.loader import limits
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values import sizes
from rebellion.loader.values.names import AlreadyReported, BadValue, Names
from rebellion.story import logic
from rebellion.story.logic import STATS, Assign, Award, Change, Expr, Give, SetText, Take
from rebellion.story.visit_cycles import going_round

RESERVED = (*STATS, "level", "hero", "true", "false", "and", "or", "not")
TOKEN = re.compile(r"\w+|[=!<>+*/%-]=|\S")
_COMPARISONS = get_args(logic.Comparison)
CALLS = {"has": "items", "count": "items", "visited": "scenes", "visits": "scenes"}
FUNCTIONS = (*CALLS, "min", "max", "random")
_QUOTED = re.compile(r"""\w+\s*=\s*(?:"(.*)"|'(.*)'|“(.*)”)""")
_KINDS = {"flag": "true or false", "number": "a number", "word": "a word"}


class Value(NamedTuple):
    expr: Expr
    kind: Literal["flag", "number", "word"]
    words: tuple[str, ...] = ()


def _wrong(message: str, wrong: str = "", right: str = "") -> BadValue:
    return BadValue("bad-expression", message, wrong, right)


def _is_word(token: str) -> bool:
    return token[:1].isalnum() or token[:1] == "_"


class Parser:
    """Reads one expression. Each public method takes the whole of it, or raises BadValue or AlreadyReported."""

    def __init__(self, source: str, names: Names, dice: bool = False) -> None:
        """`dice` allows `random()`, as an effect does anyway."""
        if len(source) > limits.EXPRESSION_LENGTH:
            raise BadValue("limit", f"A condition or effect may have at most {limits.EXPRESSION_LENGTH:,} characters.")
        self.names = names
        self.tokens: list[str] = [*TOKEN.findall(source), "", ""]
        self.index = 0
        self.depth = 0
        self.source = source
        self.may_roll = dice
        self.rolled = 0

    def condition(self) -> Expr:
        value = self.value()
        return self._flag(value)

    def value(self) -> Value:
        value = self._either()
        self._expect("")
        return value

    def effect(self) -> Change:
        self.may_roll = True
        name, op = self._word("an effect, such as `gold += 5` or `give bread`"), self.tokens[self.index]
        if name in ("give", "take") and _is_word(op):
            count = self._number(self._next()) if op.isdecimal() and self.tokens[self.index + 1] else 1
            item = self._word("an item")
            self._expect("")
            return (Give if name == "give" else Take)(self.names.require("items", item), count)
        if name == "award" and _is_word(op):
            self.index += 1
            self._expect("")
            return Award(self.names.require("achievements", op))
        if op not in ("=", "+=", "-=", "*=", "/=", "%="):
            raise _wrong("An effect is `x = value`, `x += value`, `x -= value`, `give item` or `take item`.")
        if (variable := self.names.variables.get(name)) and variable.kind == "text":
            return self._set_text(name)
        if name in ("level", "hero"):
            raise _wrong(f"`{name}` cannot be changed." + " It follows from the attributes." * (name == "level"))
        target = self._variable(name)
        self.index += 1
        if op != "=" and target.kind != "number":
            raise _wrong(f"`{name}` holds {_KINDS[target.kind]}, so it is set with `=` and cannot be counted.")
        value = self._one_of(target) if target.kind == "word" else self._either()
        self._expect("")
        if value.kind != target.kind:
            raise _wrong(f"`{name}` holds {_KINDS[target.kind]}, and this gives it {_KINDS[value.kind]}.")
        if op[0] in "*/%":
            return Assign(name, "=", self._add(target, op[0], value).expr)
        return Assign(name, cast(logic.Assignment, op), value.expr)

    def _set_text(self, name: str) -> SetText:
        if not (quoted := _QUOTED.fullmatch(self.source)):
            raise _wrong(f'`{name}` holds text. Set it with `ask`, or to words in quotes: `{name} = "Ada"`.')
        if "{" in (text := quoted[quoted.lastindex or 0]):
            raise _wrong(f"`{name}` keeps its text just as it is given, so that text cannot have gaps.")
        return SetText(name, text)

    def _either(self) -> Value:
        parts = [self._both()]
        while self._accept("or"):
            parts.append(self._both())
        return parts[0] if len(parts) == 1 else Value(logic.Or(tuple(map(self._flag, parts))), "flag")

    def _both(self) -> Value:
        parts = [self._negation()]
        while self._accept("and"):
            parts.append(self._negation())
        return parts[0] if len(parts) == 1 else Value(logic.And(tuple(map(self._flag, parts))), "flag")

    def _negation(self) -> Value:
        depth = self.depth
        self._deepen()
        value = Value(logic.Not(self._flag(self._negation())), "flag") if self._accept("not") else self._comparison()
        self.depth = depth
        return value

    def _comparison(self) -> Value:
        if self._accept("hero"):
            op = self._next()
            if op not in ("==", "!="):
                raise _wrong("`hero` is tested with `==` or `!=`, as in `hero == knight`.")
            test = logic.HeroIs(self.names.require("heroes", self._word("a hero's id")))
            return Value(test if op == "==" else logic.Not(test), "flag")
        left = self._sum()
        if self.tokens[self.index] not in _COMPARISONS:
            return left
        op = self._next()
        right = self._one_of(left) if left.kind == "word" else self._sum()
        if left.kind != right.kind:
            raise _wrong(f"`{op}` cannot compare {_KINDS[left.kind]} with {_KINDS[right.kind]}.")
        if left.kind != "number" and op not in ("==", "!="):
            raise _wrong(f"`{op}` compares numbers. Use `==` or `!=` here.")
        if self.tokens[self.index] in _COMPARISONS:
            raise _wrong("Compare two things at a time, as in `x > 1 and x < 5`.")
        return Value(logic.Compare(left.expr, cast(logic.Comparison, op), right.expr), "flag")

    def _sum(self) -> Value:
        left = self._product()
        while (op := self.tokens[self.index]) in ("+", "-"):
            self.index += 1
            self._deepen()
            left = self._add(left, op, self._product())
        return left

    def _product(self) -> Value:
        left = self._term()
        while (op := self.tokens[self.index]) in ("*", "/", "%"):
            self.index += 1
            if op == "%" and self.tokens[self.index] in ("", ")", "and", "or", *_COMPARISONS):
                raise _wrong("`%` gives a remainder, as in `day % 7`. For 20 per cent of `x`, write `x * 20 / 100`.")
            self._deepen()
            left = self._add(left, op, self._term())
        return left

    def _add(self, left: Value, op: str, right: Value) -> Value:
        if "word" in (left.kind, right.kind):
            raise _wrong(f"`{op}` works on numbers, not on words.")
        made = logic.Sum(left.expr, cast(logic.Arithmetic, op), right.expr)
        if op == "%" and isinstance(right.expr, logic.Const):
            made = logic.Sum(going_round(left.expr, abs(right.expr.value)), "%", right.expr)
            for part in logic.subexpressions(made):
                if isinstance(part, logic.Visits) and part.cycle:
                    self.names.counted[part.scene] = math.lcm(self.names.counted[part.scene], part.cycle)
        if op == "*":
            sizes.check_product(made, self.names)
        return Value(made, "number")

    def _term(self) -> Value:
        if self._accept("("):
            inner = self._either()
            self._expect(")")
            return inner
        if self._accept("-"):
            self._deepen()
            inner = self._term()
            if isinstance(inner.expr, logic.Const) and inner.kind == "number":
                return Value(logic.Const(-inner.expr.value), "number")
            return self._add(Value(logic.Const(0), "number"), "-", inner)
        word = self._word("a number or a name")
        if word.isdecimal():
            return Value(logic.Const(self._number(word)), "number")
        if self._accept("("):
            return self._call(word)
        if word in ("true", "false"):
            return Value(logic.Const(int(word == "true")), "flag")
        if self.tokens[self.index] == "." and self.tokens[self.index + 1] == "plural":
            return self._plural(word)
        return Value(logic.Level(), "number") if word == "level" else self._variable(word)

    def _plural(self, name: str) -> Value:
        self.index += 2
        who = self._variable(name).expr
        if name in STATS or not (sets := self.names.variables[name].pronouns):
            raise _wrong(f"`.plural` is for pronouns, declared as `{name}: {{pronouns: [they, she, he]}}`.")
        tests = tuple(logic.Compare(who, "==", logic.Const(index)) for index, each in enumerate(sets) if each.plural)
        return Value(logic.Or(tests) if len(tests) > 1 else tests[0] if tests else logic.Const(0), "flag")

    def _pair(self, function: str) -> tuple[Value, Value]:
        first = self._either()
        if not self._accept(","):
            raise _wrong(f"`{function}` takes two numbers, as in `{function}(1, 6)`.")
        second = self._either()
        self._expect(")")
        return first, second

    def _random(self) -> Value:
        if not self.may_roll:
            raise _wrong(
                "`random` is only for effects and `test`, and not inside another `random`. Roll into a variable"
                " first, as in `do: roll = random(1, 6)`, and use `roll` here."
            )
        self.may_roll = False
        low, high = self._pair("random")
        self.may_roll = True
        self._add(low, "+", high)
        die = logic.Random(low.expr, high.expr, self.rolled)
        if isinstance(die.low, logic.Const) and isinstance(die.high, logic.Const) and die.low.value > die.high.value:
            raise _wrong(f"The lower number comes first: `random({die.high.value}, {die.low.value})`.")
        self.rolled += 1
        sizes.check_die(die, self.names)
        return Value(die, "number")

    def _call(self, function: str) -> Value:
        if function == "random":
            return self._random()
        if function in ("min", "max"):
            left, right = self._pair(function)
            return self._add(left, function, right)
        if function not in CALLS:
            message = f"`{shorten(function)}(...)` is not known. There are {listed(FUNCTIONS, 'and')}."
            raise BadValue("unknown-name", message, function, nearest(function, FUNCTIONS) or "")
        name = self._word("an id")
        self._expect(")")
        self.names.require(CALLS[function], name)
        if function == "visits":
            self.names.counted.setdefault(name, 1)
            return Value(logic.Visits(name), "number")
        if function == "count":
            return Value(logic.Count(name), "number")
        return Value(logic.Has(name) if function == "has" else logic.Visited(name), "flag")

    def _variable(self, name: str) -> Value:
        if variable := self.names.variables.get(name):
            if variable.kind == "text":
                raise _wrong(f"`{name}` holds text, which can be shown as `{{{name}}}` but never tested or counted.")
            return Value(logic.Var(name), variable.kind, variable.words)
        if name in STATS:
            return Value(logic.Var(name), "number")
        if name in self.names.ids["vars"]:
            raise AlreadyReported
        if name in RESERVED:
            raise _wrong(f"`{name}` is out of place here.")
        raise self.names.unknown("vars", name, RESERVED)

    def _one_of(self, owner: Value) -> Value:
        word = self._word(listed(owner.words))
        if word in owner.words:
            return Value(logic.Const(owner.words.index(word)), "word", owner.words)
        if (other := self.names.variables.get(word)) and other.words == owner.words:
            return self._variable(word)
        message = f"`{shorten(word)}` is not one of this variable's words: {listed(owner.words)}."
        raise BadValue("unknown-name", message, word, nearest(word, owner.words) or "")

    def _flag(self, value: Value) -> Expr:
        if value.kind == "flag":
            return value.expr
        name = value.expr.name if isinstance(value.expr, logic.Var) else ""
        test = f"{name or 'x'} == {value.words[0]}" if value.words else f"{name or 'x'} > 0"
        raise _wrong(
            f"A condition is true or false, and this is {_KINDS[value.kind]}. Compare it: `{test}`.", name, test
        )

    def _number(self, digits: str) -> int:
        if len(digits) > 20 or int(digits) > limits.NUMBER:
            raise BadValue("limit", f"A number may be at most {limits.NUMBER:,}.")
        return int(digits)

    def _deepen(self) -> None:
        self.depth += 1
        if self.depth > limits.EXPRESSION_DEPTH:
            raise BadValue("limit", f"Brackets, `not` and arithmetic may go at most {limits.EXPRESSION_DEPTH} deep.")

    def _next(self) -> str:
        self.index += 1
        return self.tokens[self.index - 1]

    def _accept(self, token: str) -> bool:
        found = self.tokens[self.index] == token
        self.index += found
        return found

    def _word(self, wanted: str) -> str:
        if not _is_word(self.tokens[self.index]):
            raise self._unexpected(wanted)
        return self._next()

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise self._unexpected(f"`{token}`" if token else "the end")

    def _unexpected(self, wanted: str) -> BadValue:
        found = self.tokens[self.index]
        if found in ("^", "×", "÷"):
            return _wrong(f"There is no `{found}`. Arithmetic has `+`, `-`, `*`, `/`, `%`, `min` and `max`.")
        if found == "." and self.tokens[self.index + 1].isdigit():
            return _wrong("Numbers are whole. For fractions, count in smaller units.")
        after = f" after `{shorten(self.tokens[self.index - 1])}`" if self.index else ""
        return _wrong(f"Expected {wanted}{after}, but found {f'`{shorten(found)}`' if found else 'nothing'}.")


NO_COLON = "An effect has no colon."


def without_colon(name: str, value: str) -> str:
    """The effect meant by `give: key`, `gold: +5` or `warned: true`."""
    if name in ("give", "take"):
        return f"{name} {value}"
    return f"{name} {value[0]}= {value[1:].lstrip('= ')}" if value.startswith(("+", "-")) else f"{name} = {value}"
