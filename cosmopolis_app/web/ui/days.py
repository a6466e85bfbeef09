"""A day, as the reader writes it."""

from datetime import date

from babel.dates import format_skeleton

from cosmopolis_app.language.catalogue import SOURCE, Language


def day_name(language: Language, day: str) -> str:
    return format_skeleton(
        "MMMEd", date.fromisoformat(day), locale="en_GB" if language.code == SOURCE else language.locale
    )
