"""Pages for the printer: pupils' slips, and the teacher's key."""

from collections.abc import Sequence

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.classes.pupils import Slip
from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.ui.invitation import qr_code
from cosmopolis_app.web.ui.printed import rendered


def _page(language: Language, title: str, origin: Origin, path: str, tickets: list[tuple[str, ...]]) -> str:
    address = origin.url.removeprefix("http://") + path
    return rendered(
        "tickets", language, title=title, address=address, reachable=origin.reachable, tickets=tickets
    )


def slips_page(language: Language, origin: Origin, class_name: str, slips: Sequence[Slip]) -> str:
    tickets: list[tuple[str, ...]] = [
        (
            language.person(name),
            " · ".join(filter(None, (class_name, id))),
            in_groups(code),
            qr_code(f"{origin.url}/p/{code}"),
        )
        for name, id, code in slips
    ]
    return _page(language, language.text("Personal codes"), origin, "", tickets)


def key_page(language: Language, origin: Origin, class_name: str, key: str) -> str:
    about = language.text("Keep it private: whoever has it controls the class.")
    ticket = class_name, about, in_groups(key), qr_code(f"{origin.url}/k/{key}")
    return _page(language, language.text("Teacher’s key"), origin, "/host", [ticket])
