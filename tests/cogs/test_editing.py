"""Changing, deleting and undoing, and who may."""

import pytest

from tests.support.answers import DEPENDS
from tests.support.server import buttons, filled_in, last, shown, submit


async def form_of(table, by, name="Doll"):
    return await by.slash(table.channel, "scenario edit", name=name)


async def state(table, name="Doll"):
    return filled_in(await form_of(table, table.mod, name))


async def test_only_a_new_situation_is_ruled_again(table):
    await table.save("Doll", "Earlier?")
    table.services.judge.result = DEPENDS
    await submit(table.alice, await form_of(table, table.alice), tags="new")
    assert (await table.scenario("show", name="Doll")).embeds[0].title == "Two"
    await submit(table.alice, await form_of(table, table.alice), situation="Second?")
    assert (await table.scenario("show", name="Doll")).embeds[0].title == "It depends"
    assert await state(table) == {"name": "Doll", "situation": "Second?", "tags": "new", "ruling": ""}
    assert "No scenario" in (await table.scenario("search", words="earlier")).content


async def test_a_rename_frees_the_old_name_and_takes_none_that_is_in_use(table):
    await table.save("Doll")
    await table.save("Nurse")
    assert "already a scenario" in (await table.scenario("rename", name="Doll", new_name="NURSE")).content
    await table.scenario("rename", name="Doll", new_name="DOLL")
    await table.scenario("rename", name="Nurse", new_name="Medic")
    assert await table.names() == ["DOLL", "Medic"]


async def test_two_edits_of_different_things_are_both_kept(table):
    await table.save("Doll", "First?")
    hers, his = await form_of(table, table.alice), await form_of(table, table.mod)
    await submit(table.alice, hers, situation="Second?", name="Renamed")
    await table.restart()
    await submit(table.mod, his, ruling="We say three.")
    assert await state(table, "Renamed") == {
        "name": "Renamed",
        "situation": "Second?",
        "tags": "",
        "ruling": "We say three.",
    }


async def test_the_later_of_two_edits_of_one_thing_is_handed_back(table):
    await table.save()
    hers, his = await form_of(table, table.alice), await form_of(table, table.mod)
    await submit(table.alice, hers, ruling="Her view.")
    refusal = shown(last(await submit(table.mod, his, ruling="His view.")))
    assert "Someone changed the table ruling" in refusal
    assert "His view." in refusal
    assert (await state(table))["ruling"] == "Her view."


async def test_an_edit_of_what_was_deleted_meanwhile_is_handed_back(table):
    await table.save()
    form = await form_of(table, table.alice)
    await table.scenario("delete", by=table.mod, name="Doll")
    refusal = shown(last(await submit(table.alice, form, ruling="Her view.")))
    assert "/scenario undo" in refusal
    assert "Her view." in refusal


async def test_undo_goes_back_step_by_step(table):
    await table.save("Doll", "First?")
    original = await state(table)
    table.services.judge.result = DEPENDS
    await submit(table.alice, await form_of(table, table.alice), situation="Second?")
    await table.scenario("rename", name="Doll", new_name="Other")
    await table.scenario("delete", name="Other")
    assert (await table.names(), await table.names(command="undo")) == ([], ["Other"])
    await table.wait(days=29)
    for name in ("Other", "Other", "Doll"):
        assert "back as it was" in (await table.scenario("undo", name=name)).content
    assert await state(table) == original
    assert (await table.scenario("show", name="Doll")).embeds[0].title == "Two"
    assert "nothing to undo" in (await table.scenario("undo", name="Doll")).content


async def test_an_undo_can_be_taken_back(table):
    await table.save()
    reply = await table.scenario("ruling", name="Doll", ruling="Ours.")
    await table.alice.click(reply, label="Undo")
    assert (await state(table))["ruling"] == ""
    await table.alice.click(reply, label="Redo")
    assert (await state(table))["ruling"] == "Ours."


async def test_an_old_undo_button_does_not_wipe_out_a_later_edit(table):
    await table.save()
    reply = await table.scenario("ruling", name="Doll", ruling="Hers.")
    await table.scenario("ruling", by=table.mod, name="Doll", ruling="His.")
    assert "changed again" in last(await table.alice.click(reply, label="Undo")).content
    assert (await state(table))["ruling"] == "His."


async def test_a_deleted_scenario_comes_back_beside_one_that_took_its_name(table):
    await table.save("Doll", "Old?")
    await table.scenario("delete", name="Doll")
    await table.save("doll", "New?", by=table.bob)
    await table.scenario("undo", name="Doll")
    assert (await state(table, "Doll (2)"))["situation"] == "Old?"
    assert (await state(table))["situation"] == "New?"


async def test_nothing_can_be_undone_after_thirty_days(table):
    await table.save("Edited")
    await table.save("Deleted")
    await table.scenario("ruling", name="Edited", ruling="Ours.")
    await table.scenario("delete", name="Deleted")
    await table.wait(days=30)
    assert "30 days" in (await table.scenario("undo", name="Edited")).content
    assert "nothing to undo" in (await table.scenario("undo", name="Deleted")).content
    assert (await table.names(), await table.names(command="undo")) == (["Edited"], [])


@pytest.mark.parametrize(
    ("command", "options"),
    [("edit", {}), ("rename", {"new_name": "His"}), ("ruling", {"ruling": "His."}), ("delete", {}), ("undo", {})],
)
async def test_another_player_can_change_nothing(table, command, options):
    await table.save()
    await table.scenario("ruling", name="Doll", ruling="Hers.")
    before = await state(table)
    refusal = await table.scenario(command, by=table.bob, name="Doll", **options)
    assert refusal.ephemeral
    assert "Only the one who saved" in refusal.content
    assert await state(table) == before


@pytest.mark.parametrize("action", ["edit", "edited:2", "renew", "undo:2"])
async def test_nor_by_a_button(table, action):
    public = await table.save()
    await table.scenario("ruling", name="Doll", ruling="Hers.")
    forged = buttons(public)["Edit"]["custom_id"].replace("edit", action)
    assert "Only the one who saved" in last(await table.forge(table.bob, public, forged)).content
