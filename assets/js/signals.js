// Tells the player what has happened: in words for a screen reader, in quiet sounds, and on the tab's icon.
import { createElement as h, useEffect, useRef, useState } from "react";
import { plainText, useDeck } from "./deck.js";

const KEPT_LINES = 16;
// Each tone is a pitch in hertz, a start and a length in seconds.
const SOUNDS = {
  card: [[220, 0, 0.07]],
  turn: [[660, 0, 0.18], [880, 0.12, 0.35]],
  end: [[523, 0, 0.2], [659, 0.13, 0.2], [784, 0.26, 0.45]],
};
let audio;

// Safari starts sound only while it handles one of these, and stops it again whenever the device sleeps.
const TAPS = ["click", "touchend", "keydown"];

function startAudio() {
  if (window.AudioContext) (audio ??= new AudioContext()).resume().catch(() => {}); // as with no loudspeaker
}

export function playSound(name) {
  if (audio?.state !== "running") return; // the tones would wait, and then all sound at once
  for (const [frequency, start, length] of SOUNDS[name]) {
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio, { gain: 0 })];
    const from = audio.currentTime + start;
    volume.gain.setValueAtTime(0.06, from);
    volume.gain.exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}

// `deal` is empty away from a table. What happened before the page came to one is not news.
export function Signals({ deal, log, turn, over, sound }) {
  const deck = useDeck();
  const [said, setSaid] = useState([]);
  const last = useRef({ deal: "", n: 0, count: 0 });
  useEffect(() => {
    const was = last.current;
    const news = deal && deal === was.deal ? log.filter((line) => line.n > was.n) : [];
    const yours = turn && turn !== was.turn;
    const lines = [...news.map((line) => plainText(deck, line.heard.length ? line.heard : line.say)), ...(yours ? [turn] : [])];
    last.current = { deal, turn, n: log.at(-1)?.n ?? 0, count: was.count + lines.length };
    if (!deal && was.deal) setSaid([]);
    if (!lines.length) return;
    setSaid((old) => [...old, ...lines.map((text, n) => h("p", { key: was.count + n }, text))].slice(-KEPT_LINES));
    if (sound) playSound(over ? "end" : yours ? "turn" : "card");
  }, [deal, log, turn]);
  useEffect(() => {
    if (!sound) return;
    if (navigator.userActivation?.hasBeenActive) startAudio(); // which is enough for other browsers
    TAPS.forEach((tap) => document.addEventListener(tap, startAudio, true));
    return () => TAPS.forEach((tap) => document.removeEventListener(tap, startAudio, true));
  }, [sound]);
  useEffect(() => {
    const icon = document.querySelector("link[rel=icon]");
    icon.href = turn ? "/icon-turn.svg" : "/icon.svg";
    return () => void (icon.href = "/icon.svg");
  }, [Boolean(turn)]);
  return h("div", { className: "unseen spoken", role: "log", "aria-live": "polite" }, said);
}

// Shows at once that a move is on its way, until the server has answered or the link is known to be down.
export function markSent() {
  if (document.querySelector(".toast.offline")) return;
  for (const each of [document.querySelector(".prompt"), document.activeElement?.closest("button")]) each?.toggleAttribute("data-sent", true);
}

export function Sending({ answered, offline }) {
  useEffect(() => document.querySelectorAll("[data-sent]").forEach((each) => each.removeAttribute("data-sent")), [answered, offline]);
  return null;
}
