// Where places lie too close for their names, an empty part of the map shows them again, enlarged.
import { arrangeLabels, gap, overlaps, squeezeIn } from "./labels.js";

/**
 * @typedef {import("./labels.js").Box} Box
 * @typedef {import("./labels.js").Mark} Mark
 * @typedef {import("./labels.js").Label} Label
 * @typedef {import("./labels.js").Room} Room
 * @typedef {{from: Box, to: Box, zoom: number, labels: Label[]}} Enlargement
 */

const ZOOMS = [1.7, 2.1, 2.6, 3.2, 4, 5.5, 8, 12, 20];
const REACHES = [1 / 50, 1 / 25, 1 / 14]; // of a crowd, in widths of the map
const MARGIN = 20; // of an enlargement, for the names of its outermost places
const STEP = 20;

/** @type {(spots: {x: number, y: number}[], more: number) => Box} */
const boxAround = (spots, more) => {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  return [Math.min(...xs) - more, Math.min(...ys) - more, Math.max(...xs) + more, Math.max(...ys) + more];
};

/**
 * The box of this size that lies furthest from every place.
 * @type {(room: Room, wide: number, high: number, marks: Mark[]) => Box | undefined}
 */
function emptyBox({ width, height, covered }, wide, high, marks) {
  const steps = (/** @type {number} */ most) =>
    most < 8 ? [] : [...Array.from({ length: (most - 4) / STEP }, (_, n) => 4 + n * STEP), most - 4];
  let [best, most] = [/** @type {Box | undefined} */ (undefined), 14];
  const lefts = steps(width - wide);
  for (const top of steps(height - high)) {
    const inRow = marks.filter(({ y }) => y >= top - most && y <= top + high + most);
    for (const left of lefts) {
      const box = [left, top, left + wide, top + high];
      const isNear = (/** @type {Mark} */ mark) =>
        mark.x >= left - most && mark.x <= left + wide + most && gap(box, mark) <= most;
      if (inRow.some(isNear) || covered.some((each) => overlaps(box, each))) continue;
      const apart = Math.min(...marks.map((mark) => gap(box, mark)));
      if (apart > most) [best, most] = [box, apart];
    }
  }
  return best;
}

/**
 * The smallest that names as many of a crowd as any does, with its worth.
 * @type {(room: Room, inside: Mark[], lacking: number, every: Mark[]) => [Enlargement | undefined, number]}
 */
function enlarged(room, inside, lacking, every) {
  const [own, beside] = [
    boxAround(inside, 0),
    Math.max(MARGIN, 0.6 * Math.max(...inside.map(({ label }) => label))),
  ];
  let [best, most] = [/** @type {Enlargement | undefined} */ (undefined), 0];
  for (const zoom of ZOOMS) {
    const [wide, high] = [(own[2] - own[0]) * zoom + 2 * beside, (own[3] - own[1]) * zoom + 2 * MARGIN];
    const to = most < lacking && emptyBox(room, wide, high, every);
    if (!to) break;
    const [left, top] = [own[0] - beside / zoom, own[1] - MARGIN / zoom];
    const moved = inside.map((mark) => ({
      ...mark,
      x: to[0] + (mark.x - left) * zoom,
      y: to[1] + (mark.y - top) * zoom,
    }));
    const labels = arrangeLabels({ ...room, within: to, others: every, coming: [] }, moved);
    const gained = lacking / (1 + labels.filter(({ box }) => !box).length) ** 2; // it cannot be enlarged again
    if (gained > most)
      [best, most] = [{ from: [left, top, left + wide / zoom, top + high / zoom], to, zoom, labels }, gained];
  }
  return [best, most];
}

/** @type {(room: Room, marks: Mark[], nameless: Mark[], every: Mark[]) => Enlargement | undefined} */
function enlargement(room, marks, nameless, every) {
  /** @type {(one: Mark, reach: number) => Mark[]} */
  const crowdOf = (one, reach) => nameless.filter(({ x, y }) => Math.hypot(x - one.x, y - one.y) < reach);
  const reaches = REACHES.map((share) => room.width * share);
  const worstFirst = [...nameless].sort(
    (a, b) => crowdOf(b, reaches[2]).length - crowdOf(a, reaches[2]).length,
  );
  for (const seed of worstFirst.slice(0, room.head ? 1 : undefined)) {
    const tries = reaches.map((reach) => {
      const inside = marks.filter((mark) => !gap(boxAround(crowdOf(seed, reach), reach / 2), mark));
      return enlarged(
        room,
        inside,
        nameless.filter(({ id }) => inside.some((mark) => mark.id === id)).length,
        every,
      );
    });
    const [[best]] = tries.sort((a, b) => b[1] - a[1]);
    if (best) return best;
  }
}

/**
 * A place that an enlargement names is only a dot on the map itself.
 * @param {Room} room
 * @param {Mark[]} marks
 * @param {{most: number, earlier?: Label[]}} wishes How many there may be
 * @returns {{labels: Label[], enlargements: Enlargement[]}}
 */
export function arrangeWithEnlargements(room, marks, { most, earlier }) {
  /** @type {Enlargement[]} */
  const enlargements = [];
  for (;;) {
    const moved = new Set(enlargements.flatMap(({ labels }) => labels.map(({ id }) => id)));
    const [rest, dots] = [marks.filter(({ id }) => !moved.has(id)), marks.filter(({ id }) => moved.has(id))];
    const left = {
      ...room,
      covered: [...room.covered, ...enlargements.map(({ to }) => to)],
      others: [...(room.others ?? []), ...dots, ...enlargements.flatMap(({ labels }) => labels)],
    };
    const labels = arrangeLabels(left, rest, earlier);
    const nameless = labels.filter(({ box, label }) => label && !box);
    const more =
      enlargements.length < most && nameless.length > 0 && enlargement(left, rest, nameless, marks);
    if (!more)
      return {
        labels: [
          ...(room.head ? squeezeIn(left, labels, false) : labels),
          ...dots.map((mark) => ({ ...mark, label: 0 })),
        ],
        enlargements,
      };
    enlargements.push(more);
  }
}
