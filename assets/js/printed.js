// What a page for the printer leaves to the browser: its button, its dates, and where its maps' labels go.
import { placeLabels } from "./printed_labels.js";

document.querySelector("#print")?.addEventListener("click", () => print());

for (const time of document.querySelectorAll("time")) {
  const day = new Date(time.dateTime);
  const language = document.documentElement.lang.replace(/^en$/, "en-GB"); // as the server writes days
  time.textContent = day.toLocaleDateString(language, { weekday: "short", day: "numeric", month: "short" });
}

document.fonts.ready.then(() => {
  for (const map of document.querySelectorAll("svg")) if (map.matches(".labelled")) placeLabels(map);
});
