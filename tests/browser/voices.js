// An iPad's voices, in German. Its own are for English, and the one for German would send the text away.
const voices = [
  ["en-US", "Albert", "com.apple.speech.synthesis.voice.Albert"],
  ["en-US", "Schlechte Neuigkeiten", "com.apple.speech.synthesis.voice.BadNews"],
  ["en-US", "Spaßvogel", "com.apple.speech.synthesis.voice.Hysterical"],
  ["en-US", "Superstar", "com.apple.speech.synthesis.voice.Princess"],
  ["en-US", "Wackeln", "com.apple.speech.synthesis.voice.Deranged"],
  ["en-US", "Oma", "com.apple.eloquence.en-US.Grandma"],
  ["en-GB", "Eddy", "com.apple.eloquence.en-GB.Eddy"],
  ["en-US", "Good News", "Good News"], // these two as Chrome lists them on a Mac
  ["en-GB", "Flo (English (United Kingdom))", "Flo (English (United Kingdom))"],
  ["en-AU", "Karen", "com.apple.voice.compact.en-AU.Karen"],
  ["en-GB", "Daniel", "com.apple.voice.compact.en-GB.Daniel"],
  ["en-US", "Samantha", "com.apple.voice.compact.en-US.Samantha"],
  ["de-DE", "Netz", "remote"],
].map(([lang, name, voiceURI]) => ({
  lang,
  name,
  voiceURI,
  default: true,
  localService: voiceURI !== "remote",
}));
/** @type {Record<"heard" | "speakers" | "dropped", string[]>} */
const { heard, speakers, dropped } = { heard: [], speakers: [], dropped: [] };
let isUnlocked = false;

class Utterance {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.volume = 1;
    this.voice = voices[0];
    this.onstart = () => {};
  }
}

/** @param {Utterance} utterance It is dropped, with no event, until one has come during a tap or a key press. */
function speak(utterance) {
  const { event } = window;
  isUnlocked ||= Boolean(event?.isTrusted && ["click", "touchend", "keydown"].includes(event.type));
  if (!isUnlocked) {
    dropped.push(utterance.text);
  } else if (utterance.text && utterance.volume) {
    heard.push(utterance.text);
    speakers.push(utterance.voice.name);
    setTimeout(utterance.onstart);
  }
}

Object.assign(window, { heard, speakers, dropped, SpeechSynthesisUtterance: Utterance });
Object.assign(speechSynthesis, { getVoices: () => voices, speak });
