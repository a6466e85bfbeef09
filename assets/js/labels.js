// Finds places for labels. None covers another, a dot, or what lies on the map, and none is nearer to another
// place than to its own. A box is [left, top, right, bottom].

/**
 * @typedef {number[]} Box
 * @typedef {{x: number, y: number}} Spot
 * @typedef {Spot & {id: string, label: number, isArea?: boolean}} Mark `label` is its name's width, or 0
 * @typedef {{dx: number, dy: number, side: number, box: Box, letters?: Box, isPlain?: boolean, size?: number}} Way
 *   A pin's head lies at dx and dy, with the name to its side. A plain name has its middle there, and no head.
 *   Where it is crowded, a plain name has a `size` under 1. Its `letters` are its box without the padding.
 * @typedef {Mark & Partial<Way>} Label With no room, it has no box
 * @typedef {{width: number, height: number, head: number, covered: Box[], within?: Box, others?: Spot[], coming?: Spot[], line?: number}} Room
 *   `others` are dots without labels. Labels that keep clear of those that may be `coming` seldom have to move.
 *   With no `head`, all names are plain, and each is a `line` high.
 */

const REACHES = [16, 0, 27]; // further from its dot, a head would seem to mark another place
const DESCENT = 11; // of a name, from its middle: Arabic letters reach lowest
const LINE = 19;
const SMALL = 0.8; // of the usual type
const DOT = 3;
const UNSEEN = DOT / 2; // a difference in distance that no eye would notice
const CROWD = 16; // dots that are closer are seen as one cluster
const BESIDE_A_HEAD = 2; // of each end of a pin's label, which a plain name does without
const PADDING = 3; // at each end of a plain name on a screen, which only a highlighted one fills
// Where a plain name lies, in halves of its own size: beside its dot, then at the corners, above and below.
const SIDES = [
  [1, 0],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -0.5],
  [1, 0.5],
  [-1, -0.5],
  [-1, 0.5],
  [0.5, -1],
  [0.5, 1],
  [-0.5, -1],
  [-0.5, 1],
];
const OVER_AN_AREA = [
  [0, 0],
  [0, -0.6],
  [0, 0.6],
  [0.4, 0],
  [-0.4, 0],
];

/** @type {(a: Box, b: Box) => boolean} */
export const overlaps = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** @type {(box: Box, spot: Spot) => number} */
export const gap = (box, { x, y }) =>
  Math.sqrt(Math.max(box[0] - x, 0, x - box[2]) ** 2 + Math.max(box[1] - y, 0, y - box[3]) ** 2);

/**
 * Counts the spots to which a label would seem to belong, but no more than `most`. Most of a map's time goes here.
 * @type {(way: Way, own: Spot, spots: Spot[], margin?: number, most?: number) => number}
 */
function rivals({ box, letters = box }, own, spots, margin = 1, most = Infinity) {
  const [toBox, toLetters] = [gap(box, own), gap(letters, own)];
  const reach = Math.max(toLetters + margin, DOT);
  const [left, top, right, bottom] = [box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach];
  let found = 0;
  for (let n = 0; n < spots.length && found < most; n++) {
    const spot = spots[n];
    if (spot.y < top || spot.y > bottom || spot.x < left || spot.x > right) continue;
    const more = Math.min(Math.hypot(spot.x - own.x, spot.y - own.y) / 2, margin);
    const isOwn = spot.x === own.x && spot.y === own.y;
    if (!isOwn && (gap(box, spot) < Math.max(toBox + more, DOT) || gap(letters, spot) < toLetters - UNSEEN))
      found++;
  }
  return found;
}

/** @type {(way: Way, own: Spot, spots: Spot[], margin?: number) => boolean} */
export const isClear = (way, own, spots, margin) => !rivals(way, own, spots, margin, 1);

