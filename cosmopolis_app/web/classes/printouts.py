"""Pages for the printer: pupils' slips, and the teacher's key."""

from collections.abc import Sequence
from html import escape

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.classes.pupils import Slip
from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.ui.invitation import qr_code
from cosmopolis_app.web.ui.printed import printed


def _ticket(title: str, about: str, how: str, code: str, link: str) -> str:
    words = f"<h2>{escape(title)}</h2><p>{escape(about)}</p><p>{escape(how)}</p><b>{escape(code)}</b>"
    return f'<article><div>{words}</div><img alt="" src="{escape(qr_code(link))}"></article>'


def _page(language: Language, title: str, origin: Origin, tickets: Sequence[str]) -> str:
    warning = language.text(
        "This address works only on this computer. Start Cosmopolis with --lan, then print."
    )
    return printed(language, title, "".join(tickets), advice="" if origin.reachable else warning)


def slips_page(language: Language, origin: Origin, class_name: str, slips: Sequence[Slip]) -> str:
    how = language.text("Scan, or go to {address} and type:", address=origin.url.removeprefix("http://"))
    tickets = [
        _ticket(
            language.person(slip.name),
            " · ".join(filter(None, (class_name, slip.school_id))),
            how,
            in_groups(slip.code),
            f"{origin.url}/p/{slip.code}",
        )
        for slip in slips
    ]
    return _page(language, language.text("Personal codes"), origin, tickets)


def key_page(language: Language, origin: Origin, class_name: str, key: str) -> str:
    how = language.text(
        "Scan, or go to {address} and type:", address=f"{origin.url.removeprefix('http://')}/host"
    )
    about = language.text("Keep it private: whoever has it controls the class.")
    ticket = _ticket(class_name, about, how, in_groups(key), f"{origin.url}/k/{key}")
    return _page(language, language.text("Teacher’s key"), origin, [ticket])
