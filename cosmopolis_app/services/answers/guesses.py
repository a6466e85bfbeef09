"""The guesses of one round, in a class or a room."""

from collections.abc import Mapping
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.guessing import Guess, Round
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.policies import Guessing
from cosmopolis_app.learning.questions import spot_question
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.recording import new_attempt, record
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.asking import Attempt
from cosmopolis_app.tournament.awards import Feats

ByPlace = Mapping[str, Guess]


class Guesses(NamedTuple):
    """All of a round. Until a place is shown, a page may be told only who has guessed at it."""

    round: Round
    deck: Deck
    made: Mapping[str, ByPlace]  # by guesser

    @property
    def question(self) -> Question:
        return spot_question(self.deck, self.round.city, self.round.id)

    def at(self, city: str) -> dict[str, Guess]:
        return {guesser: own[city] for guesser, own in self.made.items() if city in own}

    def counted(self, guesser: str) -> list[Guess]:
        own = self.made.get(guesser, {})
        return [own[city] for city in self.round.counted if city in own]

    def total(self, guesser: str) -> int:
        return sum(each.points for each in self.counted(guesser))

    def feats(self, guesser: str) -> Feats:
        own = self.counted(guesser)
        return Feats(sum(each.right for each in own), len(own), [each.points for each in own])


def _by_place(attempt: Attempt | None) -> ByPlace:
    policy = attempt and attempt.policy
    return {each.city: each for each in policy.guesses} if isinstance(policy, Guessing) else {}


def guesses_in(work: Work, round: Round, deck: Deck) -> Guesses:
    attempts = work.store.asking.guessing(round.id)
    return Guesses(round, deck, {each.id.removeprefix(round.id): _by_place(each) for each in attempts})


def with_guesses_of(work: Work, guesses: Guesses, guesser: str) -> Guesses:
    own = _by_place(work.store.asking.attempt(guesses.round.id + guesser))
    return guesses._replace(made={**guesses.made, guesser: own})


def take_guess(
    work: Work, round: Round | None, deck_key: str, guesser: str, holder: str, moment: str, response: object
) -> Round | None:
    """It goes in the `holder`'s passport. Returns the round, unless they had guessed already."""
    attempt = round and work.store.asking.attempt(round.id + guesser)
    if round and round.city in _by_place(attempt) and moment.startswith(round.moment[:-2]):
        return None
    if round is None or moment != round.moment or round.is_shown or round.is_over:
        raise Refusal("guesses_are_in")
    if response is None:
        raise Refusal("malformed_request")
    attempt = attempt or new_attempt(work, holder, deck_key, Guessing(), id=round.id + guesser)
    deck = deck_with(work.store.tables, deck_key)
    record(work, attempt, deck, Guesses(round, deck, {}).question, response)
    return round
