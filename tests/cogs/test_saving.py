"""Saving scenarios and finding them again."""

from dataclasses import replace

import pytest

from bot.store import rows
from tests.support.answers import COMPUTED, DEPENDS, UNDECIDED, enormous
from tests.support.embeds import assert_within_limits, markdown_of
from tests.support.server import buttons, filled_in, last, menu, shown, submit


async def test_a_scenario_keeps_the_words_and_the_answer_as_given(table):
    assert "Saved as Doll" in shown(await table.save("Doll", "how many on my doll", tags="#Counters, House  Rule"))
    table.services.judge.result = DEPENDS
    await table.restart()
    reply = await table.scenario("show", by=table.bob, name=" dOLL ")
    assert not reply.ephemeral
    assert reply.embeds[0].title == "Two"
    facts = ("how many on my doll", "counters, house rule", table.alice.mention, str(int(table.clock())), "2026-04-17")
    assert all(fact in reply.content + markdown_of(reply.embeds[0]) for fact in facts)
    assert COMPUTED.rules[0].text in shown((await table.bob.click(reply, label="Sources")).response)


async def test_the_save_button_keeps_that_answer_without_ruling_again(table):
    form = await table.bob.click((await table.judge("my words")).response, label="Save")
    assert filled_in(form)["name"] == "Kind Nurse + Straw Doll"
    table.services.judge.result = DEPENDS
    assert "Saved as Ours" in shown(last(await submit(table.bob, form, name="Ours", tags="a, b")))
    reply = await table.scenario("show", name="ours")
    assert reply.embeds[0].title == "Two"
    assert "my words" in reply.content
    assert table.bob.mention in reply.content


@pytest.mark.parametrize("again", ["STRASSE’S  é", "Straße's e\N{COMBINING ACUTE ACCENT}", "stra\u200bsse's É"])
async def test_saving_never_overwrites(table, again):
    await table.save("Straße's é", "first")
    refusal = await table.save(again, "second")
    assert refusal.ephemeral
    assert "already a scenario" in refusal.content
    form = await table.bob.click((await table.judge("third")).response, label="Save")
    refusal = last(await submit(table.bob, form, name=again, ruling="Long thought."))
    assert "already a scenario" in refusal.content
    assert "Long thought." in shown(refusal)
    assert "first" in (await table.scenario("show", name=again)).content


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"name": "\u200b"}, "needs a name"),
        ({"name": "😀" * 41}, "at most 80"),
        ({"tags": "x" * 25}, "at most 10 tags"),
        ({"tags": ",".join("abcdefghijk")}, "at most 10 tags"),
    ],
)
async def test_what_is_past_a_limit_gets_private_advice(table, options, advice):
    reply = await table.save(**options)
    assert reply.ephemeral
    assert advice in reply.content
    assert await table.names() == []


async def test_a_full_server_is_told_so(table, monkeypatch):
    monkeypatch.setattr(rows, "MOST_SCENARIOS", 1)
    await table.save("One")
    assert "Delete some" in (await table.save("Two")).content
    await table.scenario("delete", name="One")
    assert "Saved as" in (await table.save("Two")).content
    assert "Delete some" in (await table.scenario("undo", name="One")).content


async def test_a_table_ruling_stands_apart_even_where_there_is_no_verdict(table_with):
    table = await table_with(UNDECIDED)
    await table.save()
    await table.scenario("ruling", by=table.mod, name="Doll", ruling="We flip a coin.")
    reply = await table.scenario("show", name="Doll")
    ours, official = reply.embeds
    assert ours.title == "Table ruling"
    assert "We flip a coin." in ours.description
    assert f"table ruling by {table.mod.mention}" in reply.content
    assert official.title.startswith("Undecided")
    assert "coin" not in markdown_of(official)


