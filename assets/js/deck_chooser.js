// The choice of a deck: a short menu, whose first entry searches every deck, each country's among them.
import { createElement as h, useEffect, useRef, useState } from "react";

/** @typedef {{id: string, name: string}} Named */

const SEARCH = "?";
/** @type {(text: string) => string} */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** @param {{decks: Named[], words: string[], onEnd: (id: string) => void}} props */
function Search({ decks, words: [, title, nothing, close], onEnd }) {
  const [dialog, [typed, setTyped]] = [useRef(/** @type {HTMLDialogElement | null} */ (null)), useState("")];
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
    // A sheet underneath would take these keys for its own.
    dialog.current?.addEventListener(
      "keydown",
      (event) => ["Tab", "Escape"].includes(event.key) && event.stopPropagation(),
    );
  }, []);
  const at = (/** @type {Named} */ { name }) => folded(name).indexOf(folded(typed));
  const found = decks.filter((deck) => at(deck) >= 0).sort((a, b) => Math.sign(at(a)) - Math.sign(at(b)));
  const end = (/** @type {string} */ id) => () => dialog.current?.close(id);
  const box = h("input", {
    type: "search",
    "aria-label": title,
    placeholder: title,
    onChange: (event) => setTyped(event.target.value),
    onKeyDown: (event) => {
      if (event.key !== "Enter" || !found[0]) return;
      event.preventDefault();
      end(found[0].id)();
    },
  });
  return h(
    "dialog",
    {
      ref: dialog,
      className: "deck-search",
      "aria-label": title,
      onClose: () => onEnd(dialog.current?.returnValue ?? ""),
    },
    h("div", null, box, h("button", { type: "button", className: "btn bare", onClick: end("") }, close)),
    h(
      "ul",
      null,
      found.map(({ id, name }) =>
        h("li", { key: id }, h("button", { type: "button", onClick: end(id) }, name)),
      ),
    ),
    h("p", { role: "status" }, found.length ? "" : nothing),
  );
}

/**
 * `words` are its name, that of its search, what that says when it finds nothing, and that of its Close button.
 * @param {{choices: {label: string, value: string}[], value: string, words: string[], disabled?: boolean, onAct: (deck: {id: string}) => void}} props
 */
export function DeckChooser({ choices, value, words, disabled, onAct }) {
  const [isSearching, setSearching] = useState(false);
  const listed = choices.map((choice) => ({ id: JSON.parse(choice.value), name: choice.label }));
  /** @type {Named[]} */
  const countries = /** @type {any} */ (globalThis).catalogue.countries
    .map((/** @type {string[]} */ [code, name]) => ({ id: `country-${code}`, name }))
    .filter((/** @type {Named} */ { id }) => !listed.some((deck) => deck.id === id));
  const menu = [{ id: SEARCH, name: words[1] }, ...listed, ...countries.filter(({ id }) => id === value)];
  /** @type {(event: {target: {value: string}}) => void} */
  const onChange = ({ target }) =>
    target.value === SEARCH ? setSearching(true) : onAct({ id: target.value });
  const onEnd = (/** @type {string} */ id) => {
    setSearching(false);
    if (id) onAct({ id });
  };
  return [
    h(
      "select",
      { key: "menu", className: "chosen", "aria-label": words[0], value, disabled, onChange },
      menu.map(({ id, name }) => h("option", { key: id, value: id }, name)),
    ),
    isSearching && h(Search, { key: "search", decks: [...listed, ...countries], words, onEnd }),
  ];
}

/** @type {(choices: {label: string, value: string}[], id: string) => string} */
export const deckName = (choices, id) =>
  choices.find(({ value }) => JSON.parse(value) === id)?.label ??
  /** @type {any} */ (globalThis).catalogue?.countries.find(
    (/** @type {string[]} */ [code]) => `country-${code}` === id,
  )?.[1] ??
  "";
