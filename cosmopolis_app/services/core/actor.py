"""Who is calling. The pages make one for each request or event, and every service checks it anew."""

from dataclasses import dataclass
from hashlib import sha256

from cosmopolis_app.refusal import Refusal


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest() if secret else ""


@dataclass(frozen=True)
class Actor:
    digest: str  # by which their browser is known. Its sign-ins say whom it acts as.
    code: str = ""  # of the room or the class that they are in, as it was given
    in_class: bool = False  # they are on a pupil's page of that class
    in_lesson: bool = False  # and that page follows the lesson

    @property
    def browser(self) -> str:
        if not self.digest:
            raise Refusal("no_cookie")
        return self.digest
