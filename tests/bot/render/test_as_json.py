import json
from dataclasses import replace

from bot.render.as_json import as_json
from engine.library.sources import CitedRule
from tests.support.answers import COMPUTED, UNDECIDED


def received(answer):
    return json.loads(json.dumps(as_json(answer)))


def test_the_fields_that_programs_rely_on():
    answer = received(COMPUTED)
    assert (answer["basis"], answer["verdict"], answer["number"]) == ("computed", "number", 2)
    assert answer["summary"] == COMPUTED.summary
    assert answer["rules"] == ["614.1a", "122.6"]
    assert answer["rulings"][0] == {
        "card": "Kind Nurse",
        "date": "2017-04-18",
        "text": "The best ruling.",
        "passage": "",
    }
    assert answer["elapsed_ms"] == 4.1
    (player,) = answer["outcomes"][0]["players"]
    doll = {"name": "Straw Doll", "types": ["Artifact", "Creature"], "keywords": [], "power": 2, "toughness": 2}
    assert player.pop("battlefield") == [doll | {"tapped": False, "damage": 0, "counters": {"-1/-1": 2}}]
    zones = {"mana": ["G"], "hand": [], "graveyard": ["Spark"], "exile": []}
    assert player == {"name": "You", "life": 20, "poison": 0, "lost": False} | zones


def test_no_verdict_is_null():
    answer = received(UNDECIDED)
    assert (answer["basis"], answer["verdict"], answer["number"], answer["outcomes"]) == ("sources", None, None, [])


def test_a_rule_with_no_number_is_only_among_the_citations():
    answer = received(replace(COMPUTED, rules=(CitedRule(None, "Ours."), CitedRule("122.6"))))
    assert answer["rules"] == ["122.6"]
    assert answer["citations"][0] == {"number": None, "summary": "Ours.", "text": "", "passage": ""}
