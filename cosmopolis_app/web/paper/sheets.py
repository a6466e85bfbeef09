"""The rules, a test with its key, and a seating plan."""

from html import escape
from random import Random

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.assignments import answer_text
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.games import WORDS
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.questions import NAME, SPOT, Question
from cosmopolis_app.services.assignments.printing import Originals
from cosmopolis_app.tournament.seating import MOST_PUPILS, plan
from cosmopolis_app.web.paper.land import is_inland, small_map, window
from cosmopolis_app.web.ui.questions import prompt_of

_LETTERS = "ABCD"


def rules(language: Language) -> str:
    text = language.text
    common = [
        text(
            "Each card has a city on both sides. Hold your cards so that you see their fronts, and everyone "
            "else sees their backs. The symbol and the name at the top show a city’s region."
        ),
        text(
            "The player on the dealer’s left starts, and play goes to the left. When the draw pile is empty, "
            "turn the discards over to replace it. A set has at most 5 cards, and you have only one of a "
            "region."
        ),
        text(
            "To play with pins, give each card that you lay down to a neighbour, and point to its city on "
            "the blank map. If they agree, score a point."
        ),
    ]
    games = "".join(
        f"<div><h2>{escape(text(words.names.game))}</h2>"
        f"<ol>{''.join(f'<li>{escape(text(line))}</li>' for line in words.on_paper)}</ol></div>"
        for game, words in WORDS.items()
        if GAMES[game].suits(language.deck.id)
    )
    lines = "".join(f"<p>{escape(line)}</p>" for line in common)
    title = escape(text("How to play"))
    return f'<section class="page rules"><h2>{title}</h2>{lines}<div>{games}</div></section>'


def _question(language: Language, question: Question) -> str:
    deck, (kind, city, choices, _) = language.deck, question
    spots, picture = [deck.spots[choice] for choice in choices] if kind in (SPOT, NAME) else [], ""
    if spots:
        marks = list(zip(spots, _LETTERS, strict=True)) if kind == SPOT else [(deck.spots[city], "?")]
        picture = small_map(
            deck.frame, window(deck.frame, spots, 1300 if is_inland(deck) else 700, 1.7), marks
        )
    options = "".join(
        f"<li><b>{letter}</b> {'' if kind == SPOT else escape(answer_text(language, kind, choice))}</li>"
        for letter, choice in zip(_LETTERS, choices, strict=True)
    )
    prompt = escape(language.plain(prompt_of(language, kind, city)))
    return f'<li><p>{prompt}</p>{picture}<ul class="{kind}">{options}</ul></li>'


def test_and_key(language: Language, originals: Originals) -> str:
    """The same at each printing. With no test chosen, it is one like a check."""
    deck, text, rng = language.deck, language.text, Random(0)
    asked = checks.paper_for(deck, originals.asked, rng) if originals.asked else checks.paper(deck, [], rng)
    asked.sort(
        key=lambda question: question.kind not in (SPOT, NAME)
    )  # so that those side by side are as high
    title = escape(originals.test_name or language.names.deck)
    key = "".join(
        f"<li><b>{_LETTERS[choices.index(city)]}</b> {escape(answer_text(language, kind, city))}</li>"
        for kind, city, choices, _ in asked
    )
    return (
        f'<section class="page"><h2>{title}</h2><p class="fill-in">{escape(text("Name"))}</p>'
        f"<p>{escape(text('Circle one letter for each question.'))}</p>"
        f'<ol class="questions">{"".join(_question(language, each) for each in asked)}</ol></section>'
        f'<section class="page"><h2>{escape(text("Answers"))} · {title}</h2>'
        f'<ol class="key">{key}</ol></section>'
    )


def seating_plan(language: Language, originals: Originals) -> str:
    text, names = language.text, list(map(language.person, originals.pupils))
    if not 3 <= len(names) <= MOST_PUPILS:
        advice = text("A seating plan needs a class list of 3 to {most} pupils.", most=MOST_PUPILS)
        return f"<p>{escape(advice)}</p>"
    how, pages = text("At each table the first pupil deals. Write each pupil’s points beside their name."), ""
    for round, tables in enumerate(plan(len(names), originals.rounds, Random(0), apart=originals.apart), 1):
        listed = "".join(
            f"<div><h3>{escape(text('Table {n}', n=n))}</h3>"
            f"<ol>{''.join(f'<li><bdi>{escape(names[pupil])}</bdi></li>' for pupil in table)}</ol></div>"
            for n, table in enumerate(tables, 1)
        )
        title = escape(text("Round {n} of {rounds}", n=round, rounds=originals.rounds))
        pages += f'<section class="page"><h2>{title}</h2><p>{escape(how)}</p>'
        pages += f'<div class="tables">{listed}</div></section>'
    return pages
