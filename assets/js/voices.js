// The device's own voice for the page's language, if it has one.

// Apple's joke and robot voices. Their names are translated, so they are known by their voiceURI. In Safari
// that ends in an identifier, which for three of them is an older name. In Chrome it is the name itself.
const JOKES =
  "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Good ?News|Jester|Hysterical|Organ|Superstar|Princess|" +
  "Trinoids|Whisper|Wobble|Deranged|Zarvox";
const ROBOTS = "Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Fred|Junior|Kathy|Ralph";
const NOVELTY = new RegExp(`com\\.apple\\.eloquence\\.|(^|synthesis\\.voice\\.)(${JOKES}|${ROBOTS})($| \\()`);

export function localVoice() {
  const { lang } = document.documentElement;
  const voices = (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && !NOVELTY.test(voice.voiceURI))
    .filter((voice) => voice.lang.toLowerCase().split(/[-_]/)[0] === lang.split("-")[0]);
  const defaults = voices.filter((voice) => voice.default); // on an iPad, every voice may claim to be one
  const best = defaults.length ? defaults : voices;
  const own = navigator.languages.map((code) => code.toLowerCase());
  return best.find((voice) => own.includes(voice.lang.toLowerCase().replace("_", "-"))) ?? best[0];
}

/** @param {() => void} listener */
export function onVoices(listener) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}
