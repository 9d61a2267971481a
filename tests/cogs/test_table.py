"""/table: a server's usual format and size."""

from engine.table import DUEL, Table


async def test_the_usual_table_replaces_the_defaults_in_that_server_alone(table):
    reply = (await table.mod.slash(table.channel, "table", format="Commander")).response
    assert "Commander, with 4 players" in reply.content
    await table.restart()
    await table.judge()
    await table.save()
    await (await table.other_server()).judge()
    await table.alice.user.slash("judge", situation="And here?")
    assert table.services.judge.tables == [Table(True, 4), Table(True, 4), DUEL, DUEL]


async def test_the_size_can_change_without_the_format(table):
    await table.mod.slash(table.channel, "table", format="Commander", players=5)
    await table.mod.slash(table.channel, "table", players=3)
    assert "Commander, with 3 players" in (await table.bob.slash(table.channel, "table")).response.content
    await table.mod.slash(table.channel, "table", format="Other")
    assert "2 players at 20 life" in (await table.bob.slash(table.channel, "table")).response.content


async def test_a_player_may_set_only_their_own(table):
    assert "manage this server" in (await table.alice.slash(table.channel, "table", players=3)).response.content
    await table.alice.user.slash("table", players=6)
    await table.judge()
    await table.alice.user.slash("judge", situation="And here?")
    assert table.services.judge.tables == [DUEL, Table(False, 6)]
