"""A round of guessing. No guess is on any page before its place is shown, and then none has a name."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from cosmopolis_app.language.catalogue import Language, Part, Sentence, who
from cosmopolis_app.language.geography import rounded_km
from cosmopolis_app.language.names import place_name
from cosmopolis_app.learning.guessing import Guess, usual_mistake
from cosmopolis_app.learning.kinds.spot import missed_by
from cosmopolis_app.services.answers.endings import Ending
from cosmopolis_app.services.answers.guesses import Guesses
from cosmopolis_app.web.ui.drawings import Sketch, corners, titled, with_area
from cosmopolis_app.web.ui.endings import own_awards
from cosmopolis_app.web.ui.questions import ShownQuestion, shown_question


@dataclass(frozen=True)
class ShownGuessing:
    moment: str = ""  # empty while nobody is guessing
    progress: str = ""
    question: ShownQuestion = field(default_factory=ShownQuestion)
    guesser: str = ""  # at this device, whose tap is awaited
    is_shown: bool = False
    is_over: bool = False
    own: list[str] = field(default_factory=list)  # a line for each at this device
    tally: str = ""
    mistake: str = ""
    onward: str = ""  # the host's button


def _step(language: Language, guesses: Guesses) -> ShownGuessing:
    round, text = guesses.round, language.text
    question = shown_question(language, round.number, guesses.question)
    onward = text("Next place") if round.number < len(round.cities) else text("Show the podium")
    shown = ShownGuessing(
        moment=round.moment,
        progress=text("Place {n} of {all}", n=round.number, all=len(round.cities)),
        question=replace(question, sketch=replace(question.sketch, free=False)),
        is_shown=round.is_shown,
        is_over=round.is_over,
        onward=onward if round.is_shown else text("Show the guesses"),
    )
    if not round.is_shown:
        return shown
    area = with_area(language, round.city)
    name: Sentence = (who(titled(language, round.city)), Part("", f"{language.comma}{area}" if area else ""))
    sketch = Sketch(wide=question.sketch.wide)
    return replace(
        shown, question=ShownQuestion(round.number, prompt=name, sketch=sketch, labelled=[round.city])
    )


def for_everyone(language: Language, guesses: Guesses, here: Collection[str]) -> ShownGuessing:
    """With how many have guessed, and then with all their guesses."""
    shown, made = _step(language, guesses), guesses.at(guesses.round.city)
    if not shown.is_shown:
        tally = language.count(
            "{n} of {all} has guessed", "{n} of {all} have guessed", len(made), all=len({*here, *made})
        )
        return replace(shown, tally=tally)
    right, usual = sum(each.right for each in made.values()), usual_mistake(made.values())
    dots = sorted([*spot, n] for spot, n in Counter(each.spot for each in made.values()).items())
    mistake = usual and language.text(
        "The usual mistake: {place} ({n}×)", place=titled(language, usual[0]), n=usual[1]
    )
    return replace(
        shown,
        question=replace(shown.question, sketch=replace(shown.question.sketch, dots=dots)),
        tally=language.count("{n} of {all} found it", "{n} of {all} found it", right, all=len(made))
        * bool(right),
        mistake=mistake or "",
    )


def _verdict(language: Language, guess: Guess | None) -> str:
    if guess is None:
        return language.text("Here it is. Have a go at the next one!")
    points = language.count("{n} point!", "{n} points!", guess.points)
    if guess.right:
        return f"{language.text('Right!')} {points}"
    km = rounded_km(language, missed_by(language.deck, guess.city, guess.spot))
    return f"{points} {language.text('You were {km} km away.', km=km)}"


def _summing_up(language: Language, ending: Ending, guesser: str) -> str:
    if guesser not in ending.scores:
        return language.text("Thank you for playing!")
    right, score = ending.feats[guesser].right, ending.scores[guesser]
    found = language.count("You found {n} place.", "You found {n} places.", right) * bool(right)
    earned = language.count("You earned {n} point.", "You earned {n} points.", score)
    place = language.text("You came {place}.", place=place_name(language, ending.places[guesser]))
    return " ".join(filter(None, (own_awards(language, ending.awards_of(guesser)), found, earned, place)))


def for_device(
    language: Language,
    guesses: Guesses,
    names: Mapping[str, str],
    ending: Ending | None,
    shown: ShownGuessing | None = None,
) -> ShownGuessing:
    """`names` are of those at the device, who guess in turn. A room also has what is `shown` to all."""
    is_alone, shown, city = shown is None, shown or _step(language, guesses), guesses.round.city
    made, question = {id: guesses.made.get(id, {}).get(city) for id in names}, shown.question

    def to(guesser: str) -> str:
        return f"{language.person(names[guesser])}: " if len(names) > 1 else ""

    if ending:
        return replace(shown, own=[to(id) + _summing_up(language, ending, id) for id in names])
    spots = [list(each.spot) for each in made.values() if each]
    if shown.is_shown:
        around = [*spots, *corners(language.deck, city)] if is_alone else []
        return replace(
            shown,
            question=replace(question, sketch=replace(question.sketch, own=spots, around=around)),
            own=[to(id) + _verdict(language, each) for id, each in made.items()],
        )
    if guesser := next((id for id, each in made.items() if each is None), ""):
        prompt = (Part("", to(guesser)), *question.prompt)
        return replace(
            shown,
            guesser=guesser,
            question=replace(question, prompt=prompt, sketch=replace(question.sketch, free=True)),
        )
    return replace(
        shown,
        question=replace(question, sketch=replace(question.sketch, own=spots)),
        own=[language.text("Your guess is in. Wait for the others.")] * bool(names),
    )