/** @type {(room: Room, mark: Mark) => Generator<Way>} */
function* pinWays({ head }, { x, y, label }) {
  const below = label ? Math.max(head, DESCENT) : head;
  for (const reach of REACHES) {
    for (let n = 0; n < (reach ? 8 : 1); n++) {
      const angle = (Math.ceil(n / 2) * (n % 2 ? 1 : -1) * Math.PI) / 4; // from straight up, either way
      const [dx, dy] = [Math.round(reach * Math.sin(angle)), Math.round(-reach * Math.cos(angle))];
      for (const side of label ? (dx < 0 ? [-1, 1] : [1, -1]) : [0]) {
        const [left, right] = [
          x + dx - head - (side < 0 ? label : 0),
          x + dx + head + (side > 0 ? label : 0),
        ];
        yield { dx, dy, side, box: [left, y + dy - head, right, y + dy + below] };
      }
    }
  }
}

/** @type {(room: Room, mark: Mark, size?: number) => Generator<Way>} */
function* plainWays({ head, line = LINE }, { x, y, label, isArea }, size = 1) {
  const [wide, high] = [size * (label / 2 - (head ? BESIDE_A_HEAD : 0)), (size * line) / 2];
  for (const [sides, apart] of /** @type {const} */ ([
    [isArea ? OVER_AN_AREA : [], 0],
    [SIDES, DOT + 1],
    [SIDES, line],
    [head ? [] : SIDES, 2.2 * line],
  ])) {
    for (const [across, down] of sides) {
      const off = apart / Math.hypot(Math.trunc(across), Math.trunc(down)) || 0;
      const [dx, dy] = [across * wide + Math.trunc(across) * off, down * high + Math.trunc(down) * off];
      const boxOf = (/** @type {number} */ half) => [
        x + dx - half,
        y + dy - high,
        x + dx + half,
        y + dy + (head ? size * DESCENT : high),
      ];
      const letters = head ? boxOf(wide - size * PADDING) : undefined;
      yield { dx, dy, side: 0, isPlain: true, size, box: boxOf(wide), letters };
    }
  }
}

/**
 * The ways that the map's edge and the dots leave, the best first. Most labels need only the first few.
 * @type {(room: Room, mark: Mark, dots: Spot[]) => Iterable<Way>}
 */
function waysOf(room, mark, dots) {
  const [left, top, right, bottom] = room.within ?? [0, 0, room.width, room.height];
  const [near, coming] = [dots, room.coming ?? []].map((some) =>
    some.filter(({ x, y }) => Math.abs(x - mark.x) < mark.label + 120 && Math.abs(y - mark.y) < 120),
  );
  function* fitting() {
    const plain = (mark.label ? [1, SMALL] : []).map((size) => plainWays(room, mark, size));
    for (const ways of room.head ? [pinWays(room, mark), ...plain] : plain) {
      for (const way of ways) {
        const { box } = way;
        const isInside = box[0] >= left && box[1] >= top && box[2] <= right && box[3] <= bottom;
        if (isInside && !room.covered.some((each) => overlaps(box, each)) && isClear(way, mark, near))
          yield way;
      }
    }
  }
  if (!coming.length) return fitting();
  const risk = (/** @type {Way} */ way) =>
    rivals(way, mark, coming) + Number(Boolean(way.isPlain)) * 0.5 + (1 - (way.size ?? 1)) * 5;
  return Array.from(fitting(), (way) => ({ way, risk: risk(way) }))
    .sort((a, b) => a.risk - b.risk)
    .map(({ way }) => way);
}

/**
 * Earlier labels stay where they are, unless a new dot has come too close. The others may move one another aside.
 * @type {(room: Room, marks: Mark[], earlier?: Label[]) => Label[]}
 */
