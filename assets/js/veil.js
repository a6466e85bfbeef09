// The cities whose places a table must not show: those that wait for a pin, and at the harder level
// all that are not on the map yet.
import { createContext, createElement as h, useContext, useMemo } from "react";

/** @typedef {{hidden: string[], harder: boolean, known: string[]}} Veiling */

const Scope = createContext(/** @type {Veiling} */ ({ hidden: [], harder: false, known: [] }));

/** @param {Veiling & {children: import("react").ReactNode}} props */
export function Veil({ hidden, harder, known, children }) {
  // Every card is drawn again when this changes, so it is kept while its content is the same.
  const content = JSON.stringify({ hidden, harder, known: harder ? known : [] });
  return h(Scope.Provider, { value: useMemo(() => JSON.parse(content), [content]) }, children);
}

export const useVeil = () => useContext(Scope);

/** @type {(veil: Veiling, city: string) => boolean} */
export const isVeiled = ({ hidden, harder, known }, city) =>
  hidden.includes(city) || (harder && !known.includes(city));
