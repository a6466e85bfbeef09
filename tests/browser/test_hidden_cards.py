"""Two games that differ only in what one viewer may not see reach that viewer's browser as the same data."""

import json
import re
from contextlib import nullcontext
from functools import partial
from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import next_move
from cosmopolis_app.engine.decisions import decisions
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.lessons import crews
from cosmopolis_app.web.live.changes import encode
from cosmopolis_app.web.playing.state import TableState
from tests.cities import CITIES, REGION_OF
from tests.engine.random_play import dealt
from tests.services.school import Teacher
from tests.services.world import World
from tests.web.wire import Wire


def steps(game, deck, moves):
    match = dealt(game, 3, Random(0))._replace(rounds=()).deal(deck)
    return [match, *(match := match.play(move) for move in moves)]


def seen(matches, viewer):
    return [(match.view(viewer), list(match.history(viewer))) for match in matches[:-1]]


def swapped(deck, moves, one, other):
    def swap(city):
        return {one: other, other: one}.get(city, city)

    return tuple((swap(down), swap(up)) for down, up in deck), [
        move._replace(city=swap(move.city), cities=tuple(map(swap, move.cities))) for move in moves
    ]


def short_round(game):
    """Three laps of real play, then only drawing and discarding, and a call: much stays hidden to the end."""
    rng = Random(5)
    match = dealt(game, 3, rng)
    match = match.play(match.rules.legal_moves(match.view(1), "face")[0])
    match = match.play(match.rules.legal_moves(match.view(2), "sort")[0])
    while not match.finished:
        seat = match.position.turn
        seat = len(match.position.ready) if seat is None else seat
        moves = match.rules.legal_moves(match.view(seat), "call", "draw", "keep")
        if min(match.position.turns) < 3:
            moves = [next_move(match, seat, "easy", rng)]
        match = match.play(moves[0] if moves else Move(seat, "discard", city=match.view(seat).hand[-1].front))
    return match.rounds[0].stack, list(match.rounds[0].moves)


def twin_games(game, viewer):
    """A round, and its twin, in which cities that the viewer never sees have changed places and regions."""
    deck, moves = short_round(game)
    visible = seen(steps(game, deck, moves), viewer)
    unseen = {city for city in CITIES if f"'{city}'" not in repr(visible)}
    twin_deck, twin_moves = deck, moves
    for one, other in combinations(sorted(unseen), 2):
        if {one, other} <= unseen and REGION_OF[one] != REGION_OF[other]:
            new_deck, new_moves = swapped(twin_deck, twin_moves, one, other)
            try:
                GAMES[game].check_stack(WORLD, new_deck)
                alike = seen(steps(game, new_deck, new_moves), viewer) == visible
            except Refusal:
                continue
            if alike:
                twin_deck, twin_moves, unseen = new_deck, new_moves, unseen - {one, other}
    assert sum(a != b for a, b in zip(deck, twin_deck, strict=True)) >= 6
    if game == "rummy":  # and in which the terms of an offer, and its answer, differ
        moves = [Move(1, "offer", 2, deck[0][0], "africa"), Move(2, "decline", 1), *moves]
        twin_moves = [Move(1, "offer", 2, twin_deck[3][0], "caribbea"), Move(1, "withdraw"), *twin_moves]
    return (deck, moves), (twin_deck, twin_moves)


def shows(match, move, table_id, fields):
    """Whether the page of the move's maker has caught up with it."""
    if match.finished:
        return fields["seen"].startswith("1.")
    controls, expected = fields["controls"], decisions(table_id, match, move.seat)
    if move.do in ("face", "sort"):
        return [card["front"] for card in fields["hand"]] == [
            card.front for card in match.view(move.seat).hand
        ]
    if not match.rules.reopens(move) and move.whom >= 0 and move.do not in ("decline", "withdraw"):
        return fields["log"] and match.rounds[0].events[-1].kind in str(fields["log"][-1])
    if move.do == "ready":
        return fields["screen"] and "Ready" not in str(controls["panels"][""]["actions"])
    if move.do in ("decline", "withdraw"):
        return fields["log"] and "offered" not in str(fields["log"][-1])
    offering = controls["own"].get("rummy", {}).get("offering", controls["decision"])
    return (controls["decision"], offering) == (
        expected.own,
        expected.answered_by(Move(move.seat, "offer")),
    )


def is_change(frame):
    return '{"$":' in frame


