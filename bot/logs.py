"""The log of the running bot, the same in each of its processes."""

import logging
import re

# An HTTP error can quote its address, and an interaction's address holds a token that acts as the bot.
_IN_ADDRESS = re.compile(r"((?:webhooks|interactions)/\d+/)[\w.-]+")


class _WithoutTokens(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _IN_ADDRESS.sub(r"\1<token>", super().format(record))
        return line.replace(self._token, "<token>") if self._token else line


def log_handler(token: str = "") -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutTokens(token))
    return handler


def start_logging(token: str = "") -> None:
    logging.basicConfig(level=logging.INFO, handlers=[log_handler(token)])
    logging.getLogger("discord").setLevel(logging.WARNING)
