"""The top of the home page as plain HTML, which shows and takes a code before any other file has arrived.

It mirrors home() in page.py down to the code box. assets/js/code_box.js hands over to that page.
"""

import re
from functools import cache
from html import escape

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.web.built import PAGES
from cosmopolis_app.web.ui.basics import ICONS

_STYLES = ("fonts", "tokens", "base", "home", "scripts")


def _icon(name: str) -> str:
    return f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{ICONS[name]}"/></svg>'


def _form(language: Language, typed: str, problem: str) -> str:
    """It posts, so that a personal code, or a mistyped one, is not written into the address."""
    focus = " autofocus" if problem else ""
    return (
        '<div class="cast"><form class="notched join" method="post" action="/"><label>'
        f'<span class="caps">{escape(language.text("Join a game or a class"))}</span>'
        f'<input name="code" value="{escape(typed)}" placeholder="{escape(language.text("Type your code"))}" '
        f'autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false"{focus}></label>'
        f'<button type="submit">{escape(language.text("Join"))}{_icon("arrow")}</button></form></div>'
    ) + (f'<p class="problem" role="alert">{escape(problem)}</p>' if problem else "")


def _top(language: Language, heading: str, form: str) -> str:
    stripes = "".join(f'<i data-region="{region}"></i>' for region in WORLD.regions) * 3
    return (
        f'<div id="early" class="page" translate="no"><div class="airmail" aria-hidden="true">{stripes}</div>'
        '<main class="home"><div class="pitch"><header class="masthead">'
        f'<a class="brand" href="/">{_icon("globe")}<span>Cosmopolis</span></a></header><h1>{heading}</h1>'
        f'<p class="lede">{escape(language.text("Three card games, with any cities you like."))}<br>'
        f"{escape(language.text('For families and classes, ages 8 and up.'))}</p>{form}</div></main></div>"
    )


@cache
def _styles() -> str:
    css = "".join((PAGES / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    # Safari before 16.4 cannot read `width < N`. The build does the same to the full stylesheet.
    css = re.sub(r"\(width < (\d+)px\)", lambda found: f"(max-width: {int(found[1]) - 0.02}px)", css)
    return re.sub(r"\s*/\*.*?\*/", "", css, flags=re.DOTALL)


@cache
def _built() -> str:
    return (PAGES / "index.html").read_text("utf-8")


def _changed(page: str, old: str, new: str) -> str:
    if page.count(old) != 1:
        raise RuntimeError(f"The built index.html no longer has exactly one {old!r}")
    return page.replace(old, new)


def early_page(language: Language, typed: str = "", problem: str = "") -> str:
    """The built index.html, with the code box ahead of everything that a browser would wait for.

    React expects to find its own elements in the head, so they stay there and only stop blocking. A second
    link to the stylesheet follows the box. Deferred scripts wait for that link, and run in their order.
    """
    (stylesheet,) = re.findall(r'<link (?![^>]*no-script)[^>]*rel="stylesheet"[^>]*>', _built())
    heading = escape(language.text("Collect the world, city by city."))
    head = f'<title id="early-title">{heading} · Cosmopolis</title><style>{_styles()}</style>'
    top = _top(language, heading, _form(language, typed, problem))
    page = _built().replace("<script src=", "<script defer src=")
    for old, new in (
        ('<html lang="en">', f'<html lang="{language.code.replace("_", "-")}" dir="{language.direction}">'),
        ('<script type="module" async="">', '<script type="module">'),
        (stylesheet, stylesheet.replace("<link ", '<link media="print" ')),
        ("</head><body>", f"{head}</head><body>{top}{stylesheet}"),
    ):
        page = _changed(page, old, new)
    return page