def received(folder, own_server, person, game, viewer, deck, moves):
    folder.mkdir()
    world = World(folder, shuffle=lambda *_: deck)
    players = world.game(game, rounds=1, clock=120)
    cookie = (world.visitor(players[0].code) if viewer is None else players[viewer]).cookie
    server, path, table_id = own_server(folder), f"/r/{players[0].code}", players[0].table.id
    wires = [Wire(server, path, player.cookie) for player in players]
    for wire in wires:  # or the first frame would show some of them as away
        wire.wait_for(lambda fields: fields.get("screen") == "table")
    frames, responses, sockets = [], [], []

    def record(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        page.on("websocket", lambda socket: sockets.append(socket))
        page.on("response", lambda response: responses.append(response))

    page = person(server.url + path, cookie, prepare=record)
    expect(page.locator(".table")).to_be_visible()
    matches = steps(game, deck, moves)
    for move, before, after in zip(moves, matches, matches[1:], strict=False):
        wire, decision = wires[move.seat], decisions(table_id, before, move.seat).answered_by(move)
        # Both the mover and the viewer catch up, so that no two moves are sent as one.
        is_seen = before.view(viewer) != after.view(viewer)
        with sockets[0].expect_event("framereceived", is_change) if is_seen else nullcontext():
            wire.send(TableState, "move", entry=move.entry(), decision=decision)
        wire.wait_for(partial(shows, after, move, table_id))
        if move is moves[5]:
            wires[1].send(TableState, "react", sign="wow")
            expect(page.locator(".reactions p")).to_have_count(1)
    expect(page.locator(".results").or_(page.locator(".whose", has_text="Last pins"))).to_be_visible()
    for wire in wires:
        wire.close()
    until_the_end = "\n".join(frame for frame in frames if frame.startswith("42")).partition('"seen":"1.')[0]
    ids = rf'[0-9a-f]{{32}}|{table_id[:8]}|{server.port}|(?<="session_id":")[^"]*|[\w+/]{{22}}=='
    until_the_end = re.sub(r'("ends_at"|"left"):[\d.]+', r"\1:0", until_the_end)
    sent = [r for r in responses if r.status == 200 and not r.url.startswith("blob:")]  # those it made itself
    files = {r.url.removeprefix(server.url): r.body() for r in sent}
    # The hub's frames and Reflex's own each keep their order, but how the two interleave is a matter of time.
    lines = sorted(re.sub(ids, "#", until_the_end).splitlines()[:-1], key=lambda line: '{"$":' in line)
    return [json.loads(line.partition(",")[2]) for line in lines], files


@pytest.mark.parametrize("viewer", [0, None], ids=["player", "spectator"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.world_deck
def test_a_browser_receives_nothing_that_depends_on_hidden_cards(tmp_path, own_server, person, game, viewer):
    twins = twin_games(game, viewer)
    (frames, files), (twin_frames, twin_files) = (
        received(tmp_path / name, own_server, person, game, viewer, *twin)
        for name, twin in zip("ab", twins, strict=True)
    )
    assert len(frames) >= len(twins[0][1])
    assert frames == twin_frames
    assert files == twin_files


def projected(folder, game, deck, moves):
    """All that a projector is sent in a round, which one pupil after another pins rightly."""
    folder.mkdir()
    world = World(folder, shuffle=lambda *_: deck)
    school = Teacher(world, 3, games=[game], minutes=0, rounds=2)
    school.do(crews.make_crews, 2)
    school.deal()
    seated, page, frames = {each.table.view.seat: each for each in school.children}, school.wall_page(), []
    for move in moves[:-1]:
        seated[move.seat].move(move)
        for child in seated.values():
            while (quest := child.table.quest) and quest.pins:
                child.pin()
        world.now += 1
        frames.append(encode(school.wall(page)))
    return [re.sub(rf"[0-9a-f]{{32}}|{school.code}", "#", frame) for frame in frames]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.world_deck
def test_the_projector_gets_nothing_that_depends_on_hidden_cards_and_no_places_name(tmp_path, game):
    frames, twin_frames = (
        projected(tmp_path / name, game, *twin)
        for name, twin in zip("ab", twin_games(game, None), strict=True)
    )
    assert frames == twin_frames
    assert json.loads(frames[-1])["show"]["sketch"]["dots"]
    assert [id for id, city in CITIES.items() for each in (f'"{id}"', city.name) if each in frames[-1]] == []
