"""Brings the gettext catalogues up to date with the source: `python -m scripts.catalogues [NEW_CODE]`."""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from cosmopolis_app.atlas.built_in import CITIES, FEATURED, REGION_ROWS, STATES
from cosmopolis_app.language import made_up
from cosmopolis_app.language.catalogue import FOR_PAGES, LOCALES

PACKAGE = LOCALES.parents[1]
_KEYWORDS = {"label": 1, "later": 1, "say": 1, "text": 1, "count": 2}  # and how many forms each takes


def _is_read_by_pages(path: Path) -> bool:
    """Components look their labels up in the browser, and with them the names of games and levels."""
    return path.name in ("names.py", "place_kinds.py", "reactions.py") or (
        "import reflex" in (text := path.read_text("utf-8")) and "label" in text
    )


def _messages_in(path: Path) -> Iterator[str | tuple[str, ...]]:
    """Babel's own extractor misses calls inside f-strings, and some inside other calls."""
    if path.suffix == ".html":
        for node in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
            forms = _KEYWORDS.get(getattr(node.node, "name", ""), 0)
            if texts := [arg.value for arg in node.args[:forms] if isinstance(arg, nodes.Const)]:
                yield texts[0] if forms == 1 else tuple(texts)
        return
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = _KEYWORDS.get(ast.unparse(call.func).rpartition(".")[2], 0)
        texts = [
            arg.value
            for arg in call.args[:forms]
            if isinstance(arg, ast.Constant) and isinstance(arg.value, str)
        ]
        if forms and len(texts) == forms:
            yield texts[0] if forms == 1 else tuple(texts)


def template() -> Catalog:
    messages = Catalog()
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.glob("web/templates/*.html")]):
        place = path.relative_to(PACKAGE).as_posix()
        if not place.startswith(("site/", "engine/", "store/")):
            comments = [FOR_PAGES] if _is_read_by_pages(path) else []
            for message in _messages_in(path):
                messages.add(message, locations=[(place, 0)], auto_comments=comments)
    for name in (
        *(name for id, own in FEATURED.items() for name in (own, *(row["name"] for row in REGION_ROWS[id]))),
        *(city.name for city in CITIES.values()),
        *STATES.values(),
    ):
        messages.add(name, locations=[("atlas", 0)])
    for message in made_up.MESSAGES:
        messages.add(message, locations=[("language/made_up.py", 0)], auto_comments=[FOR_PAGES])
    return messages


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if not isinstance(text, tuple | list) else list(text)


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(path: Path, wanted: Catalog) -> Iterator[str]:
    """What is missing from a catalogue, out of date in it, or could not be filled in."""
    catalogue = read_po(BytesIO(path.read_bytes()))
    yield from (f"no longer used: {m.id!r}" for m in catalogue if m.id and m.id not in wanted)
    for message in (message for message in wanted if message.id):
        found, needed = catalogue.get(message.id), _placeholders(_forms(message.id)[-1])
        if found is None or found.fuzzy or not all(_forms(found.string)):
            yield f"missing: {message.id!r}"
        elif found.id != message.id or (FOR_PAGES in found.auto_comments) != bool(message.auto_comments):
            yield f"out of date: {message.id!r}"
        # A language may say "you" by the verb alone, and "one" by a word.
        elif not all(needed - {"you", "n"} <= _placeholders(f) <= needed for f in _forms(found.string)):
            yield f"wrong placeholders: {message.id!r}"


def update(path: Path, wanted: Catalog) -> None:
    catalogue = read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog(path.stem)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.project, catalogue.version, catalogue.fuzzy = "Cosmopolis", "", False
    catalogue.msgid_bugs_address = catalogue.last_translator = ""
    catalogue.language_team = path.stem
    catalogue.header_comment = "# Cosmopolis. See docs/languages.md."
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    messages = template()
    LOCALES.mkdir(exist_ok=True)
    for each in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in sys.argv[1:])}):
        update(each, messages)
        print(f"{each.name}: {len(list(faults(each, messages)))} to translate or mend")
