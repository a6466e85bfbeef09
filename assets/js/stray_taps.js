// A pin's map can go by itself, as when the turn comes, and so can its verdict's Next. A finger that was on its
// way there would then land on the draw pile or on Pass, so for a moment those take no taps.
import { useLayoutEffect, useRef } from "react";

const REACTION_MS = 1200; // a child's, who was aiming
const OWN_DOING_MS = 300; // after a press of the player's, which a slow tablet shows this late

let pressedAt = -Infinity;

/** @param {Event} event */
function notePress({ target }) {
  if (target instanceof Element && target.closest("button, a")) pressedAt = performance.now();
}

if (typeof document !== "undefined") document.addEventListener("click", notePress, true);

/** @param {Element | null} button  With none, it covers the whole page. */
function cover(button) {
  if (!button && performance.now() - pressedAt < OWN_DOING_MS) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield whole" });
  if (button) {
    const { left, top, width, height } = button.getBoundingClientRect();
    shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  }
  shield.onmousedown = (tap) => tap.preventDefault();
  document.body.append(shield);
  setTimeout(() => shield.remove(), REACTION_MS);
}

/**
 * It stands in the page for as long as the map asks for a tap, or shows a verdict.
 * @param {{ asking: boolean }} props
 */
export function StrayTaps({ asking }) {
  const wasAsking = useRef(asking);
  useLayoutEffect(() => {
    if (asking && !wasAsking.current) cover(document.querySelector(".exploring .give-up"));
    wasAsking.current = asking;
  }, [asking]);
  useLayoutEffect(() => () => queueMicrotask(() => document.querySelector(".exploring") || cover(null)), []);
  return null;
}
