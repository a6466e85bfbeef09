// Finds places for the heads and labels of pins. None covers another, a city's dot, or what lies on the map.
// A box is [left, top, right, bottom]. A mark is {id, x, y, label}, where label is its name's width or 0.

const REACHES = [16, 27, 40, 55, 72, 92, 116, 144, 176, 214, 260, 315];
const BARE_REACH = 27; // further from its dot, a head with no name would seem to mark another place
const DESCENT = 11; // of a name, from its middle: Arabic letters reach lowest
const CROSSING = 45; // a line through a label counts as this much further away
const OFFSETS = REACHES.flatMap((reach) => {
  const steps = reach < 40 ? 8 : 16;
  return Array.from({ length: steps }, (_, n) => {
    const angle = (Math.ceil(n / 2) * (n % 2 ? 1 : -1) * 2 * Math.PI) / steps; // from straight up, either way
    return { reach, dx: Math.round(reach * Math.sin(angle)), dy: Math.round(-reach * Math.cos(angle)) };
  });
});

export const overlaps = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const dotOf = ({ x, y }) => [x - 3, y - 3, x + 3, y + 3];

function crosses({ x, y, dx, dy }, box) {
  let [from, to] = [0, 1];
  for (const [start, step, low, high] of [[x, dx, box[0], box[2]], [y, dy, box[1], box[3]]]) {
    const [a, b] = [(low - start) / (step || 1e-9), (high - start) / (step || 1e-9)];
    [from, to] = [Math.max(from, Math.min(a, b)), Math.min(to, Math.max(a, b))];
  }
  return from < to;
}

function bestPin({ width, height, head }, mark, taken, others) {
  let [best, least] = [null, Infinity];
  for (const { reach, dx, dy } of OFFSETS) {
    if (reach >= least || (!mark.label && reach > BARE_REACH)) break;
    for (const side of mark.label ? (dx < 0 ? [-1, 1] : [1, -1]) : [0]) {
      const [x, y] = [mark.x + dx, mark.y + dy];
      const below = mark.label ? Math.max(head, DESCENT) : head;
      const box = [x - head - (side < 0) * mark.label, y - head, x + head + (side > 0) * mark.label, y + below];
      if (box[0] < 0 || box[1] < 0 || box[2] > width || box[3] > height) continue;
      if (taken.some((other) => overlaps(box, other))) continue;
      const pin = { ...mark, dx, dy, side, box };
      const cost = others.reduce((sum, other) => sum + CROSSING * (crosses(pin, other.box) + crosses(other, box)), reach);
      if (cost < least) [best, least] = [pin, cost];
    }
  }
  return best;
}

// Earlier pins stay where they are, unless they lie on a new dot. With no room left, a city is only a dot.
export function arrangeLabels(chart, marks, earlier = []) {
  const dots = marks.map(dotOf);
  const wanted = new Map(marks.map((mark) => [mark.id, mark.label]));
  const pins = earlier.filter(
    (pin) => pin.box && wanted.get(pin.id) === pin.label && !dots.some((dot) => overlaps(pin.box, dot)),
  );
  for (const mark of marks.filter((mark) => !pins.some((pin) => pin.id === mark.id))) {
    const placed = pins.filter((pin) => pin.box);
    const taken = [...chart.covered, ...dots, ...placed.map((pin) => pin.box)];
    pins.push(bestPin(chart, mark, taken, placed) ?? mark);
  }
  return marks.map((mark) => pins.find((pin) => pin.id === mark.id));
}
