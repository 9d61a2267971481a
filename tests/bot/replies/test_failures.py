from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from bot.replies.failures import report_failure_in


async def told(kind, status, code):
    channel = AsyncMock()
    await report_failure_in(channel, kind(SimpleNamespace(status=status, reason=""), {"code": code, "message": "No"}))
    return channel.send.call_args.args[0]


@pytest.mark.parametrize(
    ("kind", "status", "code", "words"),
    [
        (discord.HTTPException, 400, 200000, "AutoMod"),
        (discord.Forbidden, 403, 200001, "AutoMod"),
        (discord.HTTPException, 400, 240000, "harmful links"),
        (discord.HTTPException, 400, 50083, "archived"),
        (discord.Forbidden, 403, 160005, "locked"),
        (discord.NotFound, 404, 10003, "channel was deleted"),
        (discord.NotFound, 404, 10004, "no longer in that server"),
    ],
)
async def test_a_refusal_that_is_no_bug_is_explained_without_a_traceback(kind, status, code, words, caplog):
    assert words in await told(kind, status, code)
    assert "Traceback" not in caplog.text
    assert "Bug" not in caplog.text


async def test_a_malformed_reply_is_still_a_bug(caplog):
    assert "went wrong on my side" in await told(discord.HTTPException, 400, 50035)
    assert "Bug" in caplog.text
