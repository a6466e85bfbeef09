// A pin's map can go by itself, as when the turn comes. A finger that was on its way to the map would then
// land on the draw pile or a button, so for a moment the page takes no taps.
import { useLayoutEffect } from "react";

const REACTION_MS = 1200; // a child's, who was aiming
const OWN_DOING_MS = 300; // after a press of the player's, which a slow tablet shows this late

let pressedAt = -Infinity;

/** @param {Event} event */
function notePress({ target }) {
  if (target instanceof Element && target.closest("button, a")) pressedAt = performance.now();
}

if (typeof document !== "undefined") document.addEventListener("click", notePress, true);

function coverPage() {
  if (performance.now() - pressedAt < OWN_DOING_MS || document.querySelector(".exploring")) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield whole" });
  shield.onmousedown = (tap) => tap.preventDefault();
  document.body.append(shield);
  setTimeout(() => shield.remove(), REACTION_MS);
}

// It stands in the page for as long as the map asks for a tap.
export function StrayTaps() {
  useLayoutEffect(() => () => queueMicrotask(coverPage), []);
  return null;
}
