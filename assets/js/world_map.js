// A map that fills its parent, keeping its cities inside its own CSS padding. Zoomed in, it scrolls.
import { createElement as h, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { Chart, hasRoomForNames } from "./chart.js";
import { cityFacts, useDeck } from "./deck.js";
import { magnification } from "./local.js";
import { usePointed } from "./pointing.js";
import { isVeiled, useVeil } from "./veil.js";

const MOST_FITTED = 0.9; // scales
const MOST_SCALE = 3;
const CLOSE_UP = 560; // pixels, under which a map shows only the part that a board asks for
const NONE = [];

// The whole map takes in the `outlying` spots too: the Pacific's linking cities lie beyond its usual bounds.
function frameAround(deck, spots, outlying) {
  const [left, ...others] = deck.bounds;
  if (!spots.length) return [Math.min(left, ...outlying.map(([x]) => x - 110)), ...others];
  const [[x0, x1], [y0, y1]] = [0, 1].map((axis) => spots.map((spot) => spot[axis])).map((each) => [Math.min(...each), Math.max(...each)]);
  const [wider, higher] = [Math.max(150, 400 - (x1 - x0) / 2), Math.max(90, 220 - (y1 - y0) / 2)]; // to see the coasts
  return [x0 - wider, y0 - higher, x1 + wider, y1 + higher];
}

const heartOf = ({ cities }) => ["x", "y"].map((axis) => Object.values(cities).map((city) => city[axis]).sort((a, b) => a - b)[Object.keys(cities).length >> 1]);

// The element's size, its padding, and the boxes of whatever matches `avoid`.
function useRoom(element, avoid) {
  const [room, setRoom] = useState(null);
  useLayoutEffect(() => {
    const node = element.current;
    const lying = avoid ? [...document.querySelectorAll(avoid)] : [];
    const measure = () => {
      if (!node.offsetWidth) return;
      const [own, style] = [node.getBoundingClientRect(), getComputedStyle(node)];
      const magnified = magnification(node);
      const boxOf = ({ left, top, right, bottom }) =>
        [left - own.left, top - own.top, right - own.left, bottom - own.top].map((n) => Math.round(n / magnified));
      const found = {
        width: node.offsetWidth,
        height: node.offsetHeight,
        padding: ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(style[`padding${side}`])),
        covered: lying.map((each) => boxOf(each.getBoundingClientRect())),
        fonts: document.fonts.status, // labels are measured, so they are placed again once the font is there
      };
      setRoom((old) => (JSON.stringify(old) === JSON.stringify(found) ? old : found));
    };
    const watcher = new ResizeObserver(() => requestAnimationFrame(measure));
    [node, ...lying].forEach((each) => watcher.observe(each));
    document.fonts.addEventListener("loadingdone", measure);
    measure();
    return () => {
      watcher.disconnect();
      document.fonts.removeEventListener("loadingdone", measure);
    };
  }, [avoid]);
  return room;
}

function fitInto({ width, height, padding, covered }, [x0, y0, x1, y1], zoom) {
  const [across, down] = [width - padding[0] - padding[2], height - padding[1] - padding[3]];
  const scale = Math.min(across / (x1 - x0), down / (y1 - y0), MOST_FITTED) * zoom;
  const [wide, high] = [Math.max(across, (x1 - x0) * scale), Math.max(down, (y1 - y0) * scale)];
  const left = padding[0] + wide / 2 - ((x0 + x1) / 2) * scale;
  const top = padding[1] + high / 2 - ((y0 + y1) / 2) * scale;
  return {
    width: Math.floor(width + wide - across),
    height: Math.floor(height + high - down),
    scale,
    left,
    top,
    covered: zoom > 1 ? NONE : covered,
    at: (x, y) => [Math.round(left + x * scale), Math.round(top + y * scale)],
  };
}

// A large map starts out filling a phone's height, or closer if its cities' names need that.
function spreadZoom(deck, room, frame, cities) {
  const { scale } = fitInto(room, frame, 1);
  const filling = room.height / ((frame[3] - frame[1]) * scale);
  let zoom = filling > 1.5 ? Math.min(filling, 3) : 1;
  while (zoom * scale < MOST_FITTED && !hasRoomForNames(deck, fitInto(room, frame, zoom), cities)) zoom *= 1.4;
  return zoom;
}

// React's own deferred value often gets into the same frame.
function useAfterPaint(value) {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    let timer;
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => setShown(value))));
    return () => (cancelAnimationFrame(frame), clearTimeout(timer));
  }, [value]);
  return shown;
}

// Returns by how much two fingers have spread since their last event.
function usePinch() {
  const spread = useRef(0);
  return ({ type, touches: [a, b] }) => {
    const now = b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    const factor = type === "touchmove" && now && spread.current ? now / spread.current : 1;
    spread.current = now;
    return factor;
  };
}

