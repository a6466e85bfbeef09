// The deck whose cities a part of the page shows, in the reader's language (web/ui/deck_facts.py).
import { createContext, createElement as h, useContext, useMemo } from "react";

/**
 * @typedef {{name: string, country: string, lit: string, ring: boolean, flag: string, region: string, links: string[], box: number[], x: number, y: number}} City
 * @typedef {{name: string, short: string, look: string}} Region
 * @typedef {{id: string, map: string, size: number[], cities: Record<string, City>, regions: Record<string, Region>, linking: Region | null}} Deck
 */

const NO_TEXTS = {
  name: "",
  kind: "",
  sort: "",
  country: "",
  lit: "",
  flag: "",
  region: "",
  fit: "",
  zone: "",
  people: "",
  note: "",
};
const NOWHERE = { ...NO_TEXTS, links: [], box: [], x: 0, y: 0, ring: false, capital: false, focus: false };
const NO_REGION = { name: "", short: "", look: "" };
// Outside any scope, and until a scope's deck has come. It has no names, so naming anything is an error.
const NO_DECK = {
  id: "",
  map: "",
  size: [1, 1],
  bounds: [0, 0, 1, 1],
  cities: {},
  regions: {},
  linking: null,
};
const MOST_KEPT = 4;

const Scope = createContext(/** @type {Deck} */ (NO_DECK));
/** @type {Map<string, Deck>} */
const decks = new Map();
const reported = new Set();

/**
 * One object for each deck, since its land is drawn once for that object.
 * @param {string} facts
 * @returns {Deck}
 */
function deckWith(facts) {
  const known = decks.get(facts);
  if (known) return known;
  const deck = facts === "world" ? /** @type {any} */ (window).catalogue.world : JSON.parse(facts);
  for (const id of Object.keys(deck.cities)) deck.cities[id] = { ...NOWHERE, ...deck.cities[id] };
  decks.set(facts, deck);
  if (decks.size > MOST_KEPT) decks.delete([...decks.keys()][0]);
  return deck;
}

/** @param {{facts: string, children: import("react").ReactNode}} props */
export function DeckScope({ facts, children }) {
  const value = useMemo(() => (facts ? deckWith(facts) : NO_DECK), [facts]);
  return h(Scope.Provider, { value }, children);
}

export const useDeck = () => useContext(Scope);

/**
 * An empty id stands for a side that is hidden. Any other is an error, which is reported and not thrown, so
 * that a table plays on. The id then stands for the name.
 * @template T
 * @param {Deck} deck
 * @param {string} id
 * @param {T} blank
 * @returns {T}
 */
function missing(deck, id, blank) {
  if (!id) return blank;
  const fault = deck.id ? `The deck ${deck.id} has no ${id}.` : `There is no deck in which to look up ${id}.`;
  if (!reported.has(fault)) console.error(new Error(fault));
  reported.add(fault);
  return { ...blank, name: id, short: id };
}

/** @type {(deck: Deck, id: string) => City} */
export const cityFacts = (deck, id) => deck.cities[id] ?? missing(deck, id, NOWHERE);

/** @type {(deck: Deck, id: string) => Region} */
export const regionFacts = (deck, id) =>
  (id === deck.linking?.look ? deck.linking : deck.regions[id]) ?? missing(deck, id, NO_REGION);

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
