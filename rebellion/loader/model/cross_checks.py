"""Checks that the parts of a story fit together. An entry that could not be read is passed over."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from rebellion.loader import limits
from rebellion.loader.diagnostics import Code
from rebellion.loader.model.talent_checks import talent_faults
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values.names import BadValue, Names
from rebellion.story.answers import is_right
from rebellion.story.logic import STATS
from rebellion.story.scenes import Ask, Branch, Chance, Ending, Fight, Hiring, Match, Menu, Riddle, Scene, Shop
from rebellion.story.story import Rule, Story
from rebellion.story.text import HeroName, every_part


class Inconsistency(NamedTuple):
    path: tuple[str | int, ...]
    """The keys and indexes that lead to it in the YAML."""
    message: str
    code: Code = "conflict"
    wrong: str = ""
    right: str = ""


def clashes(story: Story, names: Names) -> Iterator[Inconsistency]:
    for scene in story.scenes.values():
        for clash in _scene(story, names, scene):
            yield clash._replace(path=("scenes", scene.id, *clash.path))
    for hero in story.heroes.values():
        if (name := story.label("heroes", hero.id, "name")) and HeroName() in every_part(name.parts):
            message = "`{hero}` stands for this very name, so the name cannot use it."
            yield Inconsistency(("heroes", hero.id, "name"), message, "bad-expression")
        if hero.max_health is not None and hero.max_health < hero.health:
            message = f"`health` is {hero.health}, which is more than `max_health`. Give a `health` that fits."
            yield Inconsistency(("heroes", hero.id, "max_health"), message)
        for item, count in hero.items.items():
            if item in story.items and count > story.items[item].max:
                message = f"Nobody can carry {count} of `{item}`: its `max` is {story.items[item].max}."
                yield Inconsistency(("heroes", hero.id, "items", item), message)
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", story.about.language):
        yield Inconsistency(
            ("story", "language"), "A language is given by its code, such as `en`, `fr` or `pt-BR`.", "bad-value"
        )
    yield from (Inconsistency(*fault) for fault in talent_faults(story))
    if story.about.hired_for == "region" and not names.ids["regions"] and "regions" not in names.excused:
        message = "Companions cannot be hired for a region, since the story has no `regions`. Add some, or remove this."
        yield Inconsistency(("story", "hired_for"), message)
    for rule in story.rules.values():
        yield from _rule(story, rule)
    for revision in story.revisions.values():
        if revision.adds in story.vars and story.vars[revision.adds].kind == "text":
            message = f"A save holds `{revision.adds}` only once it has been set. Name a flag, a number or a word."
            yield Inconsistency(("revisions", revision.id, "adds"), message, "bad-value")
    for place in story.places.values():
        if place.open and not place.arrive:
            yield Inconsistency(("places", place.id, "open"), "`open` needs `arrive`, the scene that travel enters.")
    for section, table in story.renamed.tables.items():
        yield from _renamings(section, table, names)
    for variable, table in story.renamed.words.items():
        if variable in story.vars:
            yield from _rewordings(variable, table, story.vars[variable].words)


def _rule(story: Story, rule: Rule) -> Iterator[Inconsistency]:
    if sum(map(bool, (rule.always, rule.never, rule.open))) != 1:
        yield Inconsistency(("rules", rule.id), "A rule has either `always` or `never`, or else `open`.")
    elif rule.when and not rule.open:
        message = "`if` goes with `open`. With `always` or `never`, make it part of that condition."
        yield Inconsistency(("rules", rule.id, "if"), message)
    for name in rule.open:
        if name in story.scenes and not isinstance(story.scenes[name].exit, Ending):
            message = f"`open` names endings, and the scene `{name}` has no `ending`."
            yield Inconsistency(("rules", rule.id, "open"), message, "bad-value")


def _renamings(section: str, table: Mapping[str, str], names: Names) -> Iterator[Inconsistency]:
    for old, new in table.items():
        path = ("renamed", section, old)
        if old in names.ids[section]:
            yield Inconsistency(path, f"`{old}` is still under `{section}:`, so a save could not tell which is meant.")
        elif new in table and new not in names.ids[section]:
            yield Inconsistency(path, f"`{new}` has been renamed too. Give the newest id.", "conflict", new, table[new])
        elif new not in names.ids[section]:
            yield from _unknown(path, names, section, new)


def _rewordings(variable: str, table: Mapping[str, str], words: Collection[str]) -> Iterator[Inconsistency]:
    for old, new in table.items():
        path = ("renamed", "words", variable, old)
        if old in words:
            yield Inconsistency(
                path, f"`{variable}` still has the word `{old}`, so a save could not tell which is meant."
            )
        elif new not in words:
            message = f"`{variable}` has no word `{shorten(new)}`. It has {listed(words, 'and') or 'none'}."
            yield Inconsistency(path, message, "unknown-name", new, nearest(new, words) or "")


def _unknown(path: tuple[str, ...], names: Names, section: str, name: str) -> Iterator[Inconsistency]:
    if isinstance(mistake := names.unknown(section, name), BadValue):
        yield Inconsistency(path, mistake.message, mistake.code, mistake.wrong, mistake.right)


def _scene(story: Story, names: Names, scene: Scene) -> Iterator[Inconsistency]:
    if scene.travel and not (isinstance(scene.exit, Menu) and scene.place):
        yield Inconsistency(("travel",), "`travel` needs a scene that has `choices` and a `place`.")
    match way := scene.exit:
        case Branch(rows=()) | Chance(rows=()) | Hiring(companions=()):
            yield Inconsistency((), "This scene's way out lists nothing.")
        case Branch(rows=rows):
            if rows[-1].when:
                message = "The last row of a branch has no `if`: it is where play goes when no other row holds."
                yield Inconsistency(("branch", len(rows) - 1), message)
            for index, row in enumerate(rows[:-1]):
                if not row.when:
                    yield Inconsistency(
                        ("branch", index), "This row has no `if`, so the rows after it would never be tried."
                    )
        case Shop():
            yield from _shop(story, way)
        case Riddle():
            if max(len(way.answers), len(way.options)) > limits.RIDDLE_WORDS:
                yield Inconsistency(
                    ("riddle",), f"A riddle may have at most {limits.RIDDLE_WORDS} answers or options.", "limit"
                )
            elif not way.answers or not all(answer.strip() for answer in way.answers):
                yield Inconsistency(("riddle", "answers"), "A riddle needs at least one answer, and none may be empty.")
            elif story.labels_at("scenes", scene.id, "exit"):
                pass  # Which option is right depends on the game.
            elif way.options and not any(is_right(way, option, story.about.language) for option in way.options):
                yield Inconsistency(("riddle", "options"), "None of these options is one of the riddle's `answers`.")
        case Ask(into=name) if name in story.vars and story.vars[name].kind != "text":
            yield Inconsistency(("ask", "into"), f"`ask` needs a text variable. Declare it as `{name}: {{text: Ada}}`.")
        case Fight():
            yield from _fight(story, names, way)
        case Match():
            yield from _match(story, names, way)


def _shop(story: Story, shop: Shop) -> Iterator[Inconsistency]:
    for side, wares in (("sells", shop.sells), ("buys", shop.buys)):
        for item, times in Counter(ware.item for ware in wares).items():
            if times > 1:
                yield Inconsistency(("shop", side), f"`{item}` is listed twice.", "duplicate-key")
    if any(ware.stock is not None for ware in shop.buys):
        yield Inconsistency(("shop", "buys"), "`stock` is how many the shop has to sell, so it goes under `sells`.")
    if all(ware.item in story.items for ware in (*shop.sells, *shop.buys)):
        offers = story.offers(shop)
        for ware in shop.sells:
            asked = story.items[ware.item].price if ware.price is None else ware.price
            if offers.get(ware.item, 0) > asked:
                yield Inconsistency(
                    ("shop", "buys"),
                    f"This shop sells `{ware.item}` for {asked} and buys it for {offers[ware.item]},"
                    " which would make money from nothing.",
                )


def _fight(story: Story, names: Names, fight: Fight) -> Iterator[Inconsistency]:
    if encounter := story.encounters.get(fight.encounter):
        yield from _declared("battle", "twists", fight.twists, encounter.twists, f"`{fight.encounter}` has no twist")
        yield from _declared(
            "battle", "report", fight.report, encounter.outcomes, f"`{fight.encounter}` has no outcome"
        )
    yield from _reported(story, names, "battle", fight.report)


def _match(story: Story, names: Names, match: Match) -> Iterator[Inconsistency]:
    if match.subject in getattr(story, match.SECTION):
        terms, key = story.terms_of(match), match.KEY
        yield from _declared(key, "twists", match.twists, terms.twists, f"`{terms.id}` has no twist")
        yield from _declared(key, "report", match.report, terms.bounds.outcomes, f"`{terms.id}` has no outcome")
        if match.draw and "draw" not in terms.bounds.verdicts:
            yield Inconsistency((key, "draw"), f"`{terms.id}` cannot end in a draw. Remove this.")
    yield from _reported(story, names, match.KEY, match.report)


def _reported(story: Story, names: Names, way: str, report: Mapping[str, str]) -> Iterator[Inconsistency]:
    for outcome, name in report.items():
        path = (way, "report", outcome)
        if name in story.vars and (kind := story.vars[name].kind) in ("word", "text"):
            yield Inconsistency(path, f"An outcome is a number, and `{name}` holds {'a ' * (kind == 'word')}{kind}.")
        elif name not in names.ids["vars"] and name not in STATS:
            yield from _unknown(path, names, "vars", name)


def _declared(
    way: str, key: str, used: Collection[str], declared: Collection[str], lacks: str
) -> Iterator[Inconsistency]:
    for name in used:
        if name not in declared:
            message = f"{lacks} `{shorten(name)}`. It has {listed(declared, 'and') or 'none'}."
            yield Inconsistency((way, key, name), message, "unknown-name", name, nearest(name, declared) or "")
