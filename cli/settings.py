"""Settings, from the environment and then from `.env` in the current folder."""

import logging
import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, IPvAnyAddress, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.ui.late_suggestions import log_as_lost_reply
from cli.env_file import ENV_FILE, BadEnvFile, check_env_file
from cli.secrecy import hide_on_stderr
from storage.files.formats import IF_DAMAGED, Damaged, StorageError

_LOOPBACK = ip_address("127.0.0.1")


class CommandError(Exception):
    """The person at the terminal must put something right. The message says what."""


def tidy_token(pasted: str) -> str:
    # Docker's --env-file leaves quotes in.
    unquoted = pasted.strip().strip("\"'").strip()
    token = re.sub(r"(?i)^bot\s+", "", unquoted)
    if not re.fullmatch(r"[\w.+/=-]*", token, re.ASCII):
        raise ValueError("It holds a space, a bracket or another sign that no token has. Copy it again, by itself")
    return token


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    data_dir: Path = Path("data")
    components_dir: Path | None = None
    host_contact: str = ""
    discord_api_url: Annotated[str, Field(pattern=r"^https?://\S+$")] = "https://discord.com/api/v10"
    discord_gateway_url: Annotated[str, Field(pattern=r"^wss?://\S+$")] = "wss://gateway.discord.gg/"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_port: Annotated[int, Field(ge=0, le=65535)] | None = None
    metrics_host: IPvAnyAddress = _LOOPBACK

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower_case(cls, level: str) -> str:
        return level.strip().lower()

    @field_validator("metrics_host", mode="before")
    @classmethod
    def _know_localhost(cls, host: object) -> object:
        return _LOOPBACK if str(host).lower() == "localhost" else host

    @field_validator("discord_token")
    @classmethod
    def _tidy_token(cls, pasted: SecretStr) -> SecretStr:
        return SecretStr(tidy_token(pasted.get_secret_value()))

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def database(self) -> Path:
        return self.data_dir.expanduser() / "wardrounds.sqlite3"

    @property
    def practice_database(self) -> Path:
        return self.data_dir.expanduser() / "practice.sqlite3"


def read_settings(without_token: bool = False) -> Settings:
    try:
        encoding = check_env_file([name.upper() for name in Settings.model_fields])
        if without_token:
            return Settings(_env_file=ENV_FILE, _env_file_encoding=encoding, discord_token=SecretStr(""))
        return Settings(_env_file=ENV_FILE, _env_file_encoding=encoding)
    except ValidationError as error:
        raise CommandError(_describe(error)) from None
    except BadEnvFile as error:
        raise CommandError(f"{ENV_FILE.resolve()} {error}") from None
    except UnicodeError:
        raise CommandError(f"{ENV_FILE.resolve()} is not text in UTF-8 or UTF-16. Save it again as UTF-8.") from None
    except OSError as error:
        raise CommandError(f"Cannot read {ENV_FILE.resolve()}: {error.strerror}.") from None


def _describe(error: ValidationError) -> str:
    lines = []
    for mistake in error.errors():
        setting = str(mistake["loc"][0]).upper()
        cause = mistake["msg"].removeprefix("Value error, ")
        lines.append(f"The setting {setting} is wrong. {cause}.")
    return "\n".join(lines)


def advise_on_storage(record: logging.LogRecord) -> bool:
    """Log what is wrong with the database's file in place of a traceback, whichever task came upon it."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, StorageError):
        advice = IF_DAMAGED if isinstance(error, Damaged) else 'Run "wardrounds doctor".'
        record.msg = f"{record.getMessage()}. {error} {advice}"
        record.args = None
        record.exc_info = None
    return True


def start_logging(settings: Settings, quiet: bool = False) -> None:
    """Log to standard error. With `quiet`, the default level shows only warnings and errors."""
    hide_on_stderr(settings.token)
    level = "warning" if quiet and settings.log_level == "info" else settings.log_level
    logging.basicConfig(level=level.upper(), format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for handler in logging.root.handlers:
        handler.addFilter(advise_on_storage)
    # At debug these two print whole payloads, which hold tokens and players' secrets.
    for name in ("discord", "aiosqlite"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.root.level))
    logging.getLogger("discord.app_commands.tree").addFilter(log_as_lost_reply)
    # discord.py warns that voice is not installed.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in record.getMessage())
