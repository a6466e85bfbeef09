"""The real routes and services, in this process, so that a test can hold the queue for slow work shut."""

import asyncio
import json
from random import Random

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.cartography import map_file
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.record import read_record, write_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import replay, visits
from cosmopolis_app.services.classes import decks
from cosmopolis_app.services.core import decks as core_decks
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.syllabus.drafts import from_list
from cosmopolis_app.web.live.heavy import MOST_OF_A_VISITOR, MOST_OF_AN_ADDRESS
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.server import maps
from cosmopolis_app.web.server.routes import routes
from cosmopolis_app.web.ui.deck_facts import deck_facts
from tests.cities import CITY_DECKS
from tests.services.school import Teacher
from tests.services.test_decks import give_deck, rename, stored_keys
from tests.services.test_limits import calling
from tests.web.test_heavy import PATIENCE, Jobs


async def ask(path, cookie="", body=None):
    """The status and the text."""
    sent, headers = [], [(b"cookie", f"cosmopolis={cookie}".encode()), (b"x-cosmopolis", b"1")]
    scope = {"type": "http", "method": "POST" if body else "GET", "path": path, "query_string": b""}

    async def receive():
        return {"type": "http.request", "body": body or b""}

    async def send(message):
        sent.append(message)

    with calling(cookie):
        await routes()(scope | {"headers": headers}, receive, send)
    return sent[0]["status"], sent[1]["body"].decode()


@pytest.fixture
def serve(world, monkeypatch):
    """Runs a story, which is given the hub and a hold on its slow lane."""

    async def tell(story):
        hub = Hub(world.backend, None, None, None)
        monkeypatch.setattr(Hub, "_running", hub)
        jobs = Jobs(hub.heavy.slow)
        try:
            return await asyncio.wait_for(story(hub, jobs), PATIENCE)
        finally:
            await jobs.finish()
            hub.heavy.child.close()

    return lambda story: asyncio.run(tell(story))


@pytest.fixture
def drawn(monkeypatch):
    frames = []
    maps.drawn.cache_clear()
    monkeypatch.setattr(
        maps, "map_file", lambda deck, fine: frames.append(deck.frame) or map_file(deck, fine)
    )
    return frames


def map_of(deck):
    return deck_facts(language_for().on(deck))["map"]


def test_lists_wait_their_turn_while_reads_maps_and_a_deal_go_on(world, serve):
    sender, neighbour = Teacher(world), Teacher(world, 3)

    async def story(hub, jobs):
        jobs.ask("someone")
        path = f"/host/{sender.code}/deck"
        lists = [
            asyncio.create_task(ask(path, sender.cookie, b"Paris")) for _ in range(MOST_OF_A_VISITOR + 1)
        ]
        assert (await next(asyncio.as_completed(lists)))[0] == 429
        assert await hub.call(visits.is_beating)
        assert (await ask(map_of(WORLD), neighbour.cookie))[0] == 200
        with calling(neighbour.cookie):
            await hub.call(rounds.next_round, neighbour.actor, neighbour.visible.moment)
        assert neighbour.lesson.stage == "playing"
        assert sum(each.done() for each in lists) == 1
        jobs.gate.set()
        made = {text for status, text in await asyncio.gather(*lists) if status == 200}
        assert [json.loads(text)["deck"] for text in made] == list(sender.do(decks.shelf).own)

    serve(story)


def test_every_slow_route_says_so_when_there_is_no_room(world, serve):
    teacher = Teacher(world, 3)
    files = "markbook", "markbook/all.xlsx", "report.csv", "results/1.zip", "paper/seating"
    asked = [(f"/host/{teacher.code}/{each}", None) for each in files]
    asked += [
        (path, b"Paris") for path in (f"/host/{teacher.code}/deck", f"/host/{teacher.code}/list", "/records")
    ]

    async def answers():
        return {await ask(path, teacher.cookie, body) for path, body in asked}

    async def story(_, jobs):
        jobs.ask(teacher.cookie, MOST_OF_A_VISITOR)
        yours = "The server is still working on your earlier requests. Try again in a moment."
        assert await answers() == {(429, yours)}
        await jobs.finish()
        jobs.gate.clear()
        for n in range(MOST_OF_AN_ADDRESS):
            jobs.ask(str(n))
        assert await answers() == {(503, "The server is too busy for that just now. Try again in a moment.")}

    serve(story)


def test_no_map_is_drawn_for_an_address_that_names_no_deck(serve, drawn):
    names = "1_0_0_11_900_3200_1600_6400_3200", "0" * 32, "uploaded", "\0", "World"

    async def story(*_):
        assert {(await ask(f"/maps/{name}.json"))[0] for name in names} == {404}

    serve(story)
    assert drawn == []


@pytest.mark.parametrize("url", [None])
@pytest.mark.parametrize("deck", CITY_DECKS.values(), ids=CITY_DECKS)
def test_a_class_that_asks_for_one_map_has_it_drawn_once(serve, drawn, deck):
    async def story(*_):
        return await asyncio.gather(*(ask(map_of(deck)) for _ in range(30)))

    ((status, text),) = set(serve(story))
    assert (status, json.loads(text), drawn) == (200, sent(deck), [deck.frame])


def test_any_worker_has_a_stored_decks_map_and_its_own_worker_that_of_a_replaced_one(world, serve):
    teacher = Teacher(world)
    made = give_deck(teacher)
    old = teacher.lesson.deck
    rename(teacher, made, "Iberia")
    new = teacher.lesson.deck
    assert stored_keys(world) == {new.key}

    async def story(*_):
        status, text = await ask(map_of(old))
        assert (status, json.loads(text)) == (200, sent(old))
        core_decks._in_memory.clear()  # as at another worker
        core_decks._read.cache_clear()
        assert await ask(map_of(new)) == (200, text)
        assert (await ask(map_of(old)))[0] == 404

    serve(story)


def test_the_map_of_an_uploaded_record_is_served_only_to_whoever_sent_it(world, serve):
    sender, stranger, rules = Teacher(world), Teacher(world), GAMES["fish"]
    match = Match(rules, 3, 1, rules.usual_options(), from_list(language_for(), b"Lima\nCusco")[0].deck)
    match = play_round(match.deal(match.shuffled(Random(0))), ["easy"] * 3, Random(0))
    content = write_record(["Ana", "Bo", "Cy"], match).encode()
    replay.keep_upload(world.backend, sender.actor, content)
    deck = read_record(content).match.deck

    async def story(*_):
        status, text = await ask(map_of(deck), sender.cookie)
        assert (status, json.loads(text)) == (200, sent(deck))
        assert (await ask(map_of(deck), stranger.cookie))[0] == 404

    serve(story)


def sent(deck):
    return json.loads(json.dumps(map_file(deck)))
