// The little map on a card: a dot for a city or a peak, and its shape or course for any other place.
import { createElement as h } from "react";
import { cityFacts, useDeck } from "./deck.js";
import { LandImage, Lit } from "./land.js";

const [WIDE, HIGH] = [1200, 500]; // of the window round a dot, of which a card may show only the middle
const LEAST = 420; // of that round a shape, which a card shows whole

/** @param {{city: string}} props */
export function Locator({ city }) {
  const deck = useDeck();
  const { x, y, box, lit, ring } = cityFacts(deck, city);
  const [left, top, right, bottom] = box.length && !ring ? box : [x, y, x, y];
  const [wide, high] = box.length
    ? [right - left, bottom - top].map((side) => Math.max(1.2 * side, LEAST))
    : [WIDE, HIGH];
  const down = box.length
    ? (top + bottom - high) / 2
    : Math.min(Math.max(y - high / 2, 0), deck.size[1] - high);
  const viewBox = [(left + right - wide) / 2, down, wide, high].map(Math.round).join(" ");
  const circle = (/** @type {string} */ className, /** @type {number} */ r) =>
    h("circle", { className, cx: x, cy: y, r });
  return h(
    "svg",
    {
      className: "locator",
      viewBox,
      preserveAspectRatio: `xMidYMid ${box.length ? "meet" : "slice"}`,
      "aria-hidden": true,
    },
    h(LandImage),
    box.length ? h(Lit, { shape: lit }) : circle("halo", 52),
    box.length ? ring && circle("ring", 75) : circle("dot", 16),
  );
}