export function arrangeLabels(room, marks, earlier = []) {
  const dots = [...marks, ...(room.others ?? [])];
  /** @type {Map<Mark, Way>} */
  const placed = new Map();
  for (const mark of marks) {
    const old = earlier.find(
      ({ id, label, x, y }) => id === mark.id && label === mark.label && x === mark.x && y === mark.y,
    );
    const isFree =
      old?.box &&
      isClear(/** @type {Way} */ (old), mark, dots, 0) &&
      !room.covered.some((each) => overlaps(old.box ?? [], each));
    if (isFree) placed.set(mark, /** @type {Way} */ (old));
  }
  const loose = new Set(marks.filter((mark) => !placed.has(mark)));
  /** @type {Map<Mark, Way[]>} */
  const allWays = new Map();
  /** @type {(mark: Mark, depth: number, moving: Mark[]) => boolean} */
  const settle = (mark, depth, moving) => {
    const [taken, blocked] = [[...placed], /** @type {Way[]} */ ([])];
    for (const way of allWays.get(mark) ?? waysOf(room, mark, dots)) {
      if (!taken.some((each) => overlaps(way.box, each[1].box))) return Boolean(placed.set(mark, way));
      blocked.push(way);
    }
    allWays.set(mark, blocked);
    for (const way of depth ? blocked : []) {
      const [[other, was], more] = taken.filter((each) => overlaps(way.box, each[1].box));
      if (more || !loose.has(other) || moving.includes(other)) continue;
      placed.delete(other);
      placed.set(mark, way);
      if (settle(other, depth - 1, [...moving, mark])) return true;
      placed.delete(mark);
      placed.set(other, was);
    }
    return false;
  };
  for (const mark of loose) settle(mark, room.head ? 1 : 2, []);
  return marks.map((mark) => ({ ...placed.get(mark), ...mark }));
}

/**
 * Finds room for the names that have none, though they cover dots. Each touches its own, so no other is nearer.
 * Only one that `must` be shown may lie on what is covered, or on a labelled dot outside its own crowd.
 * Only on paper, which cannot zoom, may it lie on a name.
 * @type {(room: Room, labels: Label[], must: boolean) => Label[]}
 */
export function squeezeIn(room, labels, must) {
  const names = labels.flatMap(({ box }) => (box ? [box] : []));
  return labels.map((mark) => {
    if (mark.box || !mark.label) return mark;
    const plain = (/** @type {number} */ size) => [...plainWays(room, { ...mark, isArea: !room.head }, size)];
    const hidden = (/** @type {Box} */ box) =>
      labels.filter((other) => other !== mark && !gap(box, other)).length;
    const strangers = labels.filter(({ x, y }) => Math.hypot(x - mark.x, y - mark.y) > CROWD);
    const out = (/** @type {Box} */ box) => Math.max(-box[0], box[2] - room.width, 0);
    const covering = (/** @type {Box} */ box) =>
      [...room.covered, ...names].filter((each) => overlaps(box, each)).length;
    const cost = (/** @type {Way} */ { box }) => 10 * (covering(box) + out(box)) + hidden(box);
    const touching = room.head ? [1, SMALL].flatMap(plain).map((each) => drawnTo(mark, each)) : [];
    const raised = touching.map((each) => moved(each, [0, -1])); // as a name reaches further down than up
    const [way] = (room.head ? [...pinWays(room, mark), ...touching, ...raised] : plain(1))
      .filter(
        ({ box }) =>
          !gap(box, mark) &&
          !(room.head && names.some((each) => overlaps(box, each))) &&
          (must || !(covering(box) || out(box) || strangers.some((dot) => !gap(box, dot)))),
      )
      .sort((a, b) => cost(a) - cost(b));
    if (way) names.push(way.box);
    return { ...way, ...mark };
  });
}

/** @type {(way: Way, by: number[]) => Way} */
function moved({ dx, dy, box, letters = box, ...way }, by) {
  const shifted = (/** @type {Box} */ each) => each.map((edge, n) => edge + by[n % 2]);
  return { ...way, dx: dx + by[0], dy: dy + by[1], box: shifted(box), letters: shifted(letters) };
}

/** @type {(spot: Spot, way: Way) => Way} */
function drawnTo({ x, y }, way) {
  const [left, top, right, bottom] = way.letters ?? way.box;
  return moved(way, [
    Math.min(x - left + 1, Math.max(x - right - 1, 0)),
    Math.min(y - top - 0.1, Math.max(y - bottom + 0.1, 0)),
  ]);
}
