"""Tells why a bot would make a move, in a child's words."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.engine.moves import NOBODY, Move
from cosmopolis_app.language.catalogue import Language, Sentence, city, later, region, who
from cosmopolis_app.language.games import WORDS
from cosmopolis_app.merging import merged


class Reason(NamedTuple):
    """What decided a move. The other fields are the evidence, where the move itself doesn't name it."""

    kind: str
    city: str = ""
    region: str = ""
    whom: int = NOBODY


# By the kind of move, which is "" for none, and the kind of reason. {clue} is the reason's city.
_FAMILY = {
    ("", "content"): later("Wait: there is nothing that you need to do just now."),
    ("", "over"): later("There is no move to make: this round is over."),
    ("ready", "content"): later("Say that you are ready: there is nothing more that you need to arrange."),
    ("face", "chance"): later("Turn {city} to the front: this is just a lucky dip."),
    ("sort", "chance"): later("Put your cards in the order {cities}: this is just a lucky dip."),
    ("play", "chance"): later("Play {cities}: this is just a lucky dip."),
    ("play", "points"): later("Play {cities}: cards only score once they are on the table."),
    ("play", "last_turns"): later(
        "Play {cities}: the round is nearly over, and cards in your hand score nothing."
    ),
}
REASONS = merged([_FAMILY, *(words.reasons for words in WORDS.values())])
# What a player did when there was a better move.
INSTEAD = {"play": later("In the game, {who} played {cities}.")} | merged(
    words.instead for words in WORDS.values()
)


def about_move(
    language: Language, message: str, move: Move, names: Sequence[str], clue: str = ""
) -> Sentence:
    return language.say(
        message,
        who=who(names[move.seat]) if move.seat != NOBODY else "",
        whom=who(names[move.whom]) if move.whom != NOBODY else "",
        city=city(move.city),
        cities=language.listing([city(city_id) for city_id in move.cities]),
        region=region(move.region),
        clue=city(clue),
    )


def why(language: Language, move: Move | None, reason: Reason, names: Sequence[str]) -> Sentence:
    move = move or Move(NOBODY, "")
    whom = reason.whom if move.whom == NOBODY else move.whom
    in_full = move._replace(whom=whom, region=move.region or reason.region)
    return about_move(language, REASONS[move.do, reason.kind], in_full, names, reason.city)
