// The cities of the card that is pointed at, held down, or reached by the keyboard.
import { useSyncExternalStore } from "react";
import { useDeck } from "./deck.js";
import { store } from "./notes.js";

const HOLD_MS = 400;
const SLIP = 10; // pixels that a finger may move, and still be holding
const pointed = store({ cities: [], held: false });
let press = null;
let wasHeld = false;

// Only those of the map's own deck, since the rules show the world's cards over any table.
export function usePointed() {
  const [deck, { cities, held }] = [useDeck(), useSyncExternalStore(pointed.subscribe, pointed.read)];
  return { cities: cities.filter((city) => city in deck.cities), held };
}

function point(target, held = false) {
  const cities = target?.closest?.("[data-city]")?.dataset.city.split(" ").filter(Boolean) ?? [];
  if (cities.join() !== pointed.read().cities.join() || held !== pointed.read().held) pointed.write({ cities, held });
}

function release() {
  clearTimeout(press?.timer);
  if (press) point(null);
  press = null;
}

const listeners = {
  pointerover: (event) => event.pointerType === "mouse" && point(event.target),
  pointerout: (event) => event.pointerType === "mouse" && !event.relatedTarget && point(null),
  focusin: (event) => event.target.matches(":focus-visible") && point(event.target),
  pointerdown(event) {
    release();
    wasHeld = false;
    if (event.pointerType === "mouse" || !event.target.closest("[data-city]")) return;
    const hold = () => {
      wasHeld = true;
      point(event.target, true);
    };
    press = { x: event.clientX, y: event.clientY, timer: setTimeout(hold, HOLD_MS) };
  },
  pointermove: (event) => press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP && release(),
  pointerup: release,
  pointercancel: release,
  contextmenu: (event) => press && event.preventDefault(),
  // Holding is for looking: it must not ask a player, or choose a side.
  click: (event) => wasHeld && event.detail && event.stopPropagation(),
};

if (typeof document !== "undefined") {
  for (const [name, listener] of Object.entries(listeners)) document.addEventListener(name, listener, true);
}
