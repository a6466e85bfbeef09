// A slow tablet needs a tenth of a second to redraw the table for a selection, and a finger has no pointer to
// show that it was felt. So a touched card shows it at once, and the rest of the table follows a frame later.
import { writeNote } from "./local.js";

/** @type {Element | null} */
let touched = null;
/** @type {(() => void) | null} */
let waiting = null;

function catchUp() {
  waiting?.();
  waiting = null;
}

/** @param {Event} event */
function onInput(event) {
  catchUp(); // so that no tap is ever judged by the selection before the last
  const byFinger = event instanceof PointerEvent && event.pointerType === "touch";
  touched = byFinger && event.target instanceof Element ? event.target.closest(".card") : null;
}

if (typeof document !== "undefined") {
  for (const kind of ["pointerdown", "keydown"]) document.addEventListener(kind, onInput, true);
}

/**
 * @param {string} scope
 * @param {string} selection
 */
export function selectCards(scope, selection) {
  const card = touched;
  touched = null;
  waiting = () => {
    card?.removeAttribute("data-tapped");
    writeNote("picked", scope, selection);
  };
  if (!card) return catchUp();
  card.setAttribute("data-tapped", "");
  requestAnimationFrame(() => setTimeout(catchUp));
}
