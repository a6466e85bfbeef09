// A deck's land and borders. Every card has a window on them, and a slow laptop cannot draw that many
// coastlines at each move, so they are drawn once, into a picture.

/**
 * @typedef {import("./deck.js").Deck} Deck
 * @typedef {{shapes: Record<string, string>, layers: Record<string, string[]>, insets: number[][], picture: string}} Land
 *   As atlas/cartography.py makes it
 */

const PICTURE_WIDTH = 2200;
const [SEA, BORDER] = ["#a9cbc9", "#9b9376"];
/** @type {Record<string, {fill: string, stroke: string, strokeWidth: number}>} In pixels */
export const INKS = {
  elsewhere: { fill: "#dfe1cf", stroke: BORDER, strokeWidth: 0.8 },
  land: { fill: "#faf1d9", stroke: BORDER, strokeWidth: 0.8 },
  desert: { fill: "#e8c87866", stroke: "none", strokeWidth: 0 },
  range: { fill: "#a9865452", stroke: "none", strokeWidth: 0 },
  borders: { fill: "none", stroke: "#c2b48c", strokeWidth: 0.7 },
  lake: { fill: SEA, stroke: "#7fa5a4", strokeWidth: 0.5 },
  river: { fill: "none", stroke: "#4f8f9c", strokeWidth: 1.2 },
  insets: { fill: "none", stroke: "#4b5a5c", strokeWidth: 1.2 },
};

/** @type {(land: Omit<Land, "picture">) => string[][]} Each layer with a path, from the bottom */
export const strokesOf = ({ shapes, layers, insets }) => [
  ...Object.entries(layers).flatMap(([layer, keys]) => keys.map((key) => [layer, shapes[key]])),
  ...insets.map(([left, top, right, bottom]) => ["insets", `M${left} ${top}H${right}V${bottom}H${left}z`]),
];

/** @type {(deck: Deck, fine: boolean) => Promise<Land>} */
export async function drawLand(deck, fine) {
  const answer = await fetch(fine ? `${deck.map}?fine` : deck.map);
  const land = await (answer.ok ? answer.json() : Promise.reject(new Error(answer.statusText)));
  if (fine) return land;
  const scale = PICTURE_WIDTH / deck.size[0];
  const size = { width: PICTURE_WIDTH, height: Math.round(deck.size[1] * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = SEA;
  pen.fillRect(0, 0, size.width, size.height);
  pen.scale(scale, scale);
  for (const [layer, outline] of strokesOf(land)) {
    const [path, { fill, stroke, strokeWidth }] = [new Path2D(outline), INKS[layer]];
    Object.assign(pen, {
      fillStyle: fill,
      strokeStyle: stroke,
      lineWidth: (1.9 * strokeWidth) / scale,
      lineJoin: "round",
    });
    if (fill !== "none") pen.fill(path);
    if (stroke !== "none") pen.stroke(path);
  }
  const blob = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
  canvas.width = 0; // Safari frees a canvas late, and refuses new ones meanwhile
  return { ...land, picture: URL.createObjectURL(blob) };
}
