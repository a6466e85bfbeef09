// The menu of decks, among a page's settings.
import { createElement as h } from "react";
import { deckMenu, SEARCH, searchDecks } from "./deck_search.js";

/**
 * `words` are its name, and then those of its search.
 * @param {{choices: {label: string, value: string}[], value: string, words: string[], disabled?: boolean, onAct: (deck: {id: string}) => void}} props
 */
export function DeckChooser({ choices, value, words: [title, ...words], disabled, onAct }) {
  const listed = choices.map((choice) => ({ id: JSON.parse(choice.value), name: choice.label }));
  const choose = (/** @type {string} */ id) => onAct({ id });
  /** @type {(event: {target: HTMLSelectElement}) => void} */
  const onChange = ({ target }) =>
    target.value === SEARCH ? searchDecks(target, listed, words, choose) : choose(target.value);
  return h(
    "select",
    { className: "chosen", "aria-label": title, value, disabled, onChange },
    deckMenu(listed, value, words[0]).map(({ id, name }) => h("option", { key: id, value: id }, name)),
  );
}
