"""A time that runs down on a page."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Clock:
    ends_at: float = 0
    seconds: float = 0
    left: float = field(default=0, compare=False)  # when it was sent: time passing is no reason to send again
