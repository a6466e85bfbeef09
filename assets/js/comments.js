// Saves a teacher's comments for parents as she types them, and shows each where it will be printed.
import { upload } from "./upload.js";

const PAUSE = 400; // ms of not typing
const RETRY = 3000;
const unsaved = new Set();

for (const box of document.querySelectorAll("textarea")) {
  const { route = "", of = "", saved = "", offline = "" } = box.dataset;
  const status = /** @type {Element} */ (box.nextElementSibling);
  let [timer, sending] = [0, Promise.resolve()];

  const save = async () => {
    const words = box.value;
    const { problem } = await upload(route, new Blob([words]), offline, { pupil: of });
    if (words !== box.value) return;
    status.textContent = problem ?? saved;
    if (!problem) unsaved.delete(box);
    if (problem === offline) saveIn(RETRY);
  };
  /** One after another, so that an older text cannot land last. @param {number} delay */
  const saveIn = (delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      sending = sending.then(save);
    }, delay);
  };
  box.addEventListener("input", () => {
    for (const each of document.querySelectorAll(`.comment[data-of="${of}"]`)) each.textContent = box.value;
    status.textContent = "";
    unsaved.add(box);
    saveIn(PAUSE);
  });
  box.addEventListener("change", () => saveIn(0));
}

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
