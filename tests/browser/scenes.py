"""Tables at their fullest, played into a World before its server starts. The viewer is in seat 1."""

from random import Random

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.engine.connections.fitting import add, invite, take
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.services.rooms import visiting
from tests.cities import CITIES, REGION_OF

LONG_NAMES = [
    "Wilhelmina Wojciecho",
    "Maximilian Mmmmmmmmm",
    "Guadalupe Hernández",
    "Ñ",
    "Alexandrina Victoria",
    "Bo",
]


def _seat(world, game, people, **settings):
    everyone = world.game(game, people, ready=True, rounds=1, **settings)
    for visitor, name in zip(everyone, LONG_NAMES, strict=False):
        visitor.do(visiting.rename, name)
    return everyone


def _make(visitor, do, **keys):
    visitor.move(Move(visitor.table.view.seat, do, **keys))


def pass_turn(visitor):
    _make(visitor, "draw")
    while (view := visitor.table.view).on_turn:
        _make(visitor, view.step, city=(getattr(view.part, "drawn", None) or view.hand[-1]).front)


def dozen_cards(world, drawing=False):
    """Six at Fish. The viewer has asked in vain nine times, and is on turn."""
    everyone = _seat(world, "fish", 6)
    viewer = everyone[1]
    while True:
        view = viewer.table.view
        if len(view.hand) == 12 and not drawing:
            return everyone
        fronts = {REGION_OF[card.front] for card in everyone[0].table.view.hand}
        _make(viewer, "ask", whom=0, region=min({REGION_OF[card.front] for card in view.hand} - fronts))
        if len(view.hand) == 12:
            return everyone
        drawn = viewer.table.view.part.drawn
        _make(viewer, "keep", city=max(drawn[1:], key=lambda city: len(CITIES[city].name)))
        for other in (*everyone[2:], everyone[0]):
            pass_turn(other)


def late_round(world, people=6):
    """Fish, with few cards left, many sets down, and the viewer on turn."""
    everyone, rng = _seat(world, "fish", people), Random(1)
    while (view := everyone[1].table.view).draw_pile.size > people or not view.on_turn:
        for visitor in everyone:
            while (own := visitor.table.view).step != "over" and (
                move := BOTS["medium"]["fish"](own, (), rng)
            ):
                visitor.move(move)
                if own.on_turn and not visitor.table.view.on_turn:
                    break
            if visitor is everyone[0] and own.draw_pile.size <= people:
                return everyone
    return everyone


def trade_offer(world, people=3, drawing=False):
    """Rummy, with an offer for the viewer, who is off turn or has just drawn."""
    everyone = _seat(world, "rummy", people)
    viewer, other = everyone[1], everyone[0]
    _make(viewer, "draw") if drawing else pass_turn(viewer)
    wanted = REGION_OF[viewer.table.view.hand[0].front]
    _make(other, "offer", whom=1, city=other.table.view.hand[0].front, region=wanted)
    return everyone


def half_a_round(world, deck):
    """Fish against three bots, with many cities on the map and the one person on turn."""
    (viewer,) = world.game("fish", 1, bots=3, ready=True, rounds=1, deck=deck)
    while True:
        view = viewer.table.view
        if view.on_turn and sum(len(cards) for sets in view.sets for cards in sets.values()) > 12:
            return viewer
        assert view.step != "over"
        viewer.take_turn() if view.on_turn else world.wait(0.5)


def dozen_networks(world):
    """Six at Connections. Each has started two networks and linked one, and the viewer can join a third."""
    links = ("chicago", "panama-city", "vienna", "khartoum", "dhaka", "honolulu")
    regions = [WORLD.links[link][:2] for link in links[:5]] + [("pacific-asia", "australasia")]
    near, far = ([WORLD.cities_of[pair[side]] for pair in regions] for side in (0, 1))
    fronts = [own[n] for cities in (near, far) for n in range(3) for own in cities]
    fronts += [far[n - 1][3] for n in range(6)]
    backs = [city for city in CITIES if city not in fronts]
    rng = Random(0)
    while any(REGION_OF[front] == REGION_OF[back] for front, back in zip(fronts, backs, strict=True)):
        rng.shuffle(backs)
    cards, others = list(zip(fronts, backs, strict=True)), [link for link in WORLD.links if link not in links]
    linking = list(zip([*links, *others[13:]], others[:13], strict=True))
    stack = (*cards[:36], *linking[:6], *cards[36:], *linking[6:])
    usual, world.backend.shuffle = world.backend.shuffle, lambda *_: stack
    everyone = _seat(world, "connections", 6, explorer="off")
    world.backend.shuffle = usual
    for lap in range(3):
        for n in range(6):
            visitor, seat = everyone[(n + 1) % 6], (n + 1) % 6
            if lap < 2:
                _make(visitor, "play", cities=tuple((near, far)[lap][n][:3]))
            else:
                visitor.move(add(seat, n, links[n]))
                visitor.move(invite(seat, n, (seat + 1) % 6))
            visitor.move(take(seat, "draw"))
    return everyone


def many_networks(world):
    """Connections, played until the viewer has tokens in four networks. Returns how many are in each, too."""
    while True:
        (viewer,) = world.game("connections", 1, bots=3, ready=True, rounds=1, explorer="off")
        while (view := viewer.table.view).step != "over":
            counts = [len(own) for each in view.part.networks if (own := each.cities_of(view.seat))]
            if view.on_turn and len(counts) >= 4:
                return viewer, counts
            viewer.take_turn() if view.on_turn else world.wait(0.5)
