"""Settings, from the environment or from `.env` in the current folder. docs/interface.md lists them."""

import codecs
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import UserError

GET_A_TOKEN = (
    "Open your application at https://discord.com/developers/applications, press Bot > Reset Token, "
    "and put DISCORD_TOKEN=<the token> in .env or the environment."
)
_PREFIX = "TABLEJUDGE_"
_QUOTES = "\"'“”‘’"


def _address(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in schemes or not parts.hostname:
            raise ValueError(f"should be an address that starts with {' or '.join(f'{s}://' for s in schemes)}")
        return url

    return AfterValidator(check)


WebAddress = Annotated[str, _address("https", "http")]
SocketAddress = Annotated[str, _address("wss", "ws")]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, extra="ignore", frozen=True)

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    data_dir: Path = Field(default_factory=lambda: user_data_path("tablejudge", appauthor=False))
    auto_sync: bool = True
    workers: int = Field(default=2, ge=1, le=32)
    shard_count: int | None = Field(default=None, ge=1, le=4096)  # None for as many as Discord advises
    shards: str = ""  # those that this machine runs, as "0-3"; empty for all
    launcher: str = "tablejudge"  # how messages spell the command; start.py sets it

    discord_api_url: WebAddress = "https://discord.com/api/v10"
    discord_gateway_url: SocketAddress = "wss://gateway.discord.gg/"
    scryfall_bulk_url: WebAddress = "https://api.scryfall.com/bulk-data"
    rules_page_url: WebAddress = "https://magic.wizards.com/en/rules"
    rules_fallback_url: WebAddress = "https://api.academyruins.com/link/cr"
    policy_page_url: WebAddress = "https://wpn.wizards.com/en/rules-documents"
    policy_fallback_url: WebAddress = "https://api.academyruins.com/link/"  # followed by "mtr", "ipg" or "jar"

    @field_validator("*", mode="before")
    @classmethod
    def _unquote(cls, value: object) -> object:
        # `docker run --env-file` and cmd.exe's `set` keep the quotes in the value.
        if isinstance(value, str) and len(value := value.strip()) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
            return value[1:-1].strip()
        return value

    @field_validator("token")
    @classmethod
    def _drop_scheme(cls, token: SecretStr) -> SecretStr:
        return SecretStr(re.sub(r"(?i)^bot\s+", "", token.get_secret_value()))

    @field_validator("shards")
    @classmethod
    def _check_shards(cls, shards: str, known: ValidationInfo) -> str:
        numbers = [int(n) for n in shards.split("-")] if re.fullmatch(r"[0-9]{1,4}(-[0-9]{1,4})?", shards) else []
        if shards and not (numbers and numbers[0] <= numbers[-1] < (known.data.get("shard_count") or 0)):
            raise ValueError(f"should be a range such as 0-3, of numbers below {_PREFIX}SHARD_COUNT")
        return shards

    @property
    def shard_ids(self) -> list[int] | None:
        first, _, last = self.shards.partition("-")
        return list(range(int(first), int(last or first) + 1)) if first else None

    def usable_token(self) -> str:
        token = self.token.get_secret_value()
        if not token:
            raise UserError(f"DISCORD_TOKEN is not set. {GET_A_TOKEN}")
        if not re.fullmatch(r"[!-~]+", token):
            raise UserError(f"DISCORD_TOKEN holds spaces or other characters that no token has. {GET_A_TOKEN}")
        return token

    @field_validator("data_dir")
    @classmethod
    def _locate(cls, path: Path) -> Path:
        try:
            return path.expanduser().absolute()
        except RuntimeError as error:
            raise ValueError("names a home folder that does not exist") from error


def load_settings(env_file: Path = Path(".env")) -> Settings:
    try:
        if not env_file.is_file():
            return Settings()
        return Settings(_env_file=env_file, _env_file_encoding=_encoding(env_file.read_bytes()))
    except ValidationError as error:
        # Pydantic's own report quotes the values, and one of them could be the token.
        faults = (f"{_PREFIX}{str(e['loc'][0]).upper()} {_complaint(e['msg'])}" for e in error.errors())
        raise UserError(f"{'; '.join(faults)}. Correct it in the environment or in {env_file}.") from None
    except (OSError, UnicodeError) as error:
        raise UserError(f"Can't read {env_file}: {error}.") from None


def _complaint(message: str) -> str:
    return message.removeprefix("Value error, ").removeprefix("Input ").removesuffix(", unable to interpret input")


def _encoding(saved: bytes) -> str:
    """Notepad may add a byte order mark or use the old code page; PowerShell's `>` writes UTF-16."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        saved.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
