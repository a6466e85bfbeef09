"""/maps/DECK.json: a real deck's map, and with ?fine its every bend. No other is ever drawn."""

import json
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response

from cosmopolis_app.atlas.cartography import map_file
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.record import deck_in_record
from cosmopolis_app.services import replay
from cosmopolis_app.services.classes.decks import stored_deck
from cosmopolis_app.services.core.decks import deck_in_memory
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.prepared import Prepared
from cosmopolis_app.web.live.requests import actor_of
from cosmopolis_app.web.ui.deck_facts import UPLOADED_DECK


@lru_cache(maxsize=64)
def drawn(deck: Deck, fine: bool) -> Prepared:
    return Prepared(json.dumps(map_file(deck, fine), separators=(",", ":")), "application/json")


async def _deck(request: Request) -> Deck:
    hub, key, actor = Hub.running(), request.path_params["deck"], actor_of(request)
    if key == UPLOADED_DECK and actor.digest:
        return await hub.heavy.slow.run(deck_in_record, await hub.call(replay.upload, actor))
    return deck_in_memory(key) or await hub.call(stored_deck, key)


async def borders(request: Request) -> Response:
    deck, heavy, fine = await _deck(request), Hub.running().heavy, "fine" in request.query_params
    return (await (heavy.slow if fine else heavy.brief).once(drawn, deck, fine)).answer(request)
