// The home page (web/templates/home.html). Its ways in are plain forms and links. This adds its sheets and its map.
import { chooseLanguage } from "./catalogue.js";
import { deckMenu, everyDeck, SEARCH, searchDecks } from "./deck_search.js";
import "./double_taps.js";
import { keepFocus } from "./focus.js";
import { drawLand } from "./land_picture.js";
import { KEPT, notes, recallNote, writeNote } from "./notes.js";
import { momentOf } from "./times.js";
import { localVoice, onVoices } from "./voices.js";

const CHOICES = "cosmopolis-choices"; // in sessionStorage, so they are still there after a game
const LANES = 3; // of a browser's six connections, so that a tap finds one free

/** @type {(selector: string) => any[]} */
const all = (selector) => [...document.querySelectorAll(selector)];
const [play] = all("#play");
/** @type {{decks: import("./deck_search.js").Named[], words: string[], names: Record<string, string>, ahead: string[]}} */
const { decks, words, names, ahead } = JSON.parse(play.dataset.given);
const chosen = () => Object.fromEntries(["deck", "level", "mode"].map((name) => [name, play[name].value]));
const isReading = () => recallNote(notes.read(), "reading", KEPT) === "yes";
const deckName = (/** @type {string} */ id) => everyDeck(decks).find((deck) => deck.id === id)?.name;

function show() {
  const now = chosen();
  all("#chosen")[0].textContent = [deckName(now.deck), names[now.level], names[now.mode]].join(" · ");
  for (const game of all("[data-only]"))
    game.hidden = (game.dataset.only === now.deck) === game.matches(".lacking");
  for (const button of all(".pick [name]"))
    button.setAttribute("aria-pressed", now[button.name] === button.value);
  for (const menu of all(".pick select")) {
    menu.replaceChildren(...deckMenu(decks, now.deck, words[0]).map(({ id, name }) => new Option(name, id)));
    menu.value = now.deck;
  }
  for (const reading of all(".switch")) {
    reading.parentElement.hidden = !localVoice();
    reading.setAttribute("aria-pressed", isReading());
  }
}

/** @param {Record<string, string>} choices A deck may have been deleted, or have gone with its teacher. */
function choose(choices) {
  for (const [name, value] of Object.entries(choices))
    if (name === "deck" ? deckName(value) : names[value]) play[name].value = value;
  show();
  try {
    sessionStorage.setItem(CHOICES, JSON.stringify(chosen()));
  } catch {} // the browser stores nothing
}

function chosenEarlier() {
  try {
    return JSON.parse(sessionStorage.getItem(CHOICES) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} name With "", it only closes the one that is open. */
function openSheet(name) {
  all(".overlay")[0]?.remove();
  if (!name) return;
  document.body.append(all(`template#${name}`)[0].content.cloneNode(true));
  show();
  all(".sheet-head button")[0].focus();
}

/** @param {any} event */
function onClick({ target }) {
  const button = target.closest("button, .backdrop");
  if (button?.matches("[data-opens]")) openSheet(button.dataset.opens);
  else if (button?.matches(".pick [name]")) choose({ [button.name]: button.value });
  else if (button?.matches("[lang]")) chooseLanguage(button.lang);
  else if (button?.matches(".switch")) writeNote("reading", KEPT, isReading() ? "" : "yes");
}

/** @param {any} event */
function onChange({ target }) {
  if (!target.matches("select")) return;
  if (target.value === SEARCH) searchDecks(target, decks, words, (deck) => choose({ deck }));
  choose({ deck: target.value });
}

/** The table's files arrive while the visitor reads or types. */
async function fetchAhead() {
  while (ahead.length) await (await fetch(ahead.shift() ?? "")).blob();
}

async function finish() {
  const land = drawLand(/** @type {any} */ (window).catalogue.world, false).then(({ picture }) => {
    for (const image of all("image")) image.setAttribute("href", picture);
  });
  await Promise.allSettled([land, ...Array.from({ length: LANES }, fetchAhead)]);
}

history.replaceState(history.state, ""); // so that a reload does not post a refused form again
addEventListener("pageshow", ({ persisted }) => persisted && location.reload()); // its shortcuts are old
document.addEventListener("click", onClick);
document.addEventListener("change", onChange);
notes.subscribe(show);
onVoices(show);
keepFocus();
choose(chosenEarlier());
for (const time of all("[data-moment]")) time.textContent = momentOf(Number(time.dataset.moment));
for (const opener of all("[data-opens]")) opener.disabled = false;
all(".problem")[0]?.scrollIntoView({ block: "nearest" });
finish();
