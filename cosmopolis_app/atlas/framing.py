"""Which part of the Earth a deck's map shows, and which far-flung places go into insets.

A deck that spreads over more than a third of the way round gets Equal Earth. Either way its places span about
as many of the map's units as the world's do, so a distance in units is much the same on any deck's screen.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import atan2, degrees, dist, hypot
from statistics import median
from typing import NamedTuple

from cosmopolis_app.atlas.places import CITY, COUNTRY, ISLAND, STATE, Degrees
from cosmopolis_app.atlas.projection import Box, Frame, Panel, Vector, holds, vector, wrapped

_SPAN, _SHEET = (3200, 1600), (6400, 3200)  # that of the places at most, and of the map around them
MOST_SCALE = 300_000  # units to the Earth's radius, at which the places span 35 km
_OVERHANG, _OF_LAND = 0.04, 0.2  # of the span, by which a sea or a river may widen a map, and land may
_FEW = 8
_MOST_INSETS, _MOST_FAR = 4, 0.3  # and the share of the places to be learnt that may lie in them
_WORTH_AN_INSET, _FOR_FILLERS = 1.18, 1.5  # times by which the map would shrink to take some places in
_OVERSEAS = 700 / 6371  # of the Earth's radius
_LONGEST, _SHORTEST, _DEPTH, _GAP, _MARGIN = 760, 340, 520, 24, 70  # of an inset
_BEYOND = 300  # units that a screen may show outside a map's bounds


class Site(NamedTuple):
    label: Degrees
    rim: Sequence[Degrees] = ()
    focus: bool = True
    kind: str = CITY


def box_around(spots: Iterable[Sequence[float]]) -> Box:
    xs, ys = zip(*spots, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def extent(panel: Panel, site: Site) -> Box:
    """A shape that runs off one edge of the world does not come back at the other."""
    east = site.label[1]
    own = wrapped(east - panel.longitude)
    return box_around(
        panel.flat(n, min(max(own + wrapped(e - east), -180), 180)) for n, e in (site.label, *site.rim)
    )


def _middle(sites: Sequence[Site]) -> Vector:
    x, y, z = (sum(axis) / len(sites) for axis in zip(*(vector(*site.label) for site in sites), strict=True))
    return x, y, z


def _centred(sites: Sequence[Site]) -> Panel:
    x, y, z = _middle(sites)
    centre = round(degrees(atan2(z, hypot(x, y)))), round(degrees(atan2(y, x)))
    if max(dist(vector(*centre), vector(*site.label)) for site in sites) <= 1:  # which is 60 degrees
        return Panel(False, *centre)
    round_trip = sorted(site.label[1] for site in sites)  # the Earth is cut open in the widest gap
    west, east = max(pairwise([*round_trip, round_trip[0] + 360]), key=lambda gap: gap[1] - gap[0])
    return Panel(True, 0, round(wrapped((west + east) / 2 + 180)))


def _fitted(sites: Sequence[Site], room: Box, most: float, overhang: float) -> tuple[Panel, Box]:
    """In the middle of the room, with the box that the places then fill."""
    panel = _centred(sites)
    labels = box_around(panel.spot(*site.label) for site in sites)

    def corners(site: Site) -> tuple[Sequence[float], Sequence[float]]:
        share = overhang if site.kind in (COUNTRY, STATE, ISLAND) else _OVERHANG
        more = share * (max(labels[2] - labels[0], labels[3] - labels[1]) + 1e-3)
        own = extent(panel, site)
        return [max(own[n], labels[n] - more) for n in (0, 1)], [
            min(own[n], labels[n] + more) for n in (2, 3)
        ]

    left, top, right, bottom = box_around(corner for site in sites for corner in corners(site))
    scale = int(
        min((room[2] - room[0]) / (right - left + 1e-9), (room[3] - room[1]) / (bottom - top + 1e-9), most)
    )
    x, y = (
        round((room[0] + room[2] - scale * (left + right)) / 2),
        round((room[1] + room[3] - scale * (top + bottom)) / 2),
    )
    return panel._replace(scale=scale, x=x, y=y), (
        x + scale * left,
        y + scale * top,
        x + scale * right,
        y + scale * bottom,
    )


def _size(sites: Sequence[Site]) -> float:
    """Of the screen that they need."""
    panel = _centred(sites)
    left, top, right, bottom = box_around(panel.spot(*site.label) for site in sites)
    return max((right - left) / 1.5, bottom - top, _SPAN[1] / MOST_SCALE)


def _clusters(sites: Sequence[Site]) -> list[list[Site]]:
    """No two come close, by the measure of how the places to be learnt are spread."""
    focus = [vector(*site.label) for site in sites if site.focus]
    link = max(0.6 * min(median(dist(one, other) for other in focus) for one in focus), 0.003)
    clusters = list[dict[Vector, list[Site]]]()
    for site in sites:
        here, joined = vector(*site.label), dict[Vector, list[Site]]()
        for cluster in [each for each in clusters if any(dist(here, other) < link for other in each)]:
            clusters.remove(cluster)
            joined |= cluster
        joined.setdefault(here, []).append(site)
        clusters.append(joined)
    return [[site for alike in cluster.values() for site in alike] for cluster in clusters]


def _gap(one: Sequence[Site], other: Sequence[Site]) -> float:
    here, there = (
        [vector(*at) for site in sites for at in (site.label, *(site.rim if site.kind == COUNTRY else ()))]
        for sites in (one, other)
    )
    return min(dist(a, b) for a in here for b in there)


def _has_focus(sites: Iterable[Site]) -> bool:
    return any(site.focus for site in sites)


def _joined(core: list[Site], clusters: list[list[Site]]) -> tuple[list[Site], list[list[Site]]]:
    """The core takes in what costs it little room, and what is only thinly settled and not overseas."""
    least = _size(core)
    for cluster in (each for each in clusters if _gap(each, core) < max(_OVERSEAS, 0.3 * least)):
        return _joined(core + cluster, [each for each in clusters if each is not cluster])
    far = list[list[Site]]()
    for cluster in sorted(clusters, key=lambda each: _gap(each, core)):
        if _size(core + cluster) <= _WORTH_AN_INSET * least:
            core = core + cluster
        else:
            far.append(cluster)
    return core, far


def _parted(sites: Sequence[Site]) -> tuple[list[Site], list[list[Site]]]:
    """Into the main part and the insets. A map of just a few places to be learnt would give them away."""
    if sum(site.focus for site in sites) < _FEW:
        sites = [site._replace(focus=True) for site in sites]
    first, *others = sorted(_clusters(sites), key=lambda cluster: -sum(site.focus for site in cluster))
    core, far = _joined(first, [*filter(_has_focus, others)])
    if _centred(core).whole or sum(site.focus for cluster in far for site in cluster) > _MOST_FAR * sum(
        site.focus for site in sites
    ):
        return list(sites), []
    least, fillers = _size(core), list[Site]()
    for cluster in sorted(
        (each for each in others if not _has_focus(each)), key=lambda each: _gap(each, core)
    ):
        nearest = min([core, *far], key=lambda each: _gap(cluster, each))
        is_bearable = _size(nearest + cluster) <= (_FOR_FILLERS if nearest is core else 1) * least
        (nearest if is_bearable else fillers).extend(cluster)
    while far[1:]:
        apart, a, b = min((_size(far[a] + far[b]), a, b) for a, b in combinations(range(len(far)), 2))
        if apart > least / 2 and not far[_MOST_INSETS:]:
            break
        far[a] += far.pop(b)
    return core, [*far, fillers] if fillers else far


def _cells(core: Box, count: int) -> list[Box]:
    """In a row under a wide map, and in a column beside a tall one."""
    left, top, right, bottom = core
    is_wide = right - left > 1.5 * (bottom - top)
    length = max(
        min(
            _LONGEST if is_wide else _DEPTH, ((right - left) if is_wide else (bottom - top)) // max(count, 1)
        ),
        _SHORTEST,
    )
    if is_wide:
        return [
            (left + n * length + _GAP, bottom, left + (n + 1) * length, bottom + _DEPTH) for n in range(count)
        ]
    return [
        (left - _DEPTH - 80, bottom - (n + 1) * length, left, bottom - n * length - _GAP)
        for n in reversed(range(count))
    ]


def _is_in_view(cluster: Sequence[Site], frame: Frame) -> bool:
    """One place to be learnt is enough, but fillers may be strewn far beyond the nearest."""
    left, top, right, bottom = frame.bounds
    shown = left - _BEYOND, top - _BEYOND, right + _BEYOND, bottom + _BEYOND
    seen = [site for site in cluster if holds(shown, *frame.main.spot(*site.label))]
    return _has_focus(seen) or len(seen) == len(cluster)


def frame_around(sites: Sequence[Site]) -> Frame:
    """No place has an inset if its true spot is in view as well."""
    near, far = _parted(sites)
    while True:
        frame = _laid_out(near, far)
        seen = [cluster for cluster in far if _is_in_view(cluster, frame)]
        if not seen:
            return frame
        near, far = [*near, *seen[0]], [each for each in far if each is not seen[0]]


def _laid_out(near: Sequence[Site], far: Sequence[Sequence[Site]]) -> Frame:
    (wide, high), (across, down) = _SHEET, _SPAN
    room = (wide - across) / 2, (high - down) / 2, (wide + across) / 2, (high + down) / 2
    main, (left, top, right, bottom) = _fitted(near, room, MOST_SCALE, _OF_LAND)
    core = round(left - 130), round(top - 110), round(right + 130), round(bottom + 70)  # with room for labels
    insets = []
    for cluster, box in zip(
        sorted(far, key=lambda each: -each[0].label[0]), _cells(core, len(far)), strict=True
    ):
        inner = box[0] + _MARGIN, box[1] + _MARGIN, box[2] - _MARGIN, box[3] - _MARGIN
        insets.append(_fitted(cluster, inner, 3 * main.scale, 1000)[0]._replace(box=box))
    edges = (
        corner
        for each in insets
        for corner in ((each.box[0] - _GAP, each.box[1]), (each.box[2], each.box[3] + _GAP))
    )
    return Frame(
        main._replace(box=(0, 0, wide, high)), core, box_around([core[:2], core[2:], *edges]), tuple(insets)
    )
