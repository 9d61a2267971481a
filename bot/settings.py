"""The settings of a running bot, checked. docs/interface.md lists them."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from bot import environment
from bot.environment import CORRECT_IT, PREFIX
from bot.errors import UserError

GET_A_TOKEN = (
    "Open your application at https://discord.com/developers/applications, press Bot > Reset Token, "
    "and put DISCORD_TOKEN=<the token> in .env or the environment."
)


def _address(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        try:
            parts = urlsplit(url)
            if parts.port == 0:
                raise ValueError
        except ValueError:  # whose own words quote the value
            raise ValueError("should be an address with a valid host, and a port from 1 to 65535 if any") from None
        if parts.scheme not in schemes or not parts.hostname:
            raise ValueError(f"should be an address that starts with {' or '.join(f'{s}://' for s in schemes)}")
        return url

    return AfterValidator(check)


WebAddress = Annotated[str, _address("https", "http")]
SocketAddress = Annotated[str, _address("wss", "ws")]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    token: SecretStr = SecretStr("")
    data_dir: Path = Field(default_factory=environment.data_dir)
    auto_sync: bool = True
    workers: int = Field(default=2, ge=1, le=32)
    shard_count: int | None = Field(default=None, ge=1, le=4096)  # None for as many as Discord advises
    shards: str = ""  # those that this machine runs, as "0-3"; empty for all
    launcher: str = Field(default_factory=environment.launcher)

    discord_api_url: WebAddress = "https://discord.com/api/v10"
    discord_gateway_url: SocketAddress = "wss://gateway.discord.gg/"
    scryfall_bulk_url: WebAddress = "https://api.scryfall.com/bulk-data"
    rules_page_url: WebAddress = "https://magic.wizards.com/en/rules"
    rules_fallback_url: WebAddress = "https://api.academyruins.com/link/cr"
    policy_page_url: WebAddress = "https://wpn.wizards.com/en/rules-documents"
    policy_fallback_url: WebAddress = "https://api.academyruins.com/link/"  # followed by "mtr", "ipg" or "jar"

    @field_validator("token")
    @classmethod
    def _drop_scheme(cls, token: SecretStr) -> SecretStr:
        return SecretStr(re.sub(r"(?i)^bot\s+", "", token.get_secret_value()))

    @field_validator("shards")
    @classmethod
    def _check_shards(cls, shards: str, known: ValidationInfo) -> str:
        numbers = [int(n) for n in shards.split("-")] if re.fullmatch(r"[0-9]{1,4}(-[0-9]{1,4})?", shards) else []
        if shards and not (numbers and numbers[0] <= numbers[-1] < (known.data.get("shard_count") or 0)):
            raise ValueError(f"should be a range such as 0-3, of numbers below {PREFIX}SHARD_COUNT")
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


def variable(field: str) -> str:
    return "DISCORD_TOKEN" if field == "token" else f"{PREFIX}{field.upper()}"


def load_settings() -> Settings:
    stated = environment.stated()
    values = {field: stated[variable(field)] for field in Settings.model_fields if variable(field) in stated}
    try:
        return Settings.model_validate(values | {"data_dir": environment.data_dir()})
    except ValidationError as error:
        # Pydantic's own report quotes the values, and one of them could be the token.
        faults = (f"{variable(str(e['loc'][0]))} {_complaint(e['msg'])}" for e in error.errors())
        raise UserError(f"{'; '.join(faults)}. {CORRECT_IT}") from None


def unknown_settings() -> dict[str, str | None]:
    """The stated names that look like ours and are not, each with the nearest setting, if one is near."""
    known = {name.removeprefix(PREFIX): name for name in map(variable, Settings.model_fields)}
    return {
        name: next((known[near] for near in get_close_matches(name.removeprefix(PREFIX), known, 1, 0.55)), None)
        for name in sorted(environment.stated().keys() - known.values())
        if name.startswith(PREFIX) and not name.startswith(f"{PREFIX}TEST_")
    }


def _complaint(message: str) -> str:
    return message.removeprefix("Value error, ").removeprefix("Input ").removesuffix(", unable to interpret input")
