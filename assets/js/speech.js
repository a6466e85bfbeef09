// Reads aloud whatever a page marks with data-spoken, through a voice that is on the device itself.
import { createElement as h, useEffect, useSyncExternalStore } from "react";
import { localVoice, onVoices } from "./voices.js";

const OF_THE_HAND = ".table:not(.exploring) .prompt p, .dock :is(.city, .aside p, li:has(.place-name))";
const SETTLE_MS = 250; // a move changes a page in several steps
const TAPS = ["click", "touchend", "keydown"];

// Until then, whatever was said may have been dropped: an iPad does so without a word.
let hasSpoken = false;

const useHasVoice = () =>
  useSyncExternalStore(
    onVoices,
    () => Boolean(localVoice()),
    () => false,
  );

/**
 * A symbol that stands for a region says its name.
 * @type {(node: Node) => string}
 */
function wordsOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[role=img]")) return ` ${node.getAttribute("aria-label")} `;
  const words = [...node.childNodes].map(wordsOf).join("");
  return node.matches("small, .caps, .country, .marking .tag") ? `. ${words}. ` : words;
}

/** @param {boolean} discreet It leaves out whatever may tell of a hand. */
const textsOnShow = (discreet) =>
  [...document.querySelectorAll("[data-spoken], .dock :is(.selected, [data-drawn]) .city")]
    .filter((element) => element.getClientRects().length && !element.closest("details:not([open])"))
    .filter((element) => !(discreet && element.matches(OF_THE_HAND)))
    .map((element) =>
      wordsOf(element)
        .replace(/\s+/g, " ")
        .replace(/([.!?]?)( ?\.)+ /g, (_, stop) => `${stop || "."} `),
    )
    .map((text) => text.replace(/^\. /, "").trim())
    .filter(Boolean);

/** @param {string[]} texts */
function say(texts) {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  const onstart = () => {
    hasSpoken = true;
  };
  for (const text of texts) {
    const how = { voice, lang: voice.lang, onstart };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), how));
  }
}

// An iPad lets a page speak freely once it has spoken while it handled a tap or a key, even in silence.
function unlock() {
  if (hasSpoken) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: localVoice(), volume: 0 }));
}

/** @param {{children: import("react").ReactNode}} props Reading begins only when the switch's tap is over. */
export function ReadingSwitch({ children }) {
  return useHasVoice() ? h("div", { onClickCapture: unlock }, children) : null;
}

/** @param {{name: string, children: import("react").ReactNode}} props */
export function Speaker({ name, children }) {
  const props = { className: "btn bare square speaker", "aria-label": name };
  return useHasVoice()
    ? h("button", { type: "button", ...props, onClick: () => say(textsOnShow(false)) }, children)
    : null;
}

/** @param {{on: boolean}} props It says only what is new. */
export function Reader({ on }) {
  const hasVoice = useHasVoice();
  useEffect(() => {
    if (!on || !hasVoice) return;
    /** @type {string[]} */
    let said = [];
    let timer = 0;
    const read = () => {
      const texts = textsOnShow(Boolean(document.querySelector("[data-shared]")));
      const news = texts.filter((text) => !said.includes(text));
      [said, timer] = [texts, 0];
      if (news.length) say(news);
    };
    const soon = () => {
      timer ||= setTimeout(read, SETTLE_MS);
    };
    // Not only the first, since the end of a scroll and some keys unlock nothing.
    const tapped = (/** @type {Event} */ { target }) => {
      if (hasSpoken || (target instanceof Element && target.closest(".speaker"))) return;
      unlock();
      said = [];
      soon();
    };
    for (const tap of TAPS) document.addEventListener(tap, tapped, true);
    const watcher = new MutationObserver(soon);
    watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
    soon();
    return () => {
      for (const tap of TAPS) document.removeEventListener(tap, tapped, true);
      watcher.disconnect();
      clearTimeout(timer);
      speechSynthesis.cancel();
    };
  }, [on, hasVoice]);
  return null;
}
