// The deck whose cities a part of the page shows, in the reader's language (web/ui/deck_facts.py).
import { createContext, createElement as h, useContext, useMemo } from "react";

/**
 * @typedef {{name: string, country: string, area: string, flag: string, region: string, links: string[], x: number, y: number}} City
 * @typedef {{name: string, short: string, look: string}} Region
 * @typedef {{id: string, map: string, size: number[], cities: Record<string, City>, regions: Record<string, Region>, linking: Region | null}} Deck
 */

const NO_TEXTS = { name: "", country: "", area: "", flag: "", region: "", fit: "", zone: "", note: "" };
const NOWHERE = { ...NO_TEXTS, links: [], x: 0, y: 0, window: "0 0 1 1" };
const NO_REGION = { name: "", short: "", look: "" };
const Scope = createContext(/** @type {Deck | null} */ (null));

/** @param {{facts: string, children: import("react").ReactNode}} props With no facts, it is the world's. */
export function DeckScope({ facts, children }) {
  const value = useMemo(() => (facts ? JSON.parse(facts) : null), [facts]);
  return h(Scope.Provider, { value }, children);
}

/** @returns {Deck} */
export const useDeck = () => useContext(Scope) ?? /** @type {any} */ (window).catalogue.world;

/** @type {(deck: Deck, id: string) => City} */
export const cityFacts = (deck, id) => deck.cities[id] ?? NOWHERE;

/** @type {(deck: Deck, id: string) => Region} */
export const regionFacts = (deck, id) =>
  (id === deck.linking?.look ? deck.linking : deck.regions[id]) ?? NO_REGION;

/** @type {(deck: Deck, city: string) => string} */
export const lookOf = (deck, city) => regionFacts(deck, cityFacts(deck, city).region).look;

/** @type {(deck: Deck) => string[]} */
export const allRegions = (deck) => Object.keys(deck.regions);

/** @type {(deck: Deck) => string[]} */
export const regionsAndLinks = (deck) => [...allRegions(deck), ...(deck.linking ? [deck.linking.look] : [])];

/** @type {(deck: Deck, region: string) => string[]} */
export const citiesOf = (deck, region) =>
  Object.keys(deck.cities).filter((id) => deck.cities[id].region === region);

/** @type {Record<string, (deck: Deck, id: string) => {name: string}>} */
const NAMES = { city: cityFacts, region: regionFacts, mark: regionFacts };

/** @type {(deck: Deck, sentence: string[][]) => string} */
export const plainText = (deck, sentence) =>
  sentence.map(([kind, value]) => NAMES[kind]?.(deck, value).name ?? value).join("");

/**
 * In flags.webp, a code's two letters are its flag's column and row.
 * @param {string} code
 */
export const flagStyle = (code) => ({
  backgroundPosition: [...code].map((letter) => `${(letter.charCodeAt(0) - 65) * 4}%`).join(" "),
});
