"""What games, options, levels and places are called."""

from collections.abc import Sequence

from cosmopolis_app.language.catalogue import Language, Sentence, later, who
from cosmopolis_app.language.games import WORDS
from cosmopolis_app.merging import merged

GAME_NAMES = {game: words.names.game for game, words in WORDS.items()}
GAME_HOOKS = {game: words.names.hook for game, words in WORDS.items()}
GAME_SUMMARIES = {game: words.names.summary for game, words in WORDS.items()}
GAME_CREDITS = [words.names.credit for words in WORDS.values() if words.names.credit]
OPTION_NAMES = merged(words.names.options for words in WORDS.values())
CHOICE_NAMES = merged(words.names.choices for words in WORDS.values())
SCORE_LINE_NAMES = merged(words.score_lines for words in WORDS.values())  # of those that are no set
LEVEL_NAMES = {
    "random": later("Random"),
    "easy": later("Easy"),
    "medium": later("Medium"),
    "hard": later("Hard"),
}
PODIUM_PLACES = (later("first"), later("second"), later("third"))
_ORDINALS = {"one": later("{n}st"), "two": later("{n}nd"), "few": later("{n}rd")}


def place_name(language: Language, place: int) -> str:
    return language.text(_ORDINALS.get(language.locale.ordinal_form(place), later("{n}th")), n=place)


def leaders(
    language: Language, names: Sequence[str], totals: Sequence[int], *, finished: bool, you: int | None = None
) -> Sentence:
    seats = [seat for seat, total in enumerate(totals) if total == max(totals)]
    if len(seats) == len(names):
        return language.say("Everyone shares the win!") if finished else language.say("Everyone is level.")
    if seats == [you]:
        message = later("You win!") if finished else later("You lead.")
    elif you in seats:
        message = (
            later("You share the win with {names}!")
            if finished
            else later("You share the lead with {names}.")
        )
    elif seats[1:]:
        message = later("{names} share the win!") if finished else later("{names} share the lead.")
    else:
        message = later("{names} wins!") if finished else later("{names} leads.")
    return language.say(message, names=language.listing([who(names[seat]) for seat in seats if seat != you]))


def number(points: int, sign: str = "") -> str:
    """With a real minus."""
    return f"{points:{sign if points else ''}}".replace("-", "−")


def points_apart(language: Language, points: tuple[int, int] | None) -> str:
    if points is None:
        return ""
    cards, pins = points
    return language.text("Cards {cards} + pins {pins}", cards=number(cards), pins=pins)


def duration(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
