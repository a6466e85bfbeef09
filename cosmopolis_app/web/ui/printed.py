"""A page for the printer. It stands outside the app, and is made whole on the server."""

from collections.abc import Sequence
from html import escape

from cosmopolis_app.language.catalogue import Language


def link(text: str, href: str) -> str:
    return f'<a href="{escape(href)}">{escape(text)}</a>'


def printed(
    language: Language,
    title: str,
    main: str,
    *,
    advice: str = "",
    tools: Sequence[str] = (),
    look: str = "print",
) -> str:
    """`main` and `tools` are HTML. `look` names its stylesheet."""
    styles = "".join(
        f'<link rel="stylesheet" href="/css/{name}.css">' for name in ("fonts", "tokens", look, "scripts")
    )
    return (
        f'<!doctype html><html lang="{language.code}" dir="{language.direction}">'
        f'<meta charset="utf-8"><title>{escape(title)}</title>'
        f'<meta name="viewport" content="width=device-width"><link rel="icon" href="/icon.svg">{styles}'
        f"<header><h1>{escape(title)}</h1>{''.join(tools)}<button>{escape(language.text('Print'))}</button>"
        f"<p>{escape(advice)}</p></header>"
        f'<main>{main}</main><script type="module" src="/js/printed.js"></script></html>'
    )
