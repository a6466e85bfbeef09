"""A room's round of guessing. It has no projector, so every page shows all the guesses."""

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.answers.endings import of_guessing
from cosmopolis_app.services.rooms.guessing import guessers_in
from cosmopolis_app.services.rooms.visible import RoomSnapshot, VisibleRoom
from cosmopolis_app.web.guessing.presenter import for_device, for_everyone
from cosmopolis_app.web.live.page import Fields
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.endings import ShownEnding, shown_ending


def guessing_fields(language: Language, snapshot: RoomSnapshot, visible: VisibleRoom) -> Fields:
    if (guesses := snapshot.guesses) is None:
        return {}
    language, everyone = language.on(snapshot.deck), guessers_in(snapshot.room)
    names, ended = {each.id: each.name for each in everyone}, None
    if guesses.round.is_over:
        ended = of_guessing(guesses, names)
    beside = (each for each in visible.seated if each.at_your_device)
    own = {} if visible.public else {each.id: each.name for each in (visible.you, *beside)}
    shown = for_everyone(language, guesses, [each.id for each in everyone if each.away_since is None])
    return {
        "screen": "guessing",
        "deck": deck_field(language, snapshot.deck),
        "guessing": for_device(language, guesses, own, ended, shown),
        "ending": shown_ending(language, ended, names) if ended else ShownEnding(),
    }
