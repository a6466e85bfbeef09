"""What Explorer mode asks a player, and what it says of their answer."""

from dataclasses import replace
from functools import lru_cache

from cosmopolis_app.language.catalogue import Language, Part, who
from cosmopolis_app.learning.kinds.kind import Marked, Question
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.playing.fields import ShownQuest
from cosmopolis_app.web.ui.drawings import titled
from cosmopolis_app.web.ui.questions import ShownQuestion, marking, shown_question

_NO_QUEST, _NO_ANSWER = ShownQuest(), ShownQuestion()


def shown_quest(language: Language, table: VisibleTable) -> ShownQuest:
    if table.quest is None:
        return _NO_QUEST
    question, pins, whose = table.quest
    sitters = table.vantage.sitters[table.view.seat or 0] if table.vantage.sitters else ()
    terms = (pins, table.last_chance, table.pins.scored) if pins else (0, False, False)
    quest = _quest(language, question.city, tuple(question.choices), *terms)
    return replace(quest, say=(who(sitters[whose]), Part("", ": "), *quest.say)) if sitters[1:] else quest


@lru_cache(maxsize=2048)
def _asked(language: Language, city: str, choices: tuple[str, ...]) -> ShownQuestion:
    return shown_question(language, 1, Question(SPOT, city, [*choices], True))


@lru_cache(maxsize=4096)
def _quest(
    language: Language, city: str, choices: tuple[str, ...], pins: int, is_last: bool, scored: bool
) -> ShownQuest:
    asked, text = _asked(language, city, choices), language.text
    if not pins:
        about = text("Tap the map. This one is just for fun.")
        return ShownQuest(
            city, 0, asked.prompt, about, language.plain(asked.prompt), asked.options, asked.sketch.rings
        )
    about = [
        text("Last chance!") if is_last else "",
        text("Tap the map for a point.") if scored else text("Tap the map."),
        language.count("{n} more to come.", "{n} more to come.", pins - 1) if pins > 1 else "",
    ]
    opener = language.count("Pin {n} place", "Pin {n} places", pins)
    say = language.say("Pin {city}", city=who(titled(language, city)))
    return ShownQuest(
        city, pins, say, " ".join(filter(None, about)), opener, asked.options, asked.sketch.rings
    )


def shown_answer(language: Language, table: VisibleTable) -> ShownQuestion:
    if table.answer is None:
        return _NO_ANSWER
    number, city, marked, was_pin, streak = vars(table.answer).values()
    asked = _asked(language, city, ())
    told = marking(language, asked, city, marked or Marked(False))
    if was_pin and told["right"] and table.pins.scored:
        about = language.text("+1 point")
    else:
        about = language.count("{n} in a row", "{n} in a row", streak) if streak else ""
    told |= {"number": number, "about": about, "labelled": [city], "note": "", "whose": table.view.seat or 0}
    if not marked:
        told["verdict"] = language.text("Here it is:")
    return ShownQuestion(**vars(asked) | told)
