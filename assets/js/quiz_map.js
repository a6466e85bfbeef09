// The map with more on it: lettered spots, a spot to name, where a tap landed, or how well each city is known.
import { createElement as h } from "react";
import { cityFacts, lookOf, useDeck } from "./deck.js";
import { WorldMap } from "./world_map.js";

const REACH = 36; // pixels from a spot at which a tap still means it
const SMALL = 0.16; // the scale under which a finger covers a whole country
const ROUGH = 0.24; // and under which it is wider than what counts as right (learning/marking.py)
const SMALL_SCREEN = "(max-width: 899px), (max-height: 500px), (pointer: coarse)";
const SHAPES = {
  met: h("circle", { r: 3.5 }),
  learning: h("path", { d: "M0-6 6 0 0 6-6 0z" }),
  known: h("path", { d: "M0-8 2.4-3 7.6-2.5 3.7 1.3 4.7 6.5 0 4-4.7 6.5-3.7 1.3-7.6-2.5-2.4-3z" }),
  confused: h("path", { d: "M-5-5 5 5M5-5-5 5" }),
};

export const Shape = ({ state }) =>
  h("svg", { className: "shape", viewBox: "-9 -9 18 18", "aria-hidden": true }, h("g", { className: `state ${state}` }, SHAPES[state]));

function labelAt(chart, x, y) {
  const covers = ({ left, top, right, bottom }) => left <= x && x <= right && top <= y && y <= bottom;
  return [...chart.querySelectorAll("[data-pin]")].find((label) => covers(label.getBoundingClientRect()));
}

// `onAct` gets the index of a lettered spot, a free tap, or, while `browsing`, the city whose label or dot was tapped.
// A map that stays through several questions is told which city is `asked`, and zooms out for the next.
export function QuizMap({ sketch = {}, states = {}, browsing, asked, onAct, ...map }) {
  const { spots = [], mystery = [], tapped = [], target = [], outline = [], dots = [], own = [], lit, rings, free, hit, wide } = sketch;
  const deck = useDeck();
  const all = Object.keys(deck.cities);
  const placeOf = (city) => [cityFacts(deck, city).x, cityFacts(deck, city).y];

  function layer({ at, left, top, scale, width }, zoomBy) {
    const put = (key, className, place, ...shapes) => h("g", { key, className, transform: `translate(${at(...place)})` }, ...shapes);
    const disc = (key, className, place) => put(key, className, place, h("circle", { r: 13 }), h("text", { y: 5.5 }, key));
    const dot = (city) => h("circle", { r: cityFacts(deck, city).focus ? 5.5 : 3.5, "data-region": lookOf(deck, city) });
    const [[x1, y1], [x2, y2]] = [at(...tapped), at(...target)];
    const small = scale < SMALL ? " small" : "";
    const under = [
      ...(browsing ? all : []).map((city) => put(city, `state dot${small}`, placeOf(city), dot(city))),
      target.length > 0 && h("line", { key: "miss", className: "miss", x1, y1, x2, y2 }),
      outline.length > 1 && h(sketch.closed ? "polygon" : "polyline", { key: "outline", className: "drawing", points: outline.map((spot) => at(...spot)).join(" ") }),
      ...outline.map((spot, n) => put(`point ${n}`, "state met", spot, SHAPES.met)),
      ...Object.entries(states).map(([city, state]) => put(city, `state ${state}${small}`, placeOf(city), SHAPES[state])),
      ...dots.map(([x, y, count], n) => put(`dot ${x} ${y}`, "landed", [x, y], h("circle", { key: count, r: Math.min(width / 170 + 3 * Math.sqrt(count), 20), style: { "--n": n / dots.length } }))),
      ...own.map((spot, n) => put(`own ${n}`, "landed own", spot, h("circle", { r: 8 }))),
      ...spots.map((place, n) => disc("ABCD"[n], "lettered", place)),
      mystery.length > 0 && disc("?", "lettered", mystery),
      tapped.length > 0 && put("tap", `state ${hit ? "met" : "confused"}`, tapped, hit ? SHAPES.met : SHAPES.confused),
    ];
    function onClick({ currentTarget, clientX, clientY }) {
      const label = browsing && labelAt(currentTarget, clientX, clientY);
      if (label) return onAct(label.dataset.pin);
      const box = currentTarget.querySelector(".chart").getBoundingClientRect();
      const [x, y] = [clientX - box.left, clientY - box.top].map((n, axis) => ((n * width) / box.width - (axis ? top : left)) / scale);
      if (free && scale < ROUGH && matchMedia(SMALL_SCREEN).matches) return zoomBy(Math.max(3.5, (ROUGH + 0.01) / scale), [x, y]);
      if (free) return onAct({ x: Math.round(x), y: Math.round(y) });
      const away = (browsing ? all.map(placeOf) : spots).map(([a, b]) => Math.hypot(a - x, b - y) * scale);
      const nearest = away.indexOf(Math.min(...away));
      if (away[nearest] < REACH) onAct(browsing ? all[nearest] : nearest);
    }
    return { under, onClick: free || browsing || spots.length ? onClick : undefined };
  }

  const shown = target.length > 0 && !free && (map.zooming || matchMedia(SMALL_SCREEN).matches) ? [target, tapped] : undefined;
  return h(WorldMap, { layer, lit, rings, shown, dotted: browsing ? all : undefined, isAsking: free || target.length > 0, subject: asked || free, spared: Object.keys(states), outlying: browsing || wide || cityFacts(deck, asked).links.length ? all : Object.keys(states), ...map });
}
