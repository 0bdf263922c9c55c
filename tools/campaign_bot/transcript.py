"""A whole game as its player would read it."""

from collections.abc import Iterator

from rebellion.engine import Engine, State, actions
from rebellion.engine.actions import Action
from rebellion.engine.expressions.labels import fill_labels
from rebellion.engine.fighters import fighter_setup
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.session.narration import Entry, narrate
from rebellion.session.prompts.in_scene import menu_prompt
from rebellion.session.views import journal
from rebellion.session.views.status import readings
from rebellion.story.scenes import Fight, Hiring, Match, Menu, Riddle, Shop
from tools.campaign_bot import clock
from tools.campaign_bot.run import Run


def transcript(engine: Engine, run: Run) -> Iterator[str]:
    """Paragraph by paragraph. The side bar is given whenever the time has changed."""
    state, happened = engine.start(run.last.hero, run.last.seed)
    shown_time, known, shown_offer = None, set[str](), ""
    for action in (*run.actions, None):
        entries = [*narrate(engine.story, happened)]
        entries += journal.news(engine, state, (open_now := journal.open_entries(engine, state)) - known)
        known |= open_now
        yield from filter(None, map(_paragraph, entries))
        if action is None:
            return
        if (time := (state.numbers.get("days"), clock.time_left(state))) != shown_time:
            shown_time = time
            yield _side_bar(engine, state)
        offer = _offer(engine, state, action)
        if offer and (isinstance(action, actions.Choose) or offer != shown_offer):
            yield offer
        shown_offer = offer
        state, happened = engine.step(state, action)


def _paragraph(entry: Entry) -> str:
    match entry.kind:
        case "story":
            return entry.text
        case "speech":
            return f"{entry.speaker}: {entry.text}"
        case "choice":
            return f"> {entry.text}"
        case "heading" | "chapter":
            return f"== {entry.text} =="
        case "picture":
            return ""
        case _:
            return f"({entry.text})"


def _side_bar(engine: Engine, state: State) -> str:
    numbers = state.numbers
    parts = (
        *(each.spoken for each in readings(Engine(fill_labels(engine.reader, state)), state)),
        f"Health {numbers['health']} of {numbers['max_health']}",
        engine.story.about.amount(numbers["gold"]),
        ", ".join(f"{name} {numbers[name]}" for name in ATTRIBUTES),
        *(f"Goal: {goal}" for goal in journal.goals(engine, state)),
    )
    return f"[{' | '.join(parts)}]"


def _offer(engine: Engine, state: State, action: Action) -> str:
    story = engine.story
    match way := engine.exit(state):
        case Menu() if isinstance(action, actions.Choose):
            lines = (
                f"  {number}. {label}" + f" [{'' if reply else 'Locked: '}{note}]" * bool(note)
                for number, option in enumerate(menu_prompt(engine, state, way).options, 1)
                for label, reply, note in [(option.label, option.reply, option.note)]
            )
            return "\n".join(lines)
        case Shop():
            prices = story.asking_prices(engine.shop(state), state.hero)
            return f"  For sale: {', '.join(f'{story.items[name].name} {price}' for name, price in prices.items())}."
        case Hiring():
            return f"  For hire: {', '.join(story.companions[name].name for name in way.companions)}."
        case Riddle():
            return f"  Pick one: {' / '.join(way.options)}" if way.options else "  Type an answer."
        case Fight():
            arms = ", ".join(item.name for item in fighter_setup.worn_gear(story, state).values())
            return f"  A fight: {story.encounters[way.encounter].name}. You have: {arms}."
        case Match():
            terms, entrant = engine.match_on_offer(state)
            return " ".join([f"  A game: {terms.name}.", *(terms.twists[name].note for name in entrant.twists)])
        case _:
            return ""
