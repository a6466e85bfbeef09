// Cards deal, flip and travel. It compares where each card's key was with where it is, so it knows no rule.
import { useLayoutEffect, useRef } from "react";
import { cityFacts, lookOf, regionFacts, useDeck } from "./deck.js";
import { magnification } from "./local.js";

const [FLIP_MS, TRAVEL_MS, DEAL_GAP_MS] = [280, 420, 45];
const MOST_AT_ONCE = 8; // more cards than that have moved after a lost link, or a jump in a replay
const EASE = "cubic-bezier(.2, .7, .2, 1)";
const [DRAW, DISCARD] = [".pile:first-child", ".pile:last-child"];

function placesOf(deck, hand, seats, piles) {
  const places = new Map();
  const put = (key, zone, city, selector) => places.set(key, { zone, city, selector });
  for (const { key, front } of hand) put(key, "hand", front, `.dock [data-key="${key}"]`);
  if (piles.drawn >= 0) put(piles.drawn, "drawn", "", "[data-drawn] .card");
  for (const { number, backs, sets } of seats) {
    const seat = `.seat[data-seat="${number}"]`;
    for (const { key, front, back } of backs) put(key, seat, front || back, `${seat} [data-key="${key}"]`);
    for (const { region, cards } of sets) {
      for (const { key, front } of cards) put(key, seat + region, front, `${seat} .set[data-region="${regionFacts(deck, region).look}"]`);
    }
  }
  return places;
}

function locate(place) {
  const element = document.querySelector(`.table ${place.selector}`);
  const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
  return Object.assign(place, { element: width ? element : null, x: x + width / 2, y: y + height / 2 });
}

function ghostOf(deck, city) {
  const ghost = Object.assign(document.createElement("div"), { className: "ghost", ariaHidden: "true" });
  const [{ name }, region] = [cityFacts(deck, city), lookOf(deck, city)];
  ghost.dataset.region = region;
  ghost.innerHTML = `<svg class="sym"><use href="/symbols.svg#${region}"/></svg>`;
  ghost.append(name);
  return ghost;
}

function travel(deck, city, from, to, delay = 0) {
  if (!from.element || !to.element || !city) return;
  const ghost = document.body.appendChild(ghostOf(deck, city));
  const at = ({ x, y }, more) => ({ transform: `translate(${x}px, ${y}px) ${more}` });
  const frames = [{ ...at(from, "rotate(-6deg)"), opacity: 1 }, { ...at(to, ""), opacity: 1, offset: 0.85 }, { ...at(to, "scale(.7)"), opacity: 0 }];
  const flight = ghost.animate(frames.map((frame) => ({ ...frame, easing: EASE })), { duration: TRAVEL_MS * 1.3, delay });
  flight.onfinish = flight.oncancel = () => ghost.remove();
  if (to.selector !== DISCARD && !to.selector.includes(".set")) {
    to.element.animate({ opacity: [0, 1] }, { duration: 120, delay: delay + TRAVEL_MS * 0.7, fill: "backwards" });
  }
}

function animate(deck, before, now, piles, tops) {
  const [draw, discard] = [DRAW, DISCARD].map((selector) => locate({ selector }));
  const source = piles.draw === tops.draw && piles.discard < tops.discard ? discard : draw;
  const arrivals = [...now].filter(([key]) => !before.has(key)).sort(([a], [b]) => a - b);
  arrivals.forEach(([, place], n) => travel(deck, place.city || tops.draw_top, source, place, n * DEAL_GAP_MS));
  let flights = 0;
  for (const [key, was] of before) {
    const is = now.get(key);
    if (!is) travel(deck, piles.discard_top || was.city, was, discard);
    else if (is.zone !== was.zone) travel(deck, is.city, was, is, flights++ * 2 * DEAL_GAP_MS);
    else if (is.city !== was.city) {
      is.element?.animate({ transform: ["perspective(600px) rotateY(90deg)", "perspective(600px)"] }, { duration: FLIP_MS, easing: EASE });
    } else if (is.element && was.element && Math.abs(is.x - was.x) > 4 && !is.selector.includes(".set")) {
      const scale = magnification(is.element.closest(".table"));
      is.element.animate({ transform: [`translate(${(was.x - is.x) / scale}px, ${(was.y - is.y) / scale}px)`, "none"] }, { duration: FLIP_MS, easing: EASE });
    }
  }
}

const moved = (before, now) => [...now].filter(([key, place]) => before.get(key)?.zone !== place.zone).length;

export function Motion({ heading, hand, seats, piles }) {
  const [deck, last] = [useDeck(), useRef({})];
  useLayoutEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { deal, places: before, piles: tops, width } = last.current;
    const places = placesOf(deck, hand, seats, piles);
    places.forEach(locate);
    last.current = { deal: heading.deal, places, piles, width: innerWidth };
    if (document.hidden) return;
    if (deal !== heading.deal) heading.arranging && animate(deck, new Map(), places, piles, piles);
    else if (width === innerWidth && moved(before, places) <= MOST_AT_ONCE) animate(deck, before, places, piles, tops);
  }, [heading.deal, hand, seats, piles]);
  return null;
}
