"""Settings, from the environment and then from `.env` in the current folder."""

import logging
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tables.encoding import text_encoding

ENV_FILE = Path(".env")


class CannotStart(Exception):
    """Something that the person at the terminal must put right. The message says what."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    data_dir: Path = Path("data")
    components_dir: Path | None = None
    host_contact: str = ""
    discord_api_url: Annotated[str, Field(pattern=r"^https?://\S+$")] = "https://discord.com/api/v10"
    discord_gateway_url: Annotated[str, Field(pattern=r"^wss?://\S+$")] = "wss://gateway.discord.gg/"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.strip().lower()

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip().removeprefix("Bot ").strip()

    @property
    def database(self) -> Path:
        return self.data_dir.expanduser() / "wardrounds.sqlite3"

    @property
    def practice_database(self) -> Path:
        return self.data_dir.expanduser() / "practice.sqlite3"


def read_settings() -> Settings:
    try:
        encoding = text_encoding(ENV_FILE.read_bytes() if ENV_FILE.is_file() else b"")
        return Settings(_env_file=ENV_FILE, _env_file_encoding=encoding)
    except ValidationError as faults:
        lines = [f"The setting {str(fault['loc'][0]).upper()} is wrong. {fault['msg']}." for fault in faults.errors()]
        raise CannotStart("\n".join(lines)) from None
    except UnicodeError:
        raise CannotStart(f"{ENV_FILE.resolve()} is not text in UTF-8 or UTF-16. Save it again as UTF-8.") from None
    except OSError as fault:
        raise CannotStart(f"Cannot read {ENV_FILE.resolve()}: {fault.strerror}.") from None


def start_logging(settings: Settings, quiet: bool = False) -> None:
    level = "warning" if quiet and settings.log_level == "info" else settings.log_level
    logging.basicConfig(level=level.upper(), format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At debug these two print whole payloads, which hold tokens and players' secrets.
    for name in ("discord", "aiosqlite"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.root.level))
    # It warns that voice is not installed.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in record.getMessage())
