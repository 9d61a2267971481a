"""The sign of life that a running bot leaves, for a container's health check."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from pathlib import Path

from bot.errors import UserError

BEAT = 5.0  # seconds
STALE_AFTER = 120.0  # long enough to ride out a reconnection


def _path(data_dir: Path) -> Path:
    return data_dir / "alive"


async def show_life(data_dir: Path, is_connected: Callable[[], bool]) -> None:
    """Runs on the event loop, so a loop that is stuck shows none."""
    try:
        while True:
            if is_connected():
                with contextlib.suppress(OSError):  # a full disk must not stop the bot; the check will tell
                    _path(data_dir).touch()
            await asyncio.sleep(BEAT)
    finally:
        with contextlib.suppress(OSError):
            _path(data_dir).unlink()


def is_healthy(data_dir: Path) -> bool:
    try:
        return time.time() - _path(data_dir).stat().st_mtime < STALE_AFTER
    except PermissionError:
        raise UserError(f"Can't look in {data_dir}. Check its owner and permissions.") from None
    except OSError:
        return False
