"""Nothing crosses servers, and what should go does go."""

import sqlite3
from contextlib import closing

import discord
import pytest

from bot.store import store_path
from tests.support.server import buttons, last, shown, submit


def on_disk(table):
    return b"".join(
        path.read_bytes() for path in table.services.data_dir.glob(f"{store_path(table.services.data_dir).name}*")
    )


async def test_no_command_sees_another_servers_scenarios(table):
    await table.save("Secret", "secret words", tags="secret")
    await table.scenario("ruling", name="Secret", ruling="secret ruling")
    other = await table.other_server()
    commands = [("list", {}), ("list", {"author": other.alice}), ("search", {"words": "words"}), ("export", {})]
    commands += [(command, {"name": "Secret"}) for command in ("show", "edit", "delete", "undo")]
    for command, options in commands:
        reply = await other.scenario(command, by=other.mod, **options)
        assert not (reply.embeds or reply.attachments or reply.components or "Did you mean" in reply.content)
    for command, option in [("show", "name"), ("undo", "name"), ("list", "tag"), ("list", "card")]:
        assert (await other.names("", command, option), bool(await table.names("", command, option))) == ([], True)
    assert not (await other.judge()).response.content
    assert "Saved as" in (await other.save("Secret")).content
    assert "secret ruling" in shown(await table.scenario("show", name="Secret"))


async def test_no_forged_id_reaches_another_server(table):
    case = buttons((await table.judge("secret words")).response)["Edit"]["custom_id"].removesuffix(":edit")
    scenario = buttons(await table.save("Secret", "secret words"))["Edit"]["custom_id"].removesuffix(":edit")
    await table.scenario("ruling", name="Secret", ruling="secret ruling")
    other = await table.other_server()
    message = (await other.judge()).response
    pages = ["steps:open:0", "sources:next:0", "board:open:0"]
    ids = [f"{case}:{action}" for action in [*pages, "edit", "save", "named", "card"]]
    ids += [
        f"{scenario}:{action}" for action in [*pages, "changes:open:0", "show", "edit", "edited:2", "renew", "undo:2"]
    ]
    results = [await other.forge(other.mod, message, custom_id) for custom_id in ids]
    results.append(await other.forge(other.mod, message, "scenarios:open", [scenario.removeprefix("scenario:")]))
    for result in results:
        assert last(result).content.startswith(("I no longer have that answer", "I have no such scenario"))
    assert "secret ruling" in shown(await table.scenario("show", name="Secret"))


async def test_outside_a_server_scenarios_belong_to_the_user(table):
    await table.alice.user.slash("scenario save", name="Mine", situation="Private?")
    assert "Private?" in (await table.alice.user.slash("scenario show", name="mine")).response.content
    assert await table.bob.user.autocomplete("scenario show", "name", "") == []
    assert await table.names() == []


async def test_so_they_do_in_a_server_that_has_not_added_the_bot(table, monkeypatch):
    monkeypatch.setattr(discord.Interaction, "is_user_integration", lambda _: True)
    await table.save("Mine")
    assert "No scenario" in (await table.scenario("show", by=table.mod, name="Mine")).content
    assert "Mine" in (await table.alice.user.slash("scenario show", name="Mine")).response.content
    answer = (await table.judge()).response
    assert "Mine" not in answer.content
    assert "Mine" in (await table.judge(private=True)).response.content
    assert (await table.bob.click(answer, label="All steps")).response.embeds


async def test_forget_leaves_no_trace_in_the_file(table):
    answer = (await table.judge()).response
    await table.save("Hers", "xylophone one")
    await submit(
        table.alice, await table.alice.slash(table.channel, "scenario edit", name="Hers"), situation="xylophone two"
    )
    await table.alice.user.slash("scenario save", name="Own", situation="xylophone three")
    await table.alice.user.slash("table", players=3)
    await table.save("His", by=table.bob)
    traces = (b"xylophone", str(table.alice.id).encode(), table.alice.id.to_bytes(8))
    warning = (await table.alice.slash(table.channel, "forget")).response
    assert "1 scenario in servers" in warning.content
    assert all(trace in on_disk(table) for trace in traces)
    await table.alice.click(warning, label="Erase everything")
    assert warning.content.startswith("Erased.")
    assert not any(trace in on_disk(table) for trace in traces)
    assert await table.names() == ["His"]
    assert "no longer have" in (await table.bob.click(answer, label="Sources")).response.content


async def test_forget_says_so_when_a_reader_keeps_the_words_on_the_disk_and_they_go_later(table):
    await table.save("Hers", "xylophone")
    warning = (await table.alice.slash(table.channel, "forget")).response
    with closing(sqlite3.connect(store_path(table.services.data_dir))) as backup:
        backup.executescript("BEGIN; SELECT * FROM scenarios")
        await table.alice.click(warning, label="Erase everything")
    assert "couldn't overwrite it" in warning.content
    assert b"xylophone" in on_disk(table)
    await table.wait()
    assert b"xylophone" not in on_disk(table)


async def test_one_who_is_forgotten_may_leave_their_scenarios_to_the_group(table):
    await table.save("His", by=table.mod, ruling="First.")
    await table.save("Hers")
    for ruling in ("Second.", "Third."):
        await table.scenario("ruling", by=table.mod, name="Hers", ruling=ruling)
    await table.mod.click((await table.mod.slash(table.channel, "forget")).response, label="Erase, but leave those")
    assert table.mod.id.to_bytes(8) not in on_disk(table)
    assert "First." in shown(await table.scenario("show", name="His"))
    assert "Third." in shown(await table.scenario("show", name="Hers"))


def tell(table, event, **fields):
    """An event from the gateway, with the simulated server left as it is."""
    table.discord.backend.emit(event, {"id": str(table.guild.id), **fields})


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(table):
    other = await table.other_server()
    await other.save("Stays")
    await table.alice.user.slash("scenario save", name="Own", situation="Personal?")
    await table.save("Goes", "xylophone")
    await table.mod.slash(table.channel, "table", players=3)
    tell(table, "GUILD_DELETE")
    await table.discord.settle()
    await table.wait(days=29)
    assert b"xylophone" in on_disk(table)
    table.clock.skip(days=1)
    await table.discord.advance_time(3600)
    assert b"xylophone" not in on_disk(table)
    assert str(table.guild.id).encode() not in on_disk(table)
    assert await other.names() == ["Stays"]
    assert len(await table.alice.user.autocomplete("scenario show", "name", "")) == 1


async def test_a_removal_while_the_bot_was_down_counts_from_when_it_is_noticed(table):
    await table.save("Goes", "xylophone")
    table.discord.bot._connection._remove_guild(table.discord.bot.get_guild(table.guild.id))  # with no event
    await table.wait(days=100)
    await table.wait(days=29)
    assert b"xylophone" in on_disk(table)
    await table.wait(days=1)
    assert b"xylophone" not in on_disk(table)


@pytest.mark.parametrize("fields", [{"unavailable": True}, {}], ids=["an outage", "added again while the bot was down"])
async def test_a_server_that_still_has_the_bot_loses_nothing(table, fields):
    await table.save("Stays")
    tell(table, "GUILD_DELETE", **fields)
    await table.discord.settle()
    await table.wait(days=1)
    table.clock.skip(days=100)
    if fields:
        await table.wait()
    await table.restart()
    await table.wait(days=100)
    assert await table.names() == ["Stays"]
