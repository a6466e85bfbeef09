// Reads aloud whatever a page marks with data-spoken, through a voice that is on the device itself.
import { createElement as h, useEffect, useSyncExternalStore } from "react";

const OF_THE_HAND = ".table:not(.exploring) .prompt p, .dock :is(.city, .aside p, li:has(.place-name))";
const SETTLE_MS = 250; // a move changes a page in several steps

function localVoice() {
  const { lang } = document.documentElement;
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === lang.split("-")[0],
  );
  const isOwn = (/** @type {SpeechSynthesisVoice} */ voice) => navigator.languages.includes(voice.lang);
  return voices.find((voice) => voice.default) ?? voices.find(isOwn) ?? voices[0];
}

/** @param {() => void} listener */
function onVoices(listener) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}

export const useHasVoice = () =>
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
  for (const text of texts) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }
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
    const watcher = new MutationObserver(soon);
    watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
    soon();
    return () => {
      watcher.disconnect();
      clearTimeout(timer);
      speechSynthesis.cancel();
    };
  }, [on, hasVoice]);
  return null;
}
