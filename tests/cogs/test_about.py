import shutil
import sys

import discord

from bot.data_folder import library_path


async def about(table):
    result = await table.alice.slash(table.channel, "about")
    assert result.response.ephemeral
    return result.response.embeds[0]


async def test_it_carries_the_notice_and_admits_to_the_starter(table):
    embed = await about(table)
    assert "unofficial Fan Content" in embed.footer.text
    assert "starter library" in embed.fields[0].value


async def test_it_acknowledges_before_it_reads_the_library(table, monkeypatch):
    def note_requests(data_dir):
        sent.extend(request.path for request in table.discord.http_requests)
        return discord.Embed(title="Tablejudge")

    sent = []
    monkeypatch.setattr(sys.modules["cogs.about"], "about_embed", note_requests)
    await about(table)
    assert any(path.endswith("/callback") for path in sent)


async def test_it_gives_the_dates_of_the_data(table, real_data_dir):
    shutil.copy(library_path(real_data_dir), table.services.data_dir)
    rules, cards = (field.value for field in (await about(table)).fields)
    assert "2026-04-17" in rules
    assert "rulings, loaded on 20" in cards
