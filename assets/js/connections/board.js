// The networks on the map: a token on every city, and lines that meet at the link.
import { createElement as h } from "react";
import { cityFacts } from "../deck.js";
import { isVeiled } from "../veil.js";
import { shapeOf } from "./tokens.js";

/**
 * @typedef {{owner: number, partner: number, invited: number, link: string, cities: string[], seats: number[]}} Network
 * @typedef {{key: number, city: string, network: number}} Reach
 * @typedef {{width: number, height: number, scale: number, at: (x: number, y: number) => number[]}} Fit
 * @typedef {object} Chart
 * @property {import("../deck.js").Deck} deck
 * @property {Fit} fit
 * @property {string[]} cities Those whose places may be shown, the latest last.
 * @property {import("../veil.js").Veiling} veil
 * @property {boolean} named Whether there is room for all their names.
 * @property {number[][]} taken The boxes that no name may cover.
 * @property {(name: string) => number} labelWidth
 */

const BOW = 0.16; // how far a line bends, for its length
const ROUND_THE_WORLD = 0.93; // of the map's width, about the latitudes at which links cross the Pacific

/** @type {(a: number[], b: number[]) => boolean} */
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** @type {(chart: Chart, city: string) => number[]} */
const spotOf = ({ deck, fit }, city) => fit.at(cityFacts(deck, city).x, cityFacts(deck, city).y);

/** @type {(from: number[], to: number[]) => string} */
function arc([x1, y1], [x2, y2]) {
  const bow = BOW * Math.sign(x2 - x1 || 1);
  return `M${x1} ${y1}Q${(x1 + x2) / 2 + (y2 - y1) * bow} ${(y1 + y2) / 2 - (x2 - x1) * bow} ${x2} ${y2}`;
}

/**
 * Across the Pacific it leaves by one edge of the map, and comes back by the other.
 * @type {(chart: Chart, one: string, other: string) => string}
 */
function route(chart, one, other) {
  const [west, east] = [spotOf(chart, one), spotOf(chart, other)].sort((a, b) => a[0] - b[0]);
  const around = chart.deck.size[0] * chart.fit.scale * ROUND_THE_WORLD;
  if (east[0] - west[0] < around / 2) return arc(west, east);
  return arc([east[0] - around, east[1]], west) + arc(east, [west[0] + around, west[1]]);
}

/** @type {(chart: Chart, network: Network) => import("react").ReactNode[]} */
function lines(chart, { owner, partner, link, cities }) {
  const shown = cities.filter((city) => chart.cities.includes(city));
  const pairs = shown.includes(link)
    ? shown.filter((city) => city !== link).map((city) => [city, link])
    : shown.slice(1, 3).map((city, n) => [shown[n], city]);
  const d = pairs.map(([one, other]) => route(chart, one, other)).join("");
  const strand = (/** @type {string} */ className, /** @type {number} */ seat) =>
    h("path", { key: className, className, d, "data-player": seat });
  return [strand("casing", owner), strand("strand", owner), partner >= 0 && strand("twist", partner)];
}

/** @type {(chart: Chart, network: Network, size: number) => import("react").ReactNode[]} */
function tokens(chart, { partner, invited, link, cities, seats }, size) {
  return cities.map(
    (city, n) =>
      chart.cities.includes(city) &&
      h(
        "g",
        { key: city, "data-token": city, transform: `translate(${spotOf(chart, city)})` },
        city === link &&
          h("circle", { className: "hub", r: 15 * size, "data-player": partner < 0 ? invited : partner }),
        h("g", { className: "standing-token" }, shapeOf(seats[n], size)),
      ),
  );
}

/**
 * Each name goes beside its token, if there is room. The first that are listed get the first choice.
 * @type {(chart: Chart, names: Map<string, string>, size: number) => import("react").ReactNode[]}
 */
