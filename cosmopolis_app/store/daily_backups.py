"""The backups that a server makes of SQLite by itself: one for each day on which it runs."""

import logging
import shutil
from collections.abc import Callable
from datetime import date
from pathlib import Path

from cosmopolis_app.store import backups
from cosmopolis_app.store.database import Unavailable

log = logging.getLogger("cosmopolis")
USUAL_DAYS = 7
_DAY = 24 * 3600


class DailyBackups:
    def __init__(self, database: Path, folder: Path, days: int, clock: Callable[[], float]) -> None:
        self._database, self.folder, self.days, self._clock = database, folder, days, clock
        self.made_at = 0.0  # of the latest
        self.failure = ""  # of the latest try

    def _files(self) -> dict[Path, date]:
        named = self.folder.glob("cosmopolis-[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9].sqlite3")
        return {each: date.fromisoformat(each.stem.partition("-")[2]) for each in named}

    def _make(self, file: Path) -> None:
        """A copy of a damaged database must not push the sound ones out."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for unfinished in self.folder.glob(f"{backups.WORKSHOP}*"):  # the server was stopped in the middle
            shutil.rmtree(unfinished)
        if not file.exists():
            backups.save_copy(self._database, file)
            try:
                backups.check(file)
            except Unavailable:
                file.unlink()
                raise
            log.info("Made the backup %s", file)

    def _prune(self, today: date) -> None:
        """The latest stays whatever its age. The copy that was made at an upgrade is a backup too."""
        files = self._files()
        latest = max(files, key=lambda each: (files[each] == today, files[each]), default=None)
        for file in (
            each for each in files if each != latest and abs((today - files[each]).days) >= self.days
        ):
            file.unlink()
        self.made_at = latest.stat().st_mtime if latest else 0
        for file in self._database.parent.glob("before-upgrade-*.sqlite3") if not self.failure else ():
            if self._clock() - file.stat().st_mtime >= self.days * _DAY:
                file.unlink()

    def keep_up(self) -> None:
        """For a server to call every hour, so a backup that has failed is soon tried again."""
        today, self.failure = date.fromtimestamp(self._clock()), ""
        for step in (
            lambda: self._make(self.folder / f"cosmopolis-{today}.sqlite3"),
            lambda: self._prune(today),
        ):
            try:
                step()
            except (OSError, Unavailable, ValueError) as error:
                self.failure = self.failure or getattr(error, "strerror", None) or str(error)
        if self.failure:
            log.error("The daily backup in %s has failed: %s", self.folder, self.failure)
