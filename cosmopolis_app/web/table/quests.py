"""What Explorer mode asks a player, and what it says of their answer."""

from dataclasses import replace

from cosmopolis_app.language.catalogue import Language, Part, who
from cosmopolis_app.learning.kinds.kind import Marked, Question
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.playing.fields import ShownQuest
from cosmopolis_app.web.ui.drawings import titled
from cosmopolis_app.web.ui.questions import ShownQuestion, shown_question

_NO_QUEST, _NO_ANSWER = ShownQuest(), ShownQuestion()


def shown_quest(language: Language, table: VisibleTable) -> ShownQuest:
    if table.quest is None:
        return _NO_QUEST
    (question, pins, whose), text = table.quest, language.text
    asked, name = shown_question(language, 1, question), who(titled(language, question.city))
    sitters = table.vantage.sitters[table.view.seat or 0] if table.vantage.sitters else ()
    to = (who(sitters[whose]), Part("", ": ")) if sitters[1:] else ()
    if not pins:
        about = text("Tap the map. This one is just for fun.")
        return ShownQuest(
            question.city,
            0,
            to + asked.prompt,
            about,
            language.plain(asked.prompt),
            asked.options,
            asked.sketch.rings,
        )
    about = [
        text("Last chance!") if table.last_chance else "",
        text("Tap the map for a point.") if table.pins.scored else text("Tap the map."),
        language.count("{n} more to come.", "{n} more to come.", pins - 1) if pins > 1 else "",
    ]
    opener = language.count("Pin {n} place", "Pin {n} places", pins)
    say = language.say("Pin {city}", city=name)
    return ShownQuest(
        question.city,
        pins,
        to + say,
        " ".join(filter(None, about)),
        opener,
        asked.options,
        asked.sketch.rings,
    )


def shown_answer(language: Language, table: VisibleTable) -> ShownQuestion:
    if table.answer is None:
        return _NO_ANSWER
    number, city, marked, was_pin, streak = vars(table.answer).values()
    shown = shown_question(language, number, Question(SPOT, city, [], True), marked or Marked(False))
    if was_pin and shown.right and table.pins.scored:
        about = language.text("+1 point")
    else:
        about = language.count("{n} in a row", "{n} in a row", streak) if streak else ""
    verdict = shown.verdict if marked else language.text("Here it is:")
    return replace(shown, verdict=verdict, about=about, labelled=[city], note="", whose=table.view.seat or 0)