// `words` are its name, those of its two buttons, and what it says once a tap has zoomed in.
// It is framed `around` those cities or spots, and the `shown` spots, and zooms out again when those or the `subject` change.
// `layer` draws more on it, given the fit and a way to zoom in on a spot: {under: SVG elements, onClick}.
export function WorldMap({ cities: all = NONE, chosen: picked = NONE, around = NONE, shown = NONE, outlying = NONE, subject, avoid, words, zooming, spread, pointable, layer, ...drawing }) {
  const [deck, element, scroller, pinched] = [useDeck(), useRef(), useRef(), usePinch()];
  const [room, veil] = [useRoom(element, avoid), useVeil()];
  const [cities, chosen, pointed] = [all, picked, usePointed().cities].map((some) => some.filter((city) => !isVeiled(veil, city)));
  const spotOf = (city) => Array.isArray(city) ? city : [cityFacts(deck, city).x, cityFacts(deck, city).y];
  const [goals = NONE, starts = NONE] = (drawing.board?.around ?? NONE).map((some) => some.filter((city) => !isVeiled(veil, city)));
  const closeUp = goals.length && !zooming && room?.width < CLOSE_UP ? [...goals, ...starts] : NONE;
  const cornersOf = (city) => (Array.isArray(city) || !cityFacts(deck, city).box.length ? [spotOf(city)] : [cityFacts(deck, city).box.slice(0, 2), cityFacts(deck, city).box.slice(2)]);
  const frame = frameAround(deck, [...[...around, ...closeUp].flatMap(cornersOf), ...shown], [...outlying, ...cities, ...chosen].filter((city) => deck.cities[city]?.links.length).map(spotOf));
  const scene = [deck.id, deck.bounds, frame, subject].join();
  const [view, setView] = useState({});
  const usual = useMemo(() => (spread && room ? spreadZoom(deck, room, frame, cities) : 1), [room, scene, spread && cities.join()]);
  const latest = [...cities, ...chosen].filter((city) => deck.cities[city]).slice(-1).map(spotOf)[0];
  const opening = shown[0] ?? (subject ? null : latest) ?? (around.length ? [(frame[0] + frame[2]) / 2, (frame[1] + frame[3]) / 2] : heartOf(deck));
  const { zoom = usual, centre = opening, byTap } = view.scene === scene ? view : {};
  const fit = useMemo(() => room && fitInto(room, frame, zoom), [room, zoom, scene]);
  useLayoutEffect(() => {
    const [node, spot] = [scroller.current, zoom > 1 && fit?.at(...centre)];
    if (spot) node.scrollTo(spot[0] - node.clientWidth / 2, spot[1] - node.clientHeight / 2);
  }, [zoom, scene, Boolean(fit)]);
  useEffect(() => setView((old) => (old.scene && old.scene !== scene ? {} : old)), [scene]);
  const zoomBy = (factor, spot) => {
    if (factor === 1 || !fit) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current;
    const middle = [(scrollLeft + clientWidth / 2 - fit.left) / fit.scale, (scrollTop + clientHeight / 2 - fit.top) / fit.scale];
    setView({ scene, zoom: Math.max(1, zoom * Math.min(factor, MOST_SCALE / fit.scale)), centre: spot ?? middle, byTap: Boolean(spot) });
  };
  // A tapped card shows that it is selected first, and its pin follows a frame later.
  const [wanted, chart] = [pointable ? [...chosen, ...pointed] : NONE, useRef(null)];
  const isBehind = useAfterPaint(wanted.join()) !== wanted.join();
  const { under, onClick } = (fit && layer?.(fit, zoomBy)) ?? {};
  if (!isBehind || chart.current?.props.fit !== fit || chart.current?.props.veil !== veil)
    chart.current = fit && h(Chart, { fit, cities, chosen: pointable ? wanted : chosen, sharp: zooming, veil, ...drawing }, under);
  const pinch = (event) => zoomBy(pinched(event));
  const scrolls = zooming || zoom > 1;
  const scrolling = scrolls && { role: "group", "aria-label": words[0], tabIndex: 0, onTouchStart: pinch, onTouchMove: pinch };
  const zoomButton = (sign, name, factor, spent) =>
    h("button", { type: "button", className: "btn square", "aria-label": name, "aria-disabled": spent, onClick: () => zoomBy(factor) }, sign);
  return h(
    "div",
    { ref: element, className: `world${scrolls ? " zooming" : ""}${onClick ? " tappable" : ""}` },
    h(
      "div",
      { ref: scroller, className: "scroller", onClick, "data-once": onClick && "", ...scrolling },
      chart.current,
    ),
    byTap && h("p", { className: "tap-again", role: "status" }, words[3]),
    scrolls &&
      h("div", { className: "zoom" }, zooming && zoomButton("+", words[1], 2, fit?.scale > MOST_SCALE - 0.01), zoomButton("−", words[2], zooming ? 0.5 : 0, zoom === 1)),
  );
}

// A finger hides what it holds, and a phone's map may have given way, so a held card gets a map of its own.
export function Peek() {
  const [deck, { cities: touched, held }, veil] = [useDeck(), usePointed(), useVeil()];
  const cities = touched.filter((city) => !isVeiled(veil, city));
  if (!held || !cities.length) return null;
  const facts = cities.map((city) => cityFacts(deck, city));
  return h(
    "div",
    { className: "peek", "aria-hidden": true },
    h("div", { className: "map" }, h(WorldMap, { chosen: cities })),
    h("p", null, facts.map(({ name, sort, country }) => [name, sort, country].filter(Boolean).join(", ")).join(" · ")),
    cities.length === 1 && h("small", null, facts[0].note),
  );
}
