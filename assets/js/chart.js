// Draws the land and its pins at a given size. Coordinates of places are in the units of the deck's map.
import { createElement as h, useMemo, useRef } from "react";
import { cityFacts, lookOf, useDeck } from "./deck.js";
import { arrangeWithEnlargements } from "./crowds.js";
import { LandImage, LandOutlines, Lit } from "./land.js";
import { arrangeLabels, isClear, overlaps, squeezeIn } from "./labels.js";

const ROOM_FOR_NAMES = 560; // pixels
const MOST_ENLARGEMENTS = 3;
const LATEST = 8; // cities that have their names on a map with no room for all, if those fit close by
const CLOSE_BY = 28; // pixels
const LANDING_MS = 600;
const SHARP_UP_TO = 0.4; // the scale of the picture, which is far quicker to draw
const FINE_FROM = 1.1; // the scale at which the usual coasts begin to look cut with scissors
const RING = 45; // in the map's units: see atlas/flattening.py
const OCEANS = [[300, 620], [1500, 520], [2760, 1290]];
const NONE = [];
let ruler, serif;

function labelWidth(name) {
  ruler ??= document.createElement("canvas").getContext("2d");
  ruler.font = (serif ??= `700 14px ${getComputedStyle(document.documentElement).getPropertyValue("--serif")}`);
  return Math.ceil(ruler.measureText(name).width) + 10;
}

function markOn(deck, { at }, id, withName) {
  const city = cityFacts(deck, id);
  const [x, y] = at(city.x, city.y);
  return { id, x, y, label: withName ? labelWidth(city.name) : 0 };
}

export function hasRoomForNames(deck, fit, cities) {
  const pins = arrangeLabels({ ...fit, head: 11 }, cities.map((id) => markOn(deck, fit, id, true)));
  return pins.every(({ box, isPlain }) => box && !isPlain);
}

// The latest has its name wherever that must go.
const closelyNamed = (chart, marks) =>
  arrangeLabels(chart, marks).filter(({ box, dx, dy, isPlain }, n) => !n || (box && !isPlain && Math.hypot(dx, dy) <= CLOSE_BY)).map(({ id }) => id);

function drawPin(deck, { id, x, y, dx, dy, side, label, box, isPlain, size: type }, head, kind, landing, badge) {
  const [{ name }, region] = [cityFacts(deck, id), lookOf(deck, id)];
  const size = head * 1.27;
  const square = { x: -size / 2, y: -size / 2, width: size, height: size };
  return h(
    "g",
    { key: id, className: `pin ${kind}${landing ? " landing" : ""}`, "data-region": region, transform: `translate(${x} ${y})` },
    box && !isPlain && h("line", { x2: dx, y2: dy }),
    h("circle", { className: isPlain ? "spot plain" : "spot", r: isPlain ? 3.5 : 2.3 }),
    isPlain &&
      box &&
      h(
        "g",
        { className: "flagged", "data-pin": id, transform: `translate(${dx} ${dy}) scale(${type})` },
        kind ? h("rect", { x: 2 - label / 2, y: -8, width: label - 4, height: 16, rx: 8 }) : null,
        h("text", { y: 4.3, textAnchor: "middle" }, name),
      ),
    !isPlain &&
      box &&
      h(
        "g",
        { className: "flagged", "data-pin": id, transform: `translate(${dx} ${dy})` },
        kind && side ? h("rect", { x: side < 0 ? -label - 10 : 0, y: -9, width: label + 10, height: 18, rx: 9 }) : null,
        h("circle", { className: "head", r: head - 0.75 }),
        badge
          ? h("g", { className: "claim" }, h("circle", { r: head - 2.5 }), h("use", { href: `/badges.svg#${badge}`, ...square }))
          : h("use", { href: `/symbols.svg#${region}`, ...square }),
        side ? h("text", { x: side * (head + 2), y: 4.3, textAnchor: side < 0 ? "end" : "start" }, name) : null,
      ),
  );
}

const sized = ([x, y, right, bottom]) => ({ x, y, width: right - x, height: bottom - y });

function drawEnlargement({ from, to }, transform) {
  const land = h("g", { transform }, h(LandOutlines));
  return h(
    "g",
    { key: to.join(), className: "enlargement" },
    h("rect", { className: "enlarged", ...sized(from) }),
    h("rect", { className: "sea", ...sized(to) }),
    h("svg", { ...sized(to), viewBox: Object.values(sized(from)).join(" ") }, land),
    h("rect", sized(to)),
  );
}

function drawOcean(name, [x, y], taken) {
  if (x < 45 || taken.some((box) => overlaps(box, [x - 45, y - 14, x + 45, y + 22]))) return null;
  const lines = name.split(" ").map((word, row) => h("text", { key: row, x, y: y + row * 16 }, word));
  return h("g", { key: name, className: "ocean" }, lines);
}

