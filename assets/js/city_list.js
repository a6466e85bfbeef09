// Sends a list of cities or a deck's file (web/decks/routes.py), and opens the deck that it makes.
import { writeNote } from "./notes.js";
import { upload } from "./upload.js";

let sending = false;

/**
 * @param {string} code
 * @param {string} offline What to say if no answer comes
 * @param {Blob} list
 */
async function send(code, offline, list) {
  if (sending) return;
  sending = true;
  writeNote("cities-sent", code, "yes");
  writeNote("cities-problem", code, "");
  const answer = await upload(`/host/${code}/deck`, list, offline);
  sending = false;
  writeNote("cities-sent", code, "");
  if (answer.deck) location.assign(`/host/${code}/decks?deck=${answer.deck}`);
  else writeNote("cities-problem", code, answer.problem);
}

/** @param {string} name */
const input = (name) => /** @type {HTMLInputElement} */ (document.querySelector(`[name=${name}]`));

/** @type {(code: string, offline: string) => void} */
export const sendPasted = (code, offline) => void send(code, offline, new Blob([input("cities-text").value]));

/** @type {(code: string, offline: string) => Promise<void>} */
export const sendFile = async (code, offline) => {
  const chooser = input("cities-file");
  if (chooser.files?.length) await send(code, offline, chooser.files[0]);
  chooser.value = ""; // so that the same file can be chosen again
};
