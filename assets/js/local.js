// What a tab keeps to itself, so that it waits for no server: the selection, the open sheet, the ticking clock.
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { backedUp, backUp } from "./switches.js";

const KEPT = "cosmopolis"; // the key in localStorage, and the scope of the notes that outlast the tab

export function store(value) {
  const listeners = new Set();
  return {
    read: () => value,
    write(next) {
      value = next;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

// A browser that stores nothing throws, and then these notes last as long as the others.
function stored(more) {
  try {
    const all = { ...backedUp(KEPT), ...JSON.parse(localStorage.getItem(KEPT)), ...more };
    if (more) localStorage.setItem(KEPT, JSON.stringify(all));
    backUp(all);
    return all;
  } catch {
    return {};
  }
}

const notes = store(stored());

export const useLocalNotes = () => useSyncExternalStore(notes.subscribe, notes.read);

// A note holds only within its scope, so a selection ends with the decision that it was for.
export const recallNote = (all, name, scope) => (all[name]?.scope === scope ? all[name].value : "");

export function writeNote(name, scope, value) {
  const note = { [name]: { scope, value: String(value) } };
  if (scope === KEPT) stored(note);
  notes.write({ ...notes.read(), ...note });
}

const arrivals = new WeakMap();

// Counts down from when the server's figure arrived, since this device's own clock may be wrong.
export function useSecondsLeft(clock) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((n) => n + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return secondsLeft(clock);
}

export function secondsLeft(clock) {
  if (!clock.seconds) return clock.left; // it is standing still
  if (!arrivals.has(clock)) arrivals.set(clock, performance.now());
  return Math.max(0, clock.left - (performance.now() - arrivals.get(clock)) / 1000);
}

// A large screen scales the table up, so a pixel of its own is more than one of the screen's.
export const magnification = (element) => element.getBoundingClientRect().width / element.offsetWidth;

let left = ""; // the opening of the last live page that this tab has left

// A page's fields outlast a move to another address and back, until the server has replaced them.
export const isFresh = (path, opening) => path === window.location.pathname && opening !== left;

export function Leaving({ opening }) {
  const latest = useRef(opening);
  latest.current = opening;
  useEffect(() => () => void (left = latest.current), []);
  return null;
}

// A school's network is plain http, where navigator.clipboard is missing.
export function copyText(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position:fixed;opacity:0";
  const focused = document.activeElement;
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied ? "copied" : "";
}

const DOUBLE_TAP_MS = 450;

// The second half of a double tap would land on whatever has taken the button's place. This catches it.
function shieldTap(event) {
  if (!event.detail || !event.target.closest("[data-once], [type=submit]")) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.cssText = `left:${event.clientX}px;top:${event.clientY}px`;
  shield.onmousedown = shield.onclick = (second) => second.preventDefault();
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}

if (typeof document !== "undefined") document.addEventListener("click", shieldTap, true);

// A note that lists things between commas.
export const listed = (note) => note.split(",").filter((item) => item && item !== "none");
export const toggled = (items, item) =>
  (items.includes(item) ? items.filter((other) => other !== item) : [...items, item]).join() || "none";

export function useNow() {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 10000);
    return () => clearInterval(timer);
  }, []);
  return now;
}
