"""The server's settings: flags first, then COSMOPOLIS_* variables, then the defaults."""

import difflib
import os
import time
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from cosmopolis_app.atlas.built_in import DECK_IDS, DECKS, WORLD
from cosmopolis_app.cli.trouble import Trouble
from cosmopolis_app.decoding import decode
from cosmopolis_app.services.core.limits import WRONG_CODES_AN_HOUR
from cosmopolis_app.services.core.timing import Lifetimes, Timing
from cosmopolis_app.store.daily_backups import USUAL_DAYS, DailyBackups
from cosmopolis_app.store.sqlite import FILE_NAME
from cosmopolis_app.web.server.guards.sockets import EVENTS_A_SECOND

PREFIX = "COSMOPOLIS_"
_USUAL, _KEPT = Timing(), Lifetimes()
_OF_THE_TESTS = (f"{PREFIX}TEST_", f"{PREFIX}CHROMIUM")


def _usual_folder() -> Path:
    try:
        return user_data_path("cosmopolis", appauthor=False)
    except RuntimeError:
        raise Trouble("This user has no home folder: name a folder with --data-dir.") from None


def _absolute(path: Path | str) -> Path:
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 (this one never raises)


def _check_url(url: str, schemes: tuple[str, ...], example: str) -> None:
    """The complaint never quotes the URL, which may hold a password."""
    try:
        parts = urlsplit(url)
        proper = parts.scheme in schemes and "://" in url and parts.port != 0
    except ValueError:
        proper = False
    if not proper:
        raise ValueError(f"It must look like {example}")


class Hosting(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=1, le=65535)
    data_dir: Path = Field(default_factory=_usual_folder)
    public_url: str = ""
    trusted_proxies: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = ()
    password: SecretStr = SecretStr("")
    class_password: SecretStr = SecretStr("")
    operator: str = ""
    contact: str = ""
    privacy_notice: str = ""
    backup_dir: Path | None = None
    backup_days: int = Field(USUAL_DAYS, ge=0, le=366)
    database_url: str = Field("", repr=False)
    redis_url: str = Field("", repr=False)
    deck: str = WORLD.id
    room_days: float = Field(_KEPT.room_days, gt=0, le=36500)
    class_days: float = Field(_KEPT.class_days, gt=0, le=36500)
    events_a_second: int = Field(EVENTS_A_SECOND, ge=5, le=100_000)
    wrong_codes_an_hour: int = Field(WRONG_CODES_AN_HOUR, ge=1, le=1_000_000)
    bot_seconds: float = Field(_USUAL.bot, ge=0, le=10)
    turning_seconds: float = Field(_USUAL.turning, ge=0, le=30)
    away_seconds: float = Field(_USUAL.away, ge=1, le=3600)
    host_seconds: float = Field(_USUAL.host, ge=1, le=3600)

    @field_validator("deck")
    @classmethod
    def _built_in(cls, deck: str) -> str:
        if deck not in DECKS:
            raise ValueError(f"It must be one of {DECK_IDS}")
        return deck

    @field_validator("public_url")
    @classmethod
    def _an_origin(cls, url: str) -> str:
        if url := url.rstrip("/"):
            _check_url(url, ("http", "https"), "https://games.example.org")
            parts = urlsplit(url)
            if not parts.hostname or parts.username or any(parts[2:]):
                raise ValueError("It must be a name of its own with no path, like https://games.example.org")
        return url

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        try:
            return tuple(ip_network(each, strict=False) for each in given.replace(",", " ").split())
        except ValueError:
            raise ValueError("It must list addresses or networks, like 127.0.0.1,10.0.0.0/8") from None

    @field_validator("database_url")
    @classmethod
    def _postgresql(cls, url: str) -> str:
        if url:
            schemes = ("postgresql", "postgres", "postgresql+psycopg")
            _check_url(url, schemes, "postgresql://USER:PASSWORD@HOST/DATABASE")
        return url

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, url: str, others: ValidationInfo) -> str:
        if url:
            _check_url(url, ("redis", "rediss", "unix"), "redis://HOST:6379")
            if not others.data.get("database_url"):
                raise ValueError(f"Workers can share only PostgreSQL, so set {PREFIX}DATABASE_URL too")
        return url

    @field_validator("privacy_notice")
    @classmethod
    def _notice(cls, given: str) -> str:
        """A file is read here, so that a wrong name is noticed at the start."""
        if not given or given.startswith(("https://", "http://")):
            return given
        try:
            return decode(_absolute(given).read_bytes()).text.strip()
        except OSError:
            raise ValueError(
                "It must be a text file that can be read, or an address like https://example.org"
            ) from None

    def backups(self) -> DailyBackups | None:
        folder = _absolute(self.backup_dir or self.folder() / "backups")
        is_wanted = self.backup_days and not self.database_url
        return (
            DailyBackups(self.folder() / FILE_NAME, folder, self.backup_days, time.time)
            if is_wanted
            else None
        )

    def folder(self) -> Path:
        return _absolute(self.data_dir)

    def timing(self) -> Timing:
        return Timing(
            bot=self.bot_seconds, turning=self.turning_seconds, away=self.away_seconds, host=self.host_seconds
        )

    def lifetimes(self) -> Lifetimes:
        return Lifetimes(self.room_days, self.class_days)


def _refuse_misspellings() -> None:
    """A misspelt password would leave the server open. Other names pass: Kubernetes sets some."""
    known = [name.upper() for name in Hosting.model_fields]
    for variable in os.environ:
        name = variable.removeprefix(PREFIX)
        if name != variable and name.upper() not in known and not variable.startswith(_OF_THE_TESTS):
            for meant in difflib.get_close_matches(name, known, 1, cutoff=0.8):
                raise Trouble(f"{variable} is not a setting: did you mean {PREFIX}{meant}?")


def read_settings(**flags: Any) -> Hosting:
    _refuse_misspellings()
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Hosting(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else PREFIX + name.upper()
        raise click.ClickException(f"{source}: {first['msg'].removeprefix('Value error, ')}.") from None
