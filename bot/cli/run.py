"""`tablejudge run`: start the bot."""

import asyncio
from argparse import ArgumentParser, Namespace

from bot.allocator import give_back_large_blocks
from bot.logs import start_logging
from bot.serving import serve
from bot.settings import load_settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Set DISCORD_TOKEN in the environment or in .env first. Ctrl+C stops the bot."


def run(options: Namespace) -> int:
    settings = load_settings()
    start_logging(settings.token.get_secret_value())
    give_back_large_blocks()
    asyncio.run(serve(settings))
    return 0
