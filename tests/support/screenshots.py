"""Draws the bot's real replies as a phone would show them, in a simulation of Discord.

    python -m tests.support.screenshots docs/images/reply.png [QUESTION]

It needs `pip install 'simcord[screenshot]'` and Chromium, and answers from the starter library,
so that the picture holds no ruling or rule text.
"""

import asyncio
import io
import shutil
import sys
import tempfile
from contextlib import closing
from functools import partialmethod
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from playwright.async_api import BrowserType

from tests.support.answers import README_QUESTION
from tests.support.judges import LocalJudge
from tests.support.server import open_table

PHONE = (430, 1600)
# simcord refuses the page's requests to anywhere else; this also keeps the browser's own at home.
_OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--no-proxy-server"]


async def screenshot(table, message, viewer=None):
    launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"), args=_OFFLINE)
    with patch.object(BrowserType, "launch", launch):
        async with table.discord.preview(table.channel, viewers=[viewer or table.alice]) as preview:
            capture = await preview.screenshot(target=message, viewport=PHONE, allow_incomplete=True)
    return Image.open(io.BytesIO(capture.png)).convert("RGB")


async def main(target, question=README_QUESTION):
    with tempfile.TemporaryDirectory() as folder, closing((judge := LocalJudge(Path(folder))).desk):
        async with open_table(judge, Path(folder)) as table:
            picture = await screenshot(table, (await table.judge(question)).response)
    picture.quantize(128).save(target, optimize=True)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
