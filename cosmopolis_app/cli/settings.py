"""The server's settings: flags first, then COSMOPOLIS_* variables, then the defaults."""

import os
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from cosmopolis_app.services.venue import Timing

_USUAL = Timing()


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="COSMOPOLIS_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=1, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("cosmopolis", appauthor=False))
    bot_seconds: float = Field(_USUAL.bot, ge=0, le=10)
    turning_seconds: float = Field(_USUAL.turning, ge=0, le=30)
    away_seconds: float = Field(_USUAL.away, ge=1, le=3600)
    host_seconds: float = Field(_USUAL.host, ge=1, le=3600)

    def folder(self) -> Path:
        return Path(os.path.expanduser(self.data_dir)).absolute()  # noqa: PTH111 (this one never raises)

    def timing(self) -> Timing:
        return Timing(
            bot=self.bot_seconds, turning=self.turning_seconds, away=self.away_seconds, host=self.host_seconds
        )


def read_settings(**flags: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        raise click.ClickException(f"COSMOPOLIS_{str(first['loc'][0]).upper()}: {first['msg']}.") from None
