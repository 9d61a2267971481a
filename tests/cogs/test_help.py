import pytest

from bot.replies.help import EXAMPLES
from engine.judge import Judge
from tests.support.embeds import assert_within_limits
from tests.support.server import menu, shown

RIGHT = {
    "Can I?": ("no", None),
    "How many?": ("number", 2),
    "Does it trigger?": ("yes", None),
    "Does it die?": ("no", None),
    "What happens?": ("outcome", None),
}


@pytest.mark.parametrize("kind", EXAMPLES)
def test_each_example_gets_the_right_verdict_from_the_starter(starter, kind):
    answer = Judge(starter).ask(EXAMPLES[kind])
    assert (answer.verdict, answer.number) == RIGHT[kind], answer.summary


async def test_help_shows_five_examples_and_runs_the_chosen_one(table):
    reply = (await table.alice.slash(table.channel, "help")).response
    assert_within_limits(reply.embeds[0])
    assert len(EXAMPLES) == 5
    assert all(example in shown(reply) for example in EXAMPLES.values())
    tried = (await table.alice.select(reply, [menu(reply)["How many?"]])).response
    assert table.services.judge.asked == [EXAMPLES["How many?"]]
    assert tried.ephemeral
