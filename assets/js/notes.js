// What a tab keeps to itself, so that it waits for no server: the selection, the open sheet, the switches.
import { backedUp, backUp } from "./switches.js";

/** @typedef {Record<string, {scope: string, value: string}>} Notes */

export const KEPT = "cosmopolis"; // the key in localStorage, and the scope of the notes that outlast the tab

/** @param {any} value */
export function store(value) {
  /** @type {Set<() => void>} */
  const listeners = new Set();
  return {
    read: () => value,
    write(/** @type {any} */ next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(/** @type {() => void} */ listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** @param {Notes} [more] A browser that stores nothing throws, and then these last as long as the others. */
function stored(more) {
  try {
    const all = { ...backedUp(KEPT), ...JSON.parse(localStorage.getItem(KEPT) ?? "{}"), ...more };
    if (more) localStorage.setItem(KEPT, JSON.stringify(all));
    backUp(all);
    return all;
  } catch {
    return {};
  }
}

export const notes = store(stored());

/**
 * A note holds only within its scope, so a selection ends with the decision that it was for.
 * @type {(all: Notes, name: string, scope: string) => string}
 */
export const recallNote = (all, name, scope) => (all[name]?.scope === scope ? all[name].value : "");

/** @type {(name: string, scope: string, value: unknown) => void} */
export function writeNote(name, scope, value) {
  const note = { [name]: { scope, value: String(value) } };
  if (scope === KEPT) stored(note);
  notes.write({ ...notes.read(), ...note });
}
