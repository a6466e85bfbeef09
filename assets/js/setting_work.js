// For the forms in which a teacher sets homework or a test, and the link that leads to it.

/** @typedef {import("./deck.js").Deck} Deck */

export const linkedTask = () => new URLSearchParams(location.search).get("task") ?? "";

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {number} days from today, on this device */
export function dayIn(days) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

/** @type {(chosen: string[], some: string[]) => boolean} */
export const hasAll = (chosen, some) => some.every((city) => chosen.includes(city));

/** @type {(chosen: string[], some: string[]) => string} */
export const toggledAll = (chosen, some) =>
  (hasAll(chosen, some)
    ? chosen.filter((city) => !some.includes(city))
    : [...new Set([...chosen, ...some])]
  ).join();

/** Leaving a mark's box saves it. */
export function toNextMark() {
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[name=mark]")]);
  const at = boxes.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  boxes[at].blur();
  (boxes[at + 1] ?? boxes[at]).focus();
}
