"""Runs a walkthrough through the engine."""

from collections.abc import Callable, Iterator
from functools import partial

from rebellion.engine import EndlessJumps, Engine, IllegalAction, State, events
from rebellion.engine.actions import Action, Continue, PickTalent
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.expressions.labels import fill_labels, fill_labels_before_play
from rebellion.engine.fighters.training import offers_due, on_offer
from rebellion.loader import StoryError, parse_condition
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed
from rebellion.story import logic
from rebellion.story.scenes import Call, Jump, Menu, Return
from rebellion.story.story import Story
from rebellion.walkthrough.document import Fields, Walkthrough, fault
from rebellion.walkthrough.steps import action_of, verb_of
from rebellion.walkthrough.typography import plain, readings

_MOST_PAGES = 2_000
"""So many pages of text in a row, with nothing to decide, count as endless."""


class Replay:
    """A game that a walkthrough is playing, or has played."""

    def __init__(
        self,
        story: Story,
        hero: str,
        seed: int,
        dice: tuple[int, ...] = (),
        saved: State | None = None,
        engine: Engine | None = None,
    ) -> None:
        self.story = story
        self.engine = engine or Engine(story)
        self.actions: list[Action] = []
        self.first_dice, self.saved = dice, saved
        self.state, self.events = (saved, []) if saved else self.engine.start(hero, seed, dice)
        self._last_decision = 0

    def take(self, step: Fields) -> None:
        verb = verb_of(step)
        if verb == "expect":
            self._expect(Fields(step.values[verb], "expect: {scene: hall}"))
            return
        scene = self._scene(step, "in")
        if verb in ("continue", "equip") or (verb in ("talent", "skill") and scene):
            self._read_on(step, lambda: scene in (None, self.state.scene))
        else:
            self._read_on(step, lambda: False)
        if scene not in (None, self.state.scene):
            raise fault(step.node, f"This step is for `{scene}`, but the game is in `{self.state.scene}`.")
        action = action_of(self.engine, self.state, verb, step)
        if isinstance(action, PickTalent) and not on_offer(self.story, self.state, action.talent):
            due = listed(talent for offer in offers_due(self.story, self.state) for talent in offer.pick) or "nothing"
            cause = f"`{shorten(action.talent)}` is not on offer. At level {self.state.level} the hero can pick {due}."
            raise fault(step.node, cause)
        # A pick comes between a passage and its menu, and `expect` may still ask about that passage.
        if verb not in ("talent", "skill"):
            self._last_decision = len(self.events)
        self._play(action)

    def events_as_shown(self) -> Iterator[tuple[events.Event, Story]]:
        """Each event so far, with the story's labels filled as they were after its step."""
        state = self.saved
        for action in self.actions if state else (None, *self.actions):
            if state is None or action is None:
                state, happened = self.engine.start(self.state.hero, self.state.seed, self.first_dice)
            else:
                state, happened = self.engine.step(state, action)
            shown = fill_labels(self.engine.reader, state)
            yield from ((event, shown) for event in happened)

    def _play(self, action: Action) -> None:
        self.state, happened = self.engine.step(self.state, action)
        self.actions.append(action)
        self.events += happened

    def _read_on(self, step: Fields, until: Callable[[], bool]) -> bool:
        """Turn pages until that holds or there is something to decide, and tell whether it holds."""
        for _ in range(_MOST_PAGES):
            if until():
                return True
            if not isinstance(self.engine.exit(self.state), Jump | Call | Return):
                return False
            self._play(Continue())
        raise fault(step.node, f"The story goes round for ever through `{self.state.scene}`, with nothing to decide.")

    def _scene(self, step: Fields, key: str) -> str | None:
        if key not in step:
            return None
        scene = self.story.renamed.scenes.get(step.text(key), step.text(key))
        if scene not in self.story.scenes:
            raise fault(step.node, f"The story has no scene `{shorten(scene)}`.")
        return scene

    def _expect(self, claim: Fields) -> None:
        claim.allow(("scene", "text", "if", "no_text", "offered", "not_offered", "dead", "awarded"))
        if not claim.values:
            raise fault(claim.node, "This expects nothing. Give a `scene`, a `text` or an `if`.")
        scene = self._scene(claim, "scene")
        if scene and not self._read_on(claim, lambda: self._has_entered(scene)):
            raise fault(claim.node, f"Expected `{scene}`, but the game is in `{self.state.scene}`.")
        for words in claim.texts("text"):
            if not self._read_on(claim, partial(self._has_shown, words)):
                raise fault(claim.node, f"Expected “{words}”, but the text was “{shorten(self._shown(), 400)}”.")
        if not claim.values.keys() & {"scene", "text"} or claim.values.keys() & {"no_text", "offered", "not_offered"}:
            self._read_on(claim, lambda: False)
        for words in claim.texts("no_text"):
            if self._has_shown(words):
                raise fault(claim.node, f"“{words}” was shown, and should not have been.")
        for source in claim.texts("if"):
            self._expect_condition(claim, source)
        self._expect_menu(claim)
        for name in claim.texts("awarded"):
            if events.Awarded(self.story.renamed.achievements.get(name, name)) not in self.events:
                raise fault(claim.node, f"`{shorten(name)}` has not been awarded.")
        if "dead" in claim and claim.flag("dead") != self.state.dead:
            raise fault(claim.node, f"The hero is {'dead' if self.state.dead else 'alive'}.")

    def _expect_condition(self, claim: Fields, source: str) -> None:
        try:
            condition = parse_condition(self.story, source)
        except StoryError as error:
            slip = error.diagnostics[0]
            if not slip.fix or slip.fix.lower() != source.lower():
                raise fault(claim.node, slip.message + f" Write `{slip.fix}`." * bool(slip.fix)) from None
            # Only its capitals differ, as in `warned == True`.
            self._expect_condition(claim, slip.fix)
            return
        if not self.engine.reader.holds(condition, self.state):
            values = dict.fromkeys(filter(None, map(self._value, logic.subexpressions(condition.expr))))
            raise fault(claim.node, f"`{source}` does not hold{': ' * bool(values)}{', '.join(values)}.")

    def _expect_menu(self, claim: Fields) -> None:
        choices = self.engine.offered(self.state).values()
        shown = [self.engine.reader.fill(choice.text, self.state) for choice in choices]
        names = {*shown, *(choice.text.source for choice in choices), *(choice.id or "" for choice in choices)}
        alike = set(map(plain, names))
        way = self.engine.exit(self.state)
        written = {choice.text.source for choice in way.choices} if isinstance(way, Menu) else set()
        for key, wanted in (("offered", True), ("not_offered", False)):
            for name in claim.texts(key):
                # Words that are just those of some choice, on offer or not, mean no other.
                if (name in names if name in written else bool(readings(name) & alike)) != wanted:
                    menu = listed(shown, "and") or "nothing"
                    raise fault(claim.node, f"“{name}” is {'not ' * wanted}on offer. The menu has {menu}.")

    def _value(self, expr: logic.Expr) -> str | None:
        match expr:
            case logic.Var(name):
                value, variable = self.state.numbers[name], self.story.vars.get(name)
                words = variable and (("false", "true") if variable.kind == "flag" else variable.words)
                return f"{name} is {words[value] if words else value}"
            case logic.Count(item) | logic.Has(item):
                return f"count({item}) is {self.state.items.get(item, 0)}"
            case logic.Visits(scene):
                return f"visits({scene}) is {self.state.visits.get(scene, 0)}"
            case logic.Level():
                return f"level is {self.state.level}"
            case _:
                return None

    def _has_entered(self, scene: str) -> bool:
        return self.state.scene == scene or events.Entered(scene) in self.events[self._last_decision :]

    def _has_shown(self, words: str) -> bool:
        return any(reading in plain(self._shown()) for reading in readings(words))

    def _shown(self) -> str:
        return " ".join(
            e.text for e in self.events[self._last_decision :] if isinstance(e, events.Said | events.Heading)
        )


def replay(story: Story, walkthrough: Walkthrough, saved: State | None = None, engine: Engine | None = None) -> Replay:
    """`saved` is the state in its `save`, if it has one. Raises WalkthroughError at the first step that fails."""
    hero, step = story.renamed.heroes.get(walkthrough.hero, walkthrough.hero), walkthrough.head
    if hero not in story.heroes:
        title, known = fill_labels_before_play(Evaluator(story)).about.title, listed(story.heroes, "and")
        raise fault(step.values["hero"], f"“{title}” has no hero `{shorten(hero)}`. It has {known}.")
    if "save" in step and not saved:
        raise fault(step.values["save"], "This walkthrough starts from a save, and one of a whole game is needed.")
    if saved and saved.hero != hero:
        raise fault(step.values["hero"], f"The `save` is of `{saved.hero}`, not of `{hero}`.")
    if saved and "seed" in step:
        saved = saved._replace(seed=walkthrough.seed)
    try:
        game = Replay(story, hero, walkthrough.seed, step.numbers("dice"), saved, engine)
        for step in walkthrough.steps:
            game.take(step)
    except (IllegalAction, EndlessJumps) as error:
        raise fault(step.node, str(error)) from None
    return game
