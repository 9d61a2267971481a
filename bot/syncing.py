"""`bot.sync`, with the addresses and the folder that the settings name."""

from collections.abc import Callable
from pathlib import Path

from bot.settings import Settings
from bot.sync import Sources, SyncReport, sync


def sync_library(
    settings: Settings, folder: Path | None, progress: Callable[[str], None], if_changed: bool = False
) -> SyncReport:
    sources = Sources(
        scryfall_bulk_url=settings.scryfall_bulk_url,
        rules_page_url=settings.rules_page_url,
        rules_fallback_url=settings.rules_fallback_url,
        policy_page_url=settings.policy_page_url,
        policy_fallback_url=settings.policy_fallback_url,
    )
    return sync(settings.data_dir, folder=folder, sources=sources, progress=progress, if_changed=if_changed)