async def test_judge_points_to_a_scenario_with_just_the_same_cards(table):
    await table.save("Doll", ruling="Three here.")
    table.services.judge.result = replace(COMPUTED, cards=COMPUTED.cards[::-1])
    answer = (await table.judge()).response
    assert "same cards: Doll (with a table ruling)" in shown(answer)
    assert "Three here." in shown((await table.bob.click(answer, label="Saved: Doll")).response)
    for cards in [("Straw Doll",), (*COMPUTED.cards, "Spark"), ()]:
        table.services.judge.result = replace(COMPUTED, cards=cards)
        assert not (await table.judge()).response.content


async def test_autocomplete_offers_names_that_start_so_first(table):
    for name in ("A doll", "Dollhouse", "Nurse", "100%_done"):
        await table.save(name)
    assert await table.names("DOLL") == ["Dollhouse", "A doll"]
    assert await table.names("%") == ["100%_done"]
    assert len(await table.names()) == 4


@pytest.mark.parametrize("typed", ["trample", "Deathtuoch trample"])
async def test_a_name_that_is_nearly_right_gets_a_suggestion(table, typed, monkeypatch):
    monkeypatch.setattr("bot.store.shelf._MOST_COMPARED", 1)
    await table.save("A doll")
    await table.save("Deathtouch trample")
    assert "Did you mean “Deathtouch trample”?" in (await table.scenario("show", name=typed)).content


async def test_a_list_is_paged_and_keeps_its_filter(table):
    tag = "é:" * 12
    for number in range(27):
        await table.save(f"Case {number:02}", tags=tag if number % 9 else "other")
    assert len(await table.names("case")) == 25
    reply = await table.scenario("list", tag=tag, card="straw doll", author=table.alice)
    seen = list(menu(reply))
    await table.restart()
    for _ in range(2):
        await table.alice.click(reply, label="Next")
        seen += menu(reply)
    assert seen == [f"Case {number:02}" for number in range(27) if number % 9]
    assert "24 in all · Page 3 of 3" in shown(reply)
    assert "Case 26" in (await table.alice.select(reply, [menu(reply)["Case 26"]])).response.content


async def test_a_list_is_narrowed_by_tag_card_or_author(table):
    await table.save("Hers", tags="combat")
    table.services.judge.result = replace(COMPUTED, cards=("Æther Spark",))
    await table.save("His", by=table.bob, tags="combat tricks")
    for narrowed, names in [
        ({"tag": "#Combat"}, ["Hers"]),
        ({"card": "aether"}, ["His"]),
        ({"author": table.bob}, ["His"]),
    ]:
        assert list(menu(await table.scenario("list", **narrowed))) == names
    assert "No scenario here fits" in (await table.scenario("list", card="%")).content
    assert await table.names("tr", "list", "tag") == ["combat tricks"]
    assert await table.names("aet", "list", "card") == ["Æther Spark"]


async def test_search_finds_every_word_in_any_form_and_puts_names_first(table):
    await table.save("Triggers", "Nothing much.")
    await table.save("Other", "Lim-Dûl's ability triggered twice.", ruling="We allow takebacks.")
    assert list(menu(await table.scenario("search", words="triggering"))) == ["Triggers", "Other"]
    for words in ("abilities TRIGGER", "lim dul", "takeback", '"twice" -(ability*'):
        assert list(menu(await table.scenario("search", words=words))) == ["Other"]
    for words in ("trigger zebra", "wice", "' OR 1=1 --", "%"):
        assert "No scenario" in (await table.scenario("search", words=words)).content


async def test_whatever_is_typed_stays_text_and_fits(table_with):
    table = await table_with(enormous("_*" * 600))
    name = "@everyone **" + "_" * 68
    tags = ",".join(f"{n}" + "*" * 23 for n in range(10))
    for reply in (await table.save(name, "_" * 4000, tags=tags, ruling="|" * 1500), await table.scenario("list")):
        assert name in shown(reply) or name in menu(reply)
        assert "@everyone" not in reply.content
        assert sum(len(markdown_of(embed)) for embed in reply.embeds) <= 6000 + 30  # and the line breaks that join them
        for embed in reply.embeds:
            assert_within_limits(embed)
    assert "Edit" in buttons(await table.scenario("show", name=name))
