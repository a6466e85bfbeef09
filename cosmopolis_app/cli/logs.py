"""The server's log, which holds no name, code, key or address."""

import logging
import sys
import traceback
from pathlib import Path

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

_REPEATS = RateLimitItemPerMinute(5)  # of one line of code: an outage or a flood must not fill the disk


def _where(error: BaseException | None, depth: int = 0) -> list[str]:
    """An exception's own words may quote anything that it was handling."""
    if error is None or depth > 3:
        return []
    frames = "".join(traceback.format_tb(error.__traceback__))
    kind = f"{type(error).__module__}.{type(error).__qualname__}"
    return [*_where(error.__cause__, depth + 1), f"Traceback (most recent call last):\n{frames}{kind}"]


class DiscreetFormatter(logging.Formatter):
    """Libraries quote whole events, so of their lines only the place is kept."""

    def format(self, record: logging.LogRecord) -> str:
        theirs = f"{record.name} reported trouble at {Path(record.pathname).name}:{record.lineno}"
        message = record.getMessage() if record.name == "cosmopolis" else theirs
        line = f"{self.formatTime(record)} {record.levelname} {message}"
        return "\n".join([line, *_where(record.exc_info[1] if record.exc_info else None)])


def keep_log() -> None:
    counts, handler = FixedWindowRateLimiter(MemoryStorage()), logging.StreamHandler(sys.stderr)
    handler.setFormatter(DiscreetFormatter())
    handler.addFilter(lambda record: counts.hit(_REPEATS, record.pathname, str(record.lineno)))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    # The last two would give themselves a handler if they had no level.
    for name in ("reflex", "engineio.server", "socketio.server"):
        logging.getLogger(name).setLevel(logging.ERROR)
