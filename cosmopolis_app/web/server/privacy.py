"""/privacy: who runs this server, and what it stores."""

from typing import NamedTuple

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.web.ui.printed import rendered


class Operator(NamedTuple):
    name: str = ""
    contact: str = ""
    notice: str = ""  # plain text, or the address of a page. It takes the place of the usual one.


def privacy_page(language: Language, operator: Operator, backend: Backend) -> str:
    return rendered(
        "privacy",
        language,
        operator=operator,
        is_an_address=operator.notice.startswith(("https://", "http://")) and not operator.notice.split()[1:],
        lifetimes=backend.lifetimes,
        backup_days=backend.backups.days if backend.backups else 0,
    )
