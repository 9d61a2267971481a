"""The look-up commands and their buttons, through discord.py's real command tree."""

import shutil
from types import SimpleNamespace

import discord
import pytest

from bot.data_folder import library_path
from bot.lookups.mana import provide_emoji
from bot.lookups.symbols import SYMBOLS
from tests.support.server import buttons, last, shown


@pytest.fixture
def synced(table, real_data_dir):
    """The library arrives while the bot runs."""
    shutil.copyfile(library_path(real_data_dir), library_path(table.services.data_dir))
    return table


async def look(table, command, **options):
    return last(await table.alice.slash(table.channel, command, **options))


async def answers_to(table, text):
    before = len(table.channel.history())
    await table.alice.send(table.channel, text.replace("@bot", table.discord.bot.user.mention))
    return table.channel.history()[before + 1 :]


async def test_a_card_is_shown_to_the_table_or_only_to_the_asker(table):
    reply = await look(table, "card", name="grim popet")
    assert (reply.embeds[0].title, reply.ephemeral) == ("Grim Poppet", False)
    assert "<:mana_7:" in reply.embeds[0].description
    assert (await look(table, "card", name="grim poppet", private=True)).ephemeral


async def test_emoji_are_uploaded_once(table):
    await table.restart()
    assert "<:mana_7:" in (await look(table, "card", name="grim poppet")).embeds[0].description
    assert len(await table.discord.bot.fetch_application_emojis()) == len(SYMBOLS)


async def test_emoji_that_discord_refuses_stay_text():
    async def held():
        return []

    async def upload(name, image):
        if name != "mana_w":
            raise discord.HTTPException(SimpleNamespace(status=400, reason="Bad Request"), "No room")
        return "<:mana_w:1>"

    emoji = {}
    await provide_emoji(SimpleNamespace(fetch_application_emojis=held, create_application_emoji=upload), emoji)
    assert emoji == {"W": "<:mana_w:1>"}


async def test_look_ups_follow_the_library_when_it_arrives(table, real_data_dir):
    assert "no rules yet" in shown(await look(table, "rule", query="702.19b"))
    shutil.copyfile(library_path(real_data_dir), library_path(table.services.data_dir))
    assert "lethal damage" in shown(await look(table, "rule", query="702.19b"))


async def test_an_offered_card_takes_the_place_of_the_question(synced):
    reply = await look(synced, "card", name="jace")
    await synced.alice.click(reply, label="Jace Beleren")
    assert reply.embeds[0].title == "Jace Beleren"
    await synced.alice.click(reply, label=next(iter(buttons(reply))))
    assert reply.embeds[0].title == "Rulings for Jace Beleren"


async def test_a_rule_leads_to_its_parent_neighbours_and_references_even_after_a_restart(synced):
    reply = await look(synced, "rule", query="702.19a")
    assert list(buttons(reply)) == ["↑ 702.19", "702.19b →", "510 Combat Damage Step"]
    await synced.restart()
    await synced.alice.click(reply, label="702.19b →")
    assert reply.embeds[0].title == "702.19b Trample"


async def test_someone_else_turns_the_pages_of_a_copy_of_their_own(synced):
    reply = await look(synced, "policy", query="ipg 2.1")
    copy = last(await synced.bob.click(reply, label="Next"))
    assert copy.ephemeral
    await synced.bob.click(copy, label="Next")
    assert "Page 3 of" in shown(copy)
    assert "Page 1 of" in shown(reply)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("rulings", {"name": "spark double", "about": "a token that is a copy of a planeswalker " * 3}),
        ("rule", {"query": "what happens to a spell when all of its targets are illegal as it tries to resolve"}),
    ],
)
async def test_words_too_long_for_a_button_outlast_a_turn_of_the_page(synced, command, options):
    reply = await look(synced, command, **options)
    first = shown(reply)
    await synced.alice.click(reply, label="Next")
    assert "Page 2 of" in shown(reply)
    await synced.alice.click(reply, label="Back")
    assert shown(reply) == first


@pytest.mark.parametrize(
    ("command", "option", "typed", "first"),
    [
        ("card", "name", "craterh", "Craterhoof Behemoth"),
        ("rulings", "name", "bob", "Dark Confidant"),
        ("rule", "query", "tram", "702.19"),
        ("define", "term", "landf", "landfall"),
        ("policy", "query", "missed", "IPG 2.1"),
    ],
)
async def test_each_command_completes_what_is_typed(synced, command, option, typed, first):
    assert (await synced.alice.autocomplete(synced.channel, command, option, typed))[0]["value"] == first


async def test_names_in_brackets_that_it_may_not_answer_leave_a_line_in_the_log(table, caplog):
    caplog.set_level("INFO")
    table.discord.inject_error("POST", "/channels/*/messages", status=403, code=50013, message="Missing Permissions")
    assert await answers_to(table, "@bot [[grim poppet]]") == []
    assert "without Send Messages and Embed Links" in caplog.text
    assert not table.discord.errors


async def test_names_in_brackets_are_answered_only_when_the_bot_is_mentioned(table):
    assert await answers_to(table, "look at [[grim poppet]]") == []
    assert await answers_to(table, "@bot hello") == []
    (reply,) = await answers_to(table, "@bot [[grim poppet]] and [[Vizier of Remedies]] and [[@everyone]]")
    assert [embed.title for embed in reply.embeds[:2]] == ["Grim Poppet", "Vizier of Remedies"]
    assert "@everyone" not in reply.embeds[2].title


async def test_a_bug_behind_a_name_in_brackets_gets_an_apology(table, monkeypatch, caplog):
    monkeypatch.setattr("bot.lookups.service.look_up", None)
    await table.alice.send(table.channel, f"{table.discord.bot.user.mention} [[grim poppet]]")
    apology = table.channel.history()[-1].content
    assert apology.startswith("Sorry")
    assert f"Bug {apology.rstrip('.').split()[-1]}" in caplog.text
