// A deck's land, in the page's maps and on its cards.
import { createElement as h, useEffect, useRef, useSyncExternalStore } from "react";
import { useDeck } from "./deck.js";
import { drawLand, INKS, strokesOf } from "./land_picture.js";
import { store } from "./notes.js";

/**
 * @typedef {import("./deck.js").Deck} Deck
 * @typedef {import("./land_picture.js").Land} Land
 * @typedef {{land: ReturnType<typeof store>, isAsked: boolean, viewers: number}} Load
 */

const RETRY_MS = 3000;
/** @type {WeakMap<Deck, Load[]>} The usual map, and the fine one */
const loads = new WeakMap();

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
