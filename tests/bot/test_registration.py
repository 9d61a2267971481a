import pytest

from bot.registration import same_commands

OPTION = {"name": "private", "description": "Hide it.", "type": 5}
OURS = {
    "name": "judge",
    "type": 1,
    "description": "Settle it.",
    "options": [OPTION | {"required": False}],
    "nsfw": False,
    "default_member_permissions": 8,
    "contexts": [0, 1],
}
AS_DISCORD_RETURNS_IT = OURS | {
    "id": "1",
    "application_id": "2",
    "version": "3",
    "dm_permission": True,
    "name_localizations": None,
    "options": [OPTION],
    "default_member_permissions": "8",
}


def test_what_discord_adds_or_drops_is_no_change():
    assert same_commands([OURS], [AS_DISCORD_RETURNS_IT])


@pytest.mark.parametrize(
    "change",
    [
        {"name": "rule"},
        {"description": "Other."},
        {"options": []},
        {"options": [OPTION | {"required": True}]},
        {"options": [OPTION | {"min_value": 0}]},
        {"contexts": [0]},
    ],
)
def test_any_real_difference_is_a_change(change):
    assert not same_commands([OURS | change], [AS_DISCORD_RETURNS_IT])


def test_a_removed_command_is_a_change():
    assert not same_commands([OURS], [AS_DISCORD_RETURNS_IT, AS_DISCORD_RETURNS_IT | {"name": "old"}])
