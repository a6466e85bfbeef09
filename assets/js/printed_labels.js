// Puts the names on a printed map (web/templates/maps.html). Every name must be there.
import { arrangeWithEnlargements } from "./crowds.js";
import { gap, squeezeIn } from "./labels.js";

const MOST_ENLARGEMENTS = 8;
const STRIPS = [0, 0.25, 0.45]; // under the map, as shares of its height, if it has no empty part

/** @type {(parent: Element, name: string, attributes: Record<string, string | number>) => Element} */
function draw(parent, name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return parent.appendChild(element);
}

/** @type {(box: number[]) => Record<string, number>} */
const sized = ([x, y, right, bottom]) => ({ x, y, width: right - x, height: bottom - y });

/** @param {SVGSVGElement} map */
export function placeLabels(map) {
  const places = /** @type {SVGGElement[]} */ ([...map.querySelectorAll("g[data-spot]")]);
  const [{ width, height }, line] = [map.viewBox.baseVal, Number(map.getAttribute("font-size")) * 1.1];
  const every = places.map((place, n) => {
    const [x, y] = (place.dataset.spot ?? "").split(" ").map(Number);
    const label = place.querySelector("text")?.getComputedTextLength() ?? 0;
    return { id: String(n), x, y, label: label && label + 2, isArea: place.matches(".area") };
  });
  const [marks, others] = [every.filter(({ label }) => label), every.filter(({ label }) => !label)];
  const tries = STRIPS.map((strip) => {
    const room = { width, height: height * (1 + strip), head: 0, line, covered: [], others };
    return () => ({ room, ...arrangeWithEnlargements(room, marks, { most: MOST_ENLARGEMENTS }) });
  });
  const lacking = (/** @type {ReturnType<typeof tries[0]>} */ { labels, enlargements }) =>
    [...labels, ...enlargements.flatMap((each) => each.labels)].filter(({ label, box }) => label && !box)
      .length;
  const best = tries
    .slice(1)
    .reduce(
      (found, next) => (lacking(found) ? [found, next()].sort((a, b) => lacking(a) - lacking(b))[0] : found),
      tries[0](),
    );
  map.setAttribute("viewBox", `0 0 ${width} ${best.room.height}`);

  const ground = /** @type {Element} */ (map.querySelector(".ground"));
  for (const [n, { from, to }] of best.enlargements.entries()) {
    const enlarged = draw(map, "svg", { ...sized(to), viewBox: Object.values(sized(from)).join(" ") });
    enlarged.append(...[...ground.children].map((each) => each.cloneNode(true)));
    draw(map, "rect", { ...sized(to), class: "enlargement" });
    draw(map, "rect", { ...sized(from), class: "enlarged" });
    for (const [x, y] of best.enlargements[1]
      ? [
          [to[0] + 2, to[1] + 9],
          [from[0] + 1, from[1] - 2],
        ]
      : []) {
      draw(map, "text", { x, y, class: "letter" }).textContent = "ABCDEFGH"[n];
    }
  }
  const labels = [...best.labels, ...best.enlargements.flatMap((each) => each.labels)];
  for (const own of squeezeIn(best.room, labels, true)) {
    const { id, x, y, dx = 0, dy = 0, size = 1, box } = own;
    const place = /** @type {SVGGElement} */ (map.appendChild(places[Number(id)].cloneNode(true)));
    const text = place.querySelector("text");
    place.setAttribute("transform", `translate(${x} ${y})`);
    place.classList.toggle("under-name", Boolean(box && !gap(box, own)));
    if (!box) text?.remove();
    text?.setAttribute("transform", `translate(${dx} ${dy + size * line * 0.3}) scale(${size})`);
    if (box && gap(box, own) > line / 2) {
      const [toX, toY] = [Math.min(Math.max(x, box[0]), box[2]), Math.min(Math.max(y, box[1]), box[3])];
      draw(place, "path", { class: "leader", d: `M0 0L${toX - x} ${toY - y}` });
    }
  }
  for (const { id } of marks) places[Number(id)].remove();
  map.classList.add("placed");
}
