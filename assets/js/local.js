// Hooks and helpers for what a page does without the server: its notes, its focus, its ticking clocks.
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import "./double_taps.js";
import { keepFocus } from "./focus.js";
import { notes } from "./notes.js";

export const useLocalNotes = () => useSyncExternalStore(notes.subscribe, notes.read);

export function FocusKeeper() {
  useEffect(keepFocus, []);
  return null;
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
