"""What games, options, levels and places are called."""

from collections.abc import Sequence

from cosmopolis_app.language.catalogue import Language, Sentence, later, who

GAME_NAMES = {"fish": later("Cosmople-Fish"), "rummy": later("Region Rummy")}
GAME_HOOKS = {"fish": later("Ask, pair up. Start here."), "rummy": later("Build sets, trade cities.")}
GAME_SUMMARIES = {
    "fish": later("Ask for a region, lay down pairs, and score a point a card. For 3 to 6 players."),
    "rummy": later("Build sets of three or more, trade cities, and call the end. For 3 to 5 players."),
}
HOW_TO_PLAY = {
    "fish": (
        later("Collect sets of 2 to 5 cities of one region. Each card in a set is a point."),
        later("On your turn, ask a player for a region on one of your fronts. If they have none, you draw."),
        later("Or play cards that match, and draw. Or draw, and discard."),
        later("Only fronts count, so the backs that you see are not what you can ask for."),
        later("Turn your cards over while the others play. On your own turn you can’t."),
        later("The round ends when the cards run out."),
    ),
    "rummy": (
        later("Collect sets of 3 to 5 cities of one region, using either side of your cards."),
        later("On your turn, play one set or add to one. Or draw, and discard."),
        later("While the others play, you can offer one of them a trade."),
        later("Two fronts of one region left in your hand are a widow, which costs 2 points. Turn one over!"),
        later("After six turns each, you may call the end. Everyone else then takes two more turns."),
        later("If nobody calls, the round ends after 15 turns each."),
    ),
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
    return language.text(_ORDINALS.get(language.ordinal_form(place), later("{n}th")), n=place)


def leaders(language: Language, names: Sequence[str], totals: Sequence[int], *, finished: bool) -> Sentence:
    best = [who(name) for name, total in zip(names, totals, strict=True) if total == max(totals)]
    if len(best) == len(names):
        return language.say("Everyone shares the win!") if finished else language.say("Everyone is level.")
    if len(best) > 1:
        message = later("{names} share the win!") if finished else later("{names} share the lead.")
    else:
        message = later("{names} wins!") if finished else later("{names} leads.")
    return language.say(message, names=language.listing(best))
