// A deck's land and borders. Every card has a window on them, and a slow laptop cannot draw that many
// coastlines at each move, so they are drawn once, into a picture.
import { createElement as h, useEffect, useRef, useSyncExternalStore } from "react";
import { useDeck } from "./deck.js";
import { store } from "./local.js";

/**
 * @typedef {import("./deck.js").Deck} Deck
 * @typedef {{areas: Record<string, string>, isOwn: (area: string) => boolean, picture: string}} Land
 */

const PICTURE_WIDTH = 2200;
const RETRY_MS = 3000;
const [SEA, LAND, ELSEWHERE, BORDER] = ["#a9cbc9", "#faf1d9", "#dfe1cf", "#9b9376"];
/** @type {WeakMap<Deck, ReturnType<typeof store>>} */
const lands = new WeakMap();
/** @type {WeakSet<Deck>} */
const asked = new WeakSet();
/** @type {WeakMap<Deck, number>} */
const viewers = new WeakMap();

/**
 * @param {Deck} deck
 * @returns {Promise<Land>}
 */
async function drawLand(deck) {
  /** @type {Record<string, string>} */
  const areas = await (await fetch(deck.map)).json();
  const own = new Set(Object.values(deck.cities).map((city) => city.area));
  const isOwn = (/** @type {string} */ area) => deck.id === "world" || own.has(area);
  const scale = PICTURE_WIDTH / deck.size[0];
  const size = { width: PICTURE_WIDTH, height: Math.round(deck.size[1] * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = SEA;
  pen.fillRect(0, 0, size.width, size.height);
  pen.scale(scale, scale);
  Object.assign(pen, { strokeStyle: BORDER, lineWidth: 1.5 / scale, lineJoin: "round" });
  for (const [area, outline] of Object.entries(areas)) {
    const path = new Path2D(outline);
    pen.fillStyle = isOwn(area) ? LAND : ELSEWHERE;
    pen.fill(path, "evenodd");
    pen.stroke(path);
  }
  const blob = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
  canvas.width = 0; // Safari frees a canvas late, and refuses new ones meanwhile
  return { areas, isOwn, picture: URL.createObjectURL(blob) };
}

/** @returns {Land | null} */
export function useLand() {
  const deck = useDeck();
  const land = lands.get(deck) ?? store(null);
  lands.set(deck, land);
  useEffect(() => {
    const count = (/** @type {number} */ more) => void viewers.set(deck, (viewers.get(deck) ?? 0) + more);
    // A version of a deck that has left the page may have been deleted, and its map with it.
    const again = () => (viewers.get(deck) ? fetchIt() : asked.delete(deck));
    const fetchIt = () => drawLand(deck).then(land.write, () => void setTimeout(again, RETRY_MS));
    if (deck.map && !asked.has(deck)) fetchIt();
    asked.add(deck);
    count(1);
    return () => count(-1);
  }, [deck, land]);
  return useSyncExternalStore(land.subscribe, land.read);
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

// For a map that is too large for the picture to be sharp.
export function LandOutlines() {
  const land = useLand();
  const paths = Object.entries(land?.areas ?? {}).map(([key, d]) =>
    h("path", { key, d, fill: land?.isOwn(key) ? LAND : ELSEWHERE }),
  );
  return h("g", { className: "outlines", stroke: BORDER }, paths);
}
