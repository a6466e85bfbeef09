// Sends a unit's file (web/desk/routes.py), and opens the unit that it makes.
import { writeNote } from "./notes.js";
import { upload } from "./upload.js";

/** @param {string} offline What to say if no answer comes */
export async function sendUnit(offline) {
  const chooser = /** @type {HTMLInputElement} */ (document.querySelector("[name=unit-file]"));
  if (!chooser.files?.length) return;
  const answer = await upload("/desk/units", chooser.files[0], offline);
  chooser.value = ""; // so that the same file can be chosen again
  if (answer.unit) location.assign(`/host?unit=${answer.unit}`);
  else writeNote("unit-problem", "", answer.problem);
}