// `names` is "always", "never", or "roomy" for where there is room. The chosen cities always have theirs.
// No label covers the `spared` cities, or comes near the one that is to stay `uncovered`.
// `dotted` cities are drawn by someone else. A crowd is enlarged in an empty part of the map, unless that `isAsking`.
// A `route` joins the cities up. The chosen places' shapes or countries are lit, and the shape that is `lit`.
// A game that is played on the map has a `board`, whose `draw` shows the cities in place of their pins.
export function Chart({ fit, cities, own = NONE, chosen = NONE, names = "roomy", oceans = NONE, spared = NONE, dotted = NONE, isAsking, uncovered, badges = {}, route, lit, rings = NONE, sharp, board, veil, children }) {
  const deck = useDeck();
  const { width, height, scale, left, top, at } = fit;
  const around = (city, reach) => {
    const [x, y] = at(cityFacts(deck, city).x, cityFacts(deck, city).y);
    return [x - reach, y - reach, x + reach, y + reach];
  };
  const ringed = isAsking ? rings.map(([x, y]) => [...at(x - RING, y - RING), ...at(x + RING, y + RING)]) : NONE;
  const covered = [...fit.covered, ...ringed, ...spared.map((city) => around(city, 5)), ...(uncovered ? [around(uncovered, 16)] : [])];
  const named = names === "always" || (names === "roomy" && width >= ROOM_FOR_NAMES && height >= 200);
  const head = named ? 11 : 9.5;
  const markOf = (id, withName) => markOn(deck, fit, id, withName);
  const inView = ({ x, y }) => x > 0 && y > 0 && x < width && y < height;
  const last = useRef({});
  const arrivals = useRef(new Map());
  arrivals.current = new Map(cities.map((id) => [id, arrivals.current.get(id) ?? performance.now()]));
  const isLanding = (id) => performance.now() - arrivals.current.get(id) < LANDING_MS;
  const others = [...spared, ...dotted].map((id) => markOf(id, false));
  const mayEnlarge = named && width >= ROOM_FOR_NAMES && !isAsking && !route && !sharp;
  const { labels: laid, enlargements } = useMemo(() => {
    const marks = (board ? NONE : cities).map((id) => markOf(id, named)).filter(inView);
    const earlier = last.current.fit === fit ? last.current.labels : NONE;
    const coming = named && !isAsking && !dotted.length ? Object.keys(deck.cities).map((id) => markOf(id, false)) : NONE;
    const room = { width, height, head, covered, others, coming };
    last.current = { fit, ...arrangeWithEnlargements(room, marks, { most: mayEnlarge ? MOST_ENLARGEMENTS : 0, earlier }) };
    return last.current;
  }, [deck, fit, cities.join(), named, mayEnlarge, Boolean(board), ringed.length]);
  const enlarged = enlargements.flatMap(({ labels }) => labels);
  const singled = names === "roomy" && !named && !chosen.length && !board ? closelyNamed({ width, height, head, covered, others: laid }, cities.slice(-LATEST).reverse().map((id) => markOf(id, true))) : chosen;
  const isNamed = (id) => [...laid, ...enlarged].some((pin) => pin.id === id && pin.label && pin.box);
  const extra = [...new Set(singled)].filter((id) => cityFacts(deck, id).name && !isNamed(id)).map((id) => markOf(id, true));
  const stay = laid.filter((pin) => !extra.some(({ id }) => id === pin.id));
  const taken = [...covered, ...enlargements.map(({ to }) => to), ...stay.filter((pin) => pin.box && pin.label).map((pin) => pin.box)];
  const room = { width, height, head, covered: taken, others: [...others, ...stay] };
  const added = squeezeIn(room, arrangeLabels(room, extra), true);
  // What a new name covers gives way to it, as does a label that would now seem to be the new dot's.
  const givesWay = (pin) => pin.box && (added.some(({ box }) => box && overlaps(box, pin.box)) || !isClear(pin, pin, added));
  const pins = [...stay.map((pin) => (givesWay(pin) ? { ...pin, box: null } : pin)), ...added];
  const kindOf = (id) => (chosen.includes(id) ? "maybe" : own.includes(id) ? "mine" : "");
  const boxes = [...covered, ...enlargements.map(({ to }) => to), ...pins.filter((pin) => pin.box).map((pin) => pin.box)];
  const facts = chosen.map((id) => cityFacts(deck, id));
  const [Land, fine] = [sharp || scale > SHARP_UP_TO ? LandOutlines : LandImage, scale > FINE_FROM];
  const ground = useMemo(() => h(Land, { fine }), [Land, fine]);
  const transform = `translate(${left} ${top}) scale(${scale})`;
  return h(
    "svg",
    { className: "chart", width, height, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    h(
      "g",
      { className: "land", transform },
      ground,
      [...new Set([lit, ...facts.map((each) => each.lit)])].filter(Boolean).map((shape) => h(Lit, { key: shape, shape, fine })),
      [...rings, ...facts.filter((each) => each.ring).map(({ x, y }) => [x, y])].map(([cx, cy], key) => h("circle", { key, className: "ring", cx, cy, r: RING })),
    ),
    deck.id === "world" && named && !board && width >= ROOM_FOR_NAMES && oceans.map((name, n) => drawOcean(name, at(...OCEANS[n]), boxes)),
    children,
    board?.draw({ deck, fit, cities, veil, named, taken: boxes, labelWidth }),
    route && h("polyline", { className: "route", pathLength: 1, points: laid.map(({ x, y }) => `${x},${y}`).join(" ") }),
    pins.map((pin) => drawPin(deck, pin, head, kindOf(pin.id), isLanding(pin.id), badges[pin.id])),
    enlargements.map((each) => drawEnlargement(each, transform)),
    enlarged.map((pin) => drawPin(deck, pin, head, kindOf(pin.id), false, badges[pin.id])),
  );
}
