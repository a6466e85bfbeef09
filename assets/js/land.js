// A deck's land and borders. Every card has a window on them, and a slow laptop cannot draw that many
// coastlines at each move, so they are drawn once, into a picture.
import { createElement as h, useEffect, useRef, useSyncExternalStore } from "react";
import { useDeck } from "./deck.js";
import { store } from "./local.js";

/**
 * @typedef {import("./deck.js").Deck} Deck
 * @typedef {{shapes: Record<string, string>, layers: Record<string, string[]>, insets: number[][], picture: string}} Land
 *   As atlas/cartography.py makes it
 * @typedef {{land: ReturnType<typeof store>, isAsked: boolean, viewers: number}} Load
 */

const PICTURE_WIDTH = 2200;
const RETRY_MS = 3000;
const [SEA, BORDER] = ["#a9cbc9", "#9b9376"];
/** @type {Record<string, {fill: string, stroke: string, strokeWidth: number}>} In pixels */
const INKS = {
  elsewhere: { fill: "#dfe1cf", stroke: BORDER, strokeWidth: 0.8 },
  land: { fill: "#faf1d9", stroke: BORDER, strokeWidth: 0.8 },
  desert: { fill: "#e8c87866", stroke: "none", strokeWidth: 0 },
  range: { fill: "#a9865452", stroke: "none", strokeWidth: 0 },
  borders: { fill: "none", stroke: "#c2b48c", strokeWidth: 0.7 },
  lake: { fill: SEA, stroke: "#7fa5a4", strokeWidth: 0.5 },
  river: { fill: "none", stroke: "#4f8f9c", strokeWidth: 1.2 },
  insets: { fill: "none", stroke: "#4b5a5c", strokeWidth: 1.2 },
};
/** @type {WeakMap<Deck, Load[]>} The usual map, and the fine one */
const loads = new WeakMap();

/** @type {(land: Omit<Land, "picture">) => string[][]} Each layer with a path, from the bottom */
const strokesOf = ({ shapes, layers, insets }) => [
  ...Object.entries(layers).flatMap(([layer, keys]) => keys.map((key) => [layer, shapes[key]])),
  ...insets.map(([left, top, right, bottom]) => ["insets", `M${left} ${top}H${right}V${bottom}H${left}z`]),
];

/** @type {(deck: Deck, fine: boolean) => Promise<Land>} */
async function drawLand(deck, fine) {
  const answer = await fetch(fine ? `${deck.map}?fine` : deck.map);
  const land = await (answer.ok ? answer.json() : Promise.reject(new Error(answer.statusText)));
  if (fine) return land;
  const scale = PICTURE_WIDTH / deck.size[0];
  const size = { width: PICTURE_WIDTH, height: Math.round(deck.size[1] * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = SEA;
  pen.fillRect(0, 0, size.width, size.height);
  pen.scale(scale, scale);
  for (const [layer, outline] of strokesOf(land)) {
    const [path, { fill, stroke, strokeWidth }] = [new Path2D(outline), INKS[layer]];
    Object.assign(pen, {
      fillStyle: fill,
      strokeStyle: stroke,
      lineWidth: (1.9 * strokeWidth) / scale,
      lineJoin: "round",
    });
    if (fill !== "none") pen.fill(path);
    if (stroke !== "none") pen.stroke(path);
  }
  const blob = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
  canvas.width = 0; // Safari frees a canvas late, and refuses new ones meanwhile
  return { ...land, picture: URL.createObjectURL(blob) };
}

/** @type {(fine: boolean, isWanted: boolean) => Land | null} */
function useLoad(fine, isWanted) {
  const deck = useDeck();
  const both = loads.get(deck) ?? [0, 1].map(() => ({ land: store(null), isAsked: false, viewers: 0 }));
  loads.set(deck, both);
  const load = both[Number(fine)];
  useEffect(() => {
    if (!isWanted) return;
    // A version of a deck that has left the page may have been deleted, and its map with it.
    const again = () => (load.viewers ? fetchIt() : Object.assign(load, { isAsked: false }));
    const fetchIt = () => drawLand(deck, fine).then(load.land.write, () => void setTimeout(again, RETRY_MS));
    if (deck.map && !load.isAsked) fetchIt();
    Object.assign(load, { isAsked: true, viewers: load.viewers + 1 });
    return () => void load.viewers--;
  }, [deck, load, fine, isWanted]);
  return useSyncExternalStore(load.land.subscribe, load.land.read);
}

/** @type {(fine?: boolean) => Land | null} The usual map stands in for the `fine` one until that has come. */
export function useLand(fine = false) {
  const [usual, finer] = [useLoad(false, true), useLoad(true, fine)];
  return (fine && finer) || usual;
}

/** @param {{onAct: (value: object) => void}} props It acts once, when the land is on the screen. */
export function WhenDrawn({ onAct }) {
  const [land, latest] = [useLand(), useRef(onAct)];
  latest.current = onAct;
  useEffect(() => {
    const frame = land && requestAnimationFrame(() => latest.current({}));
    return () => cancelAnimationFrame(frame ?? 0);
  }, [land]);
  return null;
}

export function LandImage() {
  const [[width, height], land] = [useDeck().size, useLand()];
  return land && h("image", { href: land.picture, width, height, preserveAspectRatio: "none" });
}

/** @param {{fine?: boolean}} props For a map that is too large for the picture to be sharp. */
export function LandOutlines({ fine }) {
  const land = useLand(fine);
  const paths = (land ? strokesOf(land) : []).map(([layer, d], key) => h("path", { key, d, ...INKS[layer] }));
  return h("g", { className: "outlines" }, paths);
}

/** @param {{shape: string, fine?: boolean}} props A river's path is not closed. */
export function Lit({ shape, fine }) {
  const d = useLand(fine)?.shapes[shape];
  return d ? h("path", { className: d.endsWith("z") ? "lit" : "lit course", "data-shape": shape, d }) : null;
}