function labels(chart, names, size) {
  const near = 9 * size;
  const dots = chart.cities.map((city) => spotOf(chart, city));
  const taken = [...chart.taken, ...dots.map(([x, y]) => [x - near, y - near, x + near, y + near])];
  return [...names].map(([city, name]) => {
    const isLink = cityFacts(chart.deck, city).links.length > 0;
    const [[x, y], wide] = [spotOf(chart, city), chart.labelWidth(name) - (isLink ? 0 : 8)];
    const gap = (isLink ? 16 : 11) * size;
    const across = [x + gap, x - gap - wide, x - wide / 2];
    const [level, above, below] = [y - 8, y - gap - 16, y + gap];
    const corners = [level, above, below].flatMap((top) => across.map((left) => [left, top]));
    const box = corners
      .map(([left, top]) => [left, top, left + wide, top + 16])
      .filter((each) => each[0] > 0 && each[1] > 0 && each[2] < chart.fit.width && each[3] < chart.fit.height)
      .find((each) => !taken.some((other) => overlap(each, other)));
    if (!box) return null;
    taken.push(box);
    return h(
      "g",
      { key: city, className: isLink ? "caption of-link" : "caption" },
      isLink && h("rect", { x: box[0], y: box[1], width: wide, height: 16, rx: 8 }),
      h("text", { x: box[0] + wide / 2, y: box[1] + 12.3 }, name),
    );
  });
}

/** @type {(chart: Chart, networks: Network[], lit: number[], reaches: Reach[], front: string) => import("react").ReactNode} */
function draw(chart, networks, lit, reaches, front) {
  const size = Math.max(0.5, Math.min(0.95, 0.3 + chart.fit.scale * 2));
  const isLit = (/** @type {number} */ n) => !lit.length || lit.includes(n);
  const layer = (/** @type {(network: Network) => import("react").ReactNode[]} */ parts) =>
    networks.map((network, n) => {
      const kind = network.partner >= 0 ? " partnered" : network.invited >= 0 ? " inviting" : "";
      return h("g", { key: n, className: `network${kind}${isLit(n) ? "" : " faint"}` }, parts(network));
    });
  const inFront = networks.filter((_, n) => isLit(n));
  const latest = chart.cities.filter((city) => inFront.some(({ cities }) => cities.includes(city))).reverse();
  const links = inFront.filter(({ link }) => latest.includes(link));
  const nameOf = (/** @type {string} */ city) => cityFacts(chart.deck, city).name;
  const ways = reaches
    .map(({ city, network }) => [city, networks[network].link || networks[network].cities[0]])
    .filter(([city, to]) => !isVeiled(chart.veil, city) && chart.cities.includes(to));
  const names = new Map(ways.filter(([city]) => city !== front).map(([city]) => [city, nameOf(city)]));
  for (const { link, partner } of chart.named || lit.length ? links : []) {
    names.set(link, nameOf(link) + (partner < 0 ? "" : " ×2"));
  }
  for (const city of chart.named || lit.length ? latest : latest.slice(0, 1)) {
    if (!names.has(city)) names.set(city, nameOf(city));
  }
  return h(
    "g",
    { className: "networks", style: { "--size": size } },
    layer((network) => lines(chart, network)),
    ways.map(([city, to]) =>
      h(
        "g",
        { key: city + to, className: "way-there" },
        h("path", { d: route(chart, city, to) }),
        h("circle", { r: 5, transform: `translate(${spotOf(chart, city)})` }),
      ),
    ),
    layer((network) => tokens(chart, network, size)),
    labels(chart, names, size),
  );
}

/**
 * The networks that the selected card can go to stand out, and so does one to which a tap would invite.
 * @param {{networks: Network[], tokens: number[]}} layout
 * @param {Reach[]} all
 * @param {{selected: number[], front: string, warns: boolean, aim: {network?: number}}} choice
 */
export function boardFor({ networks, tokens: supplies }, all, { selected, front, warns, aim }) {
  if (!supplies.length) return null;
  const reaches = all.filter(({ key, network }) => selected.join() === `${key}` && networks[network]);
  const lit = warns && aim.network !== undefined ? [aim.network] : reaches.map(({ network }) => network);
  return {
    around: [lit.flatMap((n) => networks[n]?.cities ?? []), reaches.map(({ city }) => city)],
    draw: (/** @type {Chart} */ chart) => draw(chart, networks, lit, reaches, front),
  };
}
