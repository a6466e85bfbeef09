// What a page for the printer leaves to the browser: its button, its dates, and where its maps' labels go.
import { arrangeLabels } from "./labels.js";

document.querySelector("#print")?.addEventListener("click", () => print());

for (const time of document.querySelectorAll("time")) {
  const day = new Date(time.dateTime);
  const language = document.documentElement.lang.replace(/^en$/, "en-GB"); // as the server writes days
  time.textContent = day.toLocaleDateString(language, { weekday: "short", day: "numeric", month: "short" });
}

/** @param {SVGSVGElement} map */
function placeLabels(map) {
  const texts = [...map.querySelectorAll("text")];
  const { width, height } = map.viewBox.baseVal;
  const head = Number(map.getAttribute("font-size")) * 0.55;
  const marks = texts.map((text, id) => ({
    id,
    x: text.x.baseVal[0].value,
    y: text.y.baseVal[0].value,
    label: Math.max(text.getComputedTextLength() - 1.5 * head, 1),
  }));
  for (const { id, x, y, dx, dy, side, box } of arrangeLabels({ width, height, head, covered: [] }, marks)) {
    if (!box) continue;
    const reach = 1 - head / Math.hypot(dx, dy);
    texts[id].previousElementSibling?.setAttribute("d", `M${x} ${y}l${dx * reach} ${dy * reach}`);
    texts[id].setAttribute("x", side < 0 ? box[2] : box[0]);
    texts[id].setAttribute("y", String(y + dy + head * 0.6));
    texts[id].setAttribute("text-anchor", side < 0 ? "end" : "start");
  }
  map.classList.add("placed");
}

document.fonts.ready.then(() => {
  for (const map of document.querySelectorAll("svg")) if (map.matches(".labelled")) placeLabels(map);
});
