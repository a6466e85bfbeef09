"""`cosmopolis deck`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from cosmopolis_app.atlas.built_in import DECK_IDS, DECKS
from cosmopolis_app.atlas.deck_file import read_deck
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.cli.trouble import Unreadable
from cosmopolis_app.language.catalogue import LOCALES, SOURCE, Language, language_for
from cosmopolis_app.language.decks import translated_file
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.rows import MOST_BYTES
from cosmopolis_app.syllabus.choosing import Doubt
from cosmopolis_app.syllabus.drafts import from_country, from_upload, places_offered

_as_json = click.option("--json", "as_json", is_flag=True, help="Print the deck’s file.")
_language = click.option(
    "--language",
    type=click.Choice([SOURCE, *sorted(path.stem for path in LOCALES.glob("*.po"))], case_sensitive=False),
    default=SOURCE,
    help="The language of the names.",
)


@contextmanager
def reporting(source: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreadable(f"{source}: cannot be read: {error.strerror}.") from None
    except Refusal as refusal:
        raise Unreadable(f"{source}: {explain(language_for(), refusal)}") from None


def content_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(MOST_BYTES + 1)


def named_deck(id_or_file: str) -> Deck:
    if id_or_file.lower() in DECKS:
        return DECKS[id_or_file.lower()]
    if not Path(id_or_file).exists():
        raise click.UsageError(f"{id_or_file!r} is no file, and none of the decks {DECK_IDS}.")
    with reporting(id_or_file):
        try:
            return read_deck(content_of(Path(id_or_file)))
        except Refusal as fault:
            raise Refusal("not_a_deck", fault=fault) from None


def _print(file: Any) -> None:
    click.echo(f"{file['name']} (* marks the places to be learnt)")
    for region in file["regions"]:
        cities = ", ".join(
            city["name"] + "*" * city["focus"] for city in region.get("cities") or region["places"]
        )
        click.echo(f"  {region['name']}: {cities}")


@click.group()
def deck() -> None:
    """List, show and make decks."""


@deck.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
def list_decks(as_json: bool) -> None:
    """List the built-in decks."""
    rows = [{"id": each.id, "name": each.name, "focus": len(each.focus)} for each in DECKS.values()]
    lines = (f"{row['id']:<25}{row['name']} ({row['focus']} to learn)" for row in rows)
    click.echo(json.dumps(rows) if as_json else "\n".join(lines))


@deck.command()
@click.argument("id")
@_language
@_as_json
def show(id: str, language: str, as_json: bool) -> None:
    """Print a built-in deck, or one in a file."""
    file = translated_file(language_for(chosen=language), named_deck(id))
    click.echo(json.dumps(file, indent=1)) if as_json else _print(file)


def _doubt(language: Language, doubt: Doubt) -> dict[str, Any]:
    def place(id: str) -> dict[str, str | None]:
        city = gazetteer().by_id[id]
        return {
            "id": id,
            "name": language.names.place(city),
            "country": city.country or None,
            "kind": city.kind,
        }

    found = {"line": doubt.line, "text": doubt.text, "candidates": list(map(place, doubt.candidates))}
    return found | ({"taken": place(doubt.taken)} if doubt.taken else {})


def _told(language: Language, doubt: Doubt) -> str:
    places = list(places_offered(language, doubt).values())
    outcome = "does not seem to fit the list" if doubt.far else "was not found"
    outcome, more = (
        (f"was taken for {places.pop(0)}", "There is also") if doubt.taken else (outcome, "Did you mean")
    )
    return f"Line {doubt.line}: {doubt.text} {outcome}." + (f" {more}: {'; '.join(places)}" if places else "")


@deck.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--country", metavar="CODE", help="Use this country’s main cities, such as those of FR.")
@click.option("--part", type=click.IntRange(min=1), default=1, help="Which deck of a list of more than 84.")
@_language
@_as_json
def make(file: Path | None, country: str | None, part: int, language: str, as_json: bool) -> None:
    """Make a deck from a list of places (CSV, text or a workbook), or from a country."""
    if (file is None) == (country is None):
        raise click.UsageError("Give either a FILE or --country.")
    reader = language_for(chosen=language)
    with reporting(file or "--country"):
        drafts = from_upload(reader, content_of(file)) if file else [from_country(reader, country or "")]
        if part > len(drafts):
            raise click.BadParameter(f"the list makes only {len(drafts)}.", param_hint="--part")
        made, doubts = drafts[part - 1].deck, drafts[part - 1].doubts
        for doubt in doubts if made is None or not as_json else ():
            click.echo(_told(reader, doubt), err=True)
        if made is None:
            raise Refusal("no_cities")
    if drafts[1:]:
        click.echo(
            f"The list makes {len(drafts)} decks, and this is number {part}. Choose with --part.", err=True
        )
    skipped, larger = drafts[part - 1].skipped, [reader.names.place(each) for each in drafts[part - 1].larger]
    if not as_json:
        for what, some in (("Taken for headings", skipped), ("Taken to say where others lie", larger)):
            click.echo(f"{what}: {'; '.join(some)}\n" if some else "", err=True, nl=False)
        return _print(translated_file(reader, made))
    more = {
        "unmatched": [_doubt(reader, doubt) for doubt in doubts if not doubt.taken],
        "namesakes": [_doubt(reader, doubt) for doubt in doubts if doubt.taken],
        "parts": len(drafts),
        "skipped": skipped,
        "larger": larger,
    }
    return click.echo(json.dumps(translated_file(reader, made) | more, indent=1))
