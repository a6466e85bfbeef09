// A device with a voice of its own for English, and for German only one that would send the text away.
const voices = [
  { lang: "de-DE", localService: false },
  { lang: "en-GB", localService: true },
];
/** @type {string[]} */
const heard = [];
Object.assign(window, {
  heard,
  SpeechSynthesisUtterance: class {
    /** @param {string} text */
    constructor(text) {
      this.text = text;
    }
  },
});
Object.assign(speechSynthesis, {
  getVoices: () => voices,
  speak: (/** @type {{text: string}} */ { text }) => heard.push(text),
});
