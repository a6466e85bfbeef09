// The choice of a deck: a short menu, whose first entry searches every deck, each country's among them.

/** @typedef {{id: string, name: string}} Named */

export const SEARCH = "?";
/** @type {(text: string) => string} */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => any} */
function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(listed: Named[]) => Named[]} */
export function everyDeck(listed) {
  /** @type {string[][]} */
  const countries = /** @type {any} */ (globalThis).catalogue.countries;
  const named = countries.map(([code, name]) => ({ id: `country-${code}`, name }));
  return [...listed, ...named.filter(({ id }) => !listed.some((deck) => deck.id === id))];
}

/** @type {(listed: Named[], chosen: string, search: string) => Named[]} */
export const deckMenu = (listed, chosen, search) => [
  { id: SEARCH, name: search },
  ...everyDeck(listed).filter((deck) => deck.id === chosen || listed.includes(deck)),
];

/**
 * `words` are the search's name, what it says when it finds nothing, and the name of its Close button.
 * @type {(menu: Element, listed: Named[], words: string[], choose: (id: string) => void) => void}
 */
export function searchDecks(menu, listed, [title, nothing, close], choose) {
  const [decks, list, status] = [everyDeck(listed), made("ul", {}), made("p", {})];
  const box = made("input", { type: "search", placeholder: title, oninput: look });
  /** @type {(name: string, id: string, className?: string) => HTMLElement} */
  const button = (name, id, className = "") =>
    made("button", { type: "button", className, onclick: () => dialog.close(id) }, name);
  const head = made("div", {}, box, button(close, "", "btn bare"));
  const dialog = made("dialog", { className: "deck-search" }, head, list, status);

  function look() {
    const at = (/** @type {Named} */ { name }) => folded(name).indexOf(folded(box.value));
    const found = decks.filter((deck) => at(deck) >= 0).sort((a, b) => Math.sign(at(a)) - Math.sign(at(b)));
    list.replaceChildren(...found.map(({ id, name }) => made("li", {}, button(name, id))));
    status.textContent = found.length ? "" : nothing;
  }

  for (const named of [box, dialog]) named.setAttribute("aria-label", title);
  status.setAttribute("role", "status");
  dialog.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (["Tab", "Escape"].includes(event.key)) event.stopPropagation(); // or a sheet underneath takes them
    if (event.key !== "Enter" || event.target !== box) return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  dialog.onclose = () => {
    dialog.remove();
    if (dialog.returnValue) choose(dialog.returnValue);
  };
  look();
  menu.after(dialog);
  dialog.showModal();
  box.focus();
}
