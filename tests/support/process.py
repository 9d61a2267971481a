"""Starts the real `tablejudge` process, cut off from the developer's settings and from the internet."""

import asyncio
import contextlib
import os
import subprocess
import sys
from pathlib import Path

from bot.settings import Settings

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "bot")
NOWHERE = "127.0.0.1:1"
PATIENCE = 60


def environment(folder, **settings):
    """The socket guard does not reach a child process, so every address setting is set, and must be loopback."""
    ours = ("TABLEJUDGE_", "DISCORD_")
    kept = {k: v for k, v in os.environ.items() if not k.upper().startswith(ours) and not k.upper().endswith("_PROXY")}
    addresses = {
        f"TABLEJUDGE_{name.upper()}": f"{field.default.partition('s:')[0]}://{NOWHERE}/"
        for name, field in Settings.model_fields.items()
        if name.endswith("_url")
    }
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    chosen = kept | addresses | {"PYTHONPATH": path, "TABLEJUDGE_DATA_DIR": str(folder / "data")} | settings
    assert all("://127.0.0.1:" in chosen[name] for name in addresses)
    return chosen


def tablejudge(folder, *arguments, stdin=b"", **settings):
    """Runs a command to its end, in `folder`."""
    env = environment(folder, **settings)
    done = subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, cwd=folder, env=env, timeout=300)
    return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())


class RunningBot:
    def __init__(self, process):
        self.process = process
        self.log = ""

    async def logs(self, words, patience=PATIENCE):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while words not in self.log and (line := await self.process.stdout.readline()):
                    self.log += line.decode()
        assert words in self.log

    async def ends(self):
        """The exit status. The pipe closes only when the workers have gone too."""
        async with asyncio.timeout(PATIENCE):
            self.log += (await self.process.stdout.read()).decode()
            return await self.process.wait()


@contextlib.asynccontextmanager
async def running_bot(folder, **settings):
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        "run",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        env=environment(folder, **settings),
    )
    bot = RunningBot(process)
    try:
        yield bot
    finally:
        if process.returncode is None:
            process.terminate()
        try:
            await bot.ends()
        finally:
            if process.returncode is None:
                process.kill()
            print(bot.log)
