// A map that fills its parent, keeping its cities inside its own CSS padding. Zoomed in, it scrolls.
import { createElement as h, useDeferredValue, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { cityFacts } from "./catalogue.js";
import { Chart } from "./chart.js";
import { magnification } from "./local.js";
import { usePointed } from "./pointing.js";

const WORLD = [560, 60, 3900, 1680]; // every city, and some sea
const MOST_SCALE = 0.9;
const NONE = [];

function frameAround(cities) {
  if (!cities.length) return WORLD;
  const [xs, ys] = ["x", "y"].map((axis) => cities.map((city) => cityFacts(city)[axis]));
  const [[x0, x1], [y0, y1]] = [xs, ys].map((each) => [Math.min(...each), Math.max(...each)]);
  const [wider, higher] = [Math.max(150, 400 - (x1 - x0) / 2), Math.max(90, 220 - (y1 - y0) / 2)]; // to see the coasts
  return [x0 - wider, y0 - higher, x1 + wider, y1 + higher];
}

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
  const scale = Math.min(across / (x1 - x0), down / (y1 - y0), MOST_SCALE) * zoom;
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

// Keeps the middle of the view where it is while the zoom changes, by the buttons or by two fingers.
function useZoom(scroller, framed) {
  const [zoom, setZoom] = useState(1);
  const middle = useRef([0.5, 0.35]);
  const spread = useRef(0);
  useEffect(() => setZoom(1), [framed]);
  useLayoutEffect(() => {
    const node = scroller.current;
    const [x, y] = middle.current;
    if (zoom > 1) node.scrollTo(x * node.scrollWidth - node.clientWidth / 2, y * node.scrollHeight - node.clientHeight / 2);
  }, [zoom]);
  const change = (factor) => {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = scroller.current;
    if (zoom > 1) middle.current = [(scrollLeft + clientWidth / 2) / scrollWidth, (scrollTop + clientHeight / 2) / scrollHeight];
    setZoom(Math.max(1, zoom * factor));
  };
  const pinched = ({ type, touches: [a, b] }) => {
    const now = b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    const factor = type === "touchmove" && now && spread.current ? now / spread.current : 1;
    spread.current = now;
    return factor;
  };
  return { zoom, change, pinched };
}

// `zooming` has the words for a map that zooms: its name, and those of its two buttons.
// `layer` draws more on it, given the fit: {under: SVG elements, onClick}.
export function WorldMap({ cities = NONE, chosen = NONE, around = NONE, avoid, zooming, pointable, layer, ...drawing }) {
  const [element, scroller] = [useRef(), useRef()];
  const room = useRoom(element, avoid);
  const { zoom, change, pinched } = useZoom(scroller, around.join());
  const fit = useMemo(() => room && fitInto(room, frameAround(around), zoom), [room, zoom, around.join()]);
  const pointed = usePointed().cities;
  // A tapped card shows that it is selected first, and its pin follows a frame later.
  const followed = useDeferredValue([...chosen, ...pointed].join()).split(",").filter(Boolean);
  const { under, onClick } = (fit && layer?.(fit)) ?? {};
  const zoomBy = (factor) => factor !== 1 && change(Math.min(factor, MOST_SCALE / fit.scale));
  const pinch = (event) => zoomBy(pinched(event));
  const scrolling = zooming && { role: "group", "aria-label": zooming[0], tabIndex: 0, onTouchStart: pinch, onTouchMove: pinch };
  const zoomButton = (sign, name, factor, spent) =>
    h("button", { type: "button", className: "btn square", "aria-label": name, "aria-disabled": spent, onClick: () => zoomBy(factor) }, sign);
  return h(
    "div",
    { ref: element, className: `world${zooming ? " zooming" : ""}${onClick ? " tappable" : ""}` },
    h(
      "div",
      { ref: scroller, className: "scroller", onClick, "data-once": onClick && "", ...scrolling },
      fit && h(Chart, { fit, cities, chosen: pointable ? followed : chosen, ...drawing }, under),
    ),
    zooming &&
      h("div", { className: "zoom" }, zoomButton("+", zooming[1], 2, fit?.scale > MOST_SCALE - 0.01), zoomButton("−", zooming[2], 0.5, zoom === 1)),
  );
}

// A finger hides what it holds, and a phone's map may have given way, so a held card gets a map of its own.
export function Peek() {
  const { cities, held } = usePointed();
  if (!held || !cities.length) return null;
  const words = cities.map((city) => `${cityFacts(city).name}, ${cityFacts(city).country}`).join(" · ");
  return h(
    "div",
    { className: "peek", "aria-hidden": true },
    h("div", { className: "map" }, h(WorldMap, { chosen: cities })),
    h("p", null, words),
    cities.length === 1 && h("small", null, cityFacts(cities[0]).note),
  );
}
