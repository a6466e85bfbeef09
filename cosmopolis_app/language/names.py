"""What games, options, levels and places are called."""

from collections.abc import Sequence

from cosmopolis_app.language.catalogue import Language, Sentence, later, who

GAME_NAMES = {"fish": later("Cosmople-Fish"), "rummy": later("Region Rummy")}
GAME_HOOKS = {"fish": later("Ask, pair up. Start here."), "rummy": later("Build sets, trade cities.")}
GAME_SUMMARIES = {
    "fish": later("Ask for a region, lay down pairs, and score a point a card. For 3 to 6 players."),
    "rummy": later("Build sets of three or more, trade cities, and call the end. For 3 to 5 players."),
}
OPTION_NAMES = {"set_points": later("Points for sets of 3, 4, 5")}
CHOICE_NAMES: dict[tuple[str, tuple[int, ...]], str] = {
    ("set_points", (3, 6, 10)): later("3, 6, 10"),
    ("set_points", (3, 4, 5)): later("A point a card"),
}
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


def leaders(language: Language, names: Sequence[str], totals: Sequence[int], *, finished: bool) -> Sentence:
    best = [who(name) for name, total in zip(names, totals, strict=True) if total == max(totals)]
    if len(best) == len(names):
        return language.say("Everyone shares the win!") if finished else language.say("Everyone is level.")
    if len(best) > 1:
        message = later("{names} share the win!") if finished else later("{names} share the lead.")
    else:
        message = later("{names} wins!") if finished else later("{names} leads.")
    return language.say(message, names=language.listing(best))


def number(points: int, sign: str = "") -> str:
    """With a real minus."""
    return f"{points:{sign if points else ''}}".replace("-", "−")
