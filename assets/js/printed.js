// What a page for the printer leaves to the browser: its button, its dates, and where its maps' labels go.
import { placeLabels } from "./printed_labels.js";

document.querySelector("#print")?.addEventListener("click", () => print());

for (const time of document.querySelectorAll("time")) {
  const day = new Date(time.dateTime);
  const language = document.documentElement.lang.replace(/^en$/, "en-GB"); // as the server writes days
  time.textContent =
    "year" in time.dataset
      ? day.toLocaleDateString(language, { dateStyle: "long" })
      : day.toLocaleDateString(language, { weekday: "short", day: "numeric", month: "short" });
}

for (const zone of document.getElementsByName("zone")) {
  zone.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
}

document.fonts.ready.then(() => {
  for (const map of document.querySelectorAll("svg")) if (map.matches(".labelled")) placeLabels(map);
});
