"""The top of the home page as plain HTML, which shows and takes a code before any other file has arrived.

It mirrors home() in page.py down to the code box. assets/js/code_box.js hands over to that page.
"""

import json
import re
from functools import cache
from html import escape

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.web.built import PAGES
from cosmopolis_app.web.ui.basics import ICONS
from cosmopolis_app.web.ui.printed import rendered

_STYLES = ("fonts", "tokens", "base", "home", "scripts")


@cache
def _styles() -> str:
    css = "".join((PAGES / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    # Safari before 16.4 cannot read `width < N`. The build does the same to the full stylesheet.
    css = re.sub(r"\(width < (\d+)px\)", lambda found: f"(max-width: {int(found[1]) - 0.02}px)", css)
    return re.sub(r"\s*/\*.*?\*/", "", css, flags=re.DOTALL)


@cache
def _built() -> str:
    return (PAGES / "index.html").read_text("utf-8")


@cache
def _preloads() -> str:
    """The page's own scripts, which the router would ask for only when it has started."""
    (manifest,) = (PAGES / "assets").glob("manifest-*.js")
    routes = json.loads(manifest.read_text("utf-8").partition("=")[2].strip("; \n"))["routes"]
    scripts = [routes["routes/_index"]["module"], *routes["routes/_index"]["imports"]]
    return "".join(f'<link rel="modulepreload" href="{each}"/>' for each in scripts if each not in _built())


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
    head = f'<title id="early-title">{heading} · Cosmopolis</title><style>{_styles()}</style>{_preloads()}'
    top = rendered("early", language, typed=typed, problem=problem, icons=ICONS, regions=list(WORLD.regions))
    page = _built().replace("<script src=", "<script fetchpriority=high defer src=")
    for old, new in (
        ('<html lang="en">', f'<html lang="{language.code.replace("_", "-")}" dir="{language.direction}">'),
        ('<script type="module" async="">', '<script type="module">'),
        (stylesheet, stylesheet.replace("<link ", '<link media="print" ')),
        ("</head><body>", f"{head}</head><body>{top}{stylesheet}"),
    ):
        page = _changed(page, old, new)
    return page
