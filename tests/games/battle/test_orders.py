from dataclasses import replace

import pytest

from rebellion.games.battle import fight_by_bot
from rebellion.rules.battle.battle_setup import Ally
from rebellion.rules.battle.orders import Orders, questions
from rebellion.rules.enemies.encounter import OrderWords, Outcome
from rebellion.rules.enemies.enemy import Enemy
from rebellion.rules.party.hiring import Ranks
from tests.support.battles import campaign, setup_of, staged

ASKING = [name for name, fight in campaign().encounters.items() if questions(fight, campaign().enemies)]
CAST = {"wolf": Enemy(), "goat": Enemy(role="bystander"), "levy": Enemy(yields=0.5)}


def asked(**outcomes):
    setup = setup_of(CAST, encounter={"outcomes": outcomes})
    return questions(setup.encounter, setup.enemies)


def test_every_outcome_of_the_campaign_but_a_score_is_asked_about():
    reported = {name for fight in campaign().encounters.values() if not fight.contest for name in fight.outcomes}
    assert reported == {it.id for name in ASKING for it in questions(campaign().encounters[name], campaign().enemies)}


def test_nobody_is_asked_about_twice_and_plain_enemies_never():
    found = asked(
        wolves=Outcome(of=("wolf",)),
        hurt=Outcome(),
        let_go=Outcome(counts="spared", of=("levy",)),
        fire=Outcome(counts="blasts", order=OrderWords(ask="Save the rick?")),
    )
    assert [(it.id, it.ask, it.kinds) for it in found] == [
        ("hurt", "Will you spare every goat and every levy?", ("goat", "levy")),
        ("fire", "Save the rick?", ()),
    ]


def test_each_question_is_obeyed_by_itself():
    outcomes = {"goats": Outcome(max=9, of=("goat",)), "levies": Outcome(max=9, of=("levy",))}
    setup = setup_of(CAST, {"wolf": 2, "goat": 3, "levy": 4}, encounter={"outcomes": outcomes})
    for harm, expected in [("goats", {"goats": 3, "levies": 0}), ("levies", {"goats": 0, "levies": 4})]:
        assert fight_by_bot(replace(setup, orders=Orders((harm,))), "expert").outcomes == expected


@pytest.mark.parametrize("harm", [False, True])
@pytest.mark.parametrize("name", ASKING)
def test_the_bot_and_its_hound_bring_back_what_was_ordered(name, harm):
    story, seed = campaign(), ASKING.index(name) + harm
    fight = story.encounters[name]
    ids = tuple(it.id for it in questions(fight, story.enemies))
    hound = Ally(story.companions["hound"], Ranks(5, 5, 5, 5))
    setup = staged(name, list(story.heroes)[seed % 3], seed, orders=Orders(ids if harm else ()), allies=(hound,))
    result = fight_by_bot(setup, "expert")
    assert result.verdict == "win"
    for each in ids:
        outcome = fight.outcomes[each]
        assert result.outcomes[each] == (outcome.max if harm != (outcome.counts == "spared") else 0)
