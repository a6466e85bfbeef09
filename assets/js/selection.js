// Matches the selected cards against the moves that the server offered (web/playing/controls.py).
// It knows no rule. A selection is card keys joined by commas, or the name of a panel.

const keysOf = (picked) => (/^[\d,]+$/.test(picked) ? picked.split(",").map(Number) : []);
const holds = (group, keys) => keys.every((key) => group.keys.includes(key));

// Whether these cards could be part of one play.
function together({ groups, combine }, keys) {
  const regionOf = (key) => groups.find((group) => group.keys.includes(key))?.region;
  const parts = combine ? keys.map((key) => keys.filter((other) => regionOf(other) === regionOf(key))) : [keys];
  return parts.every((part) => groups.some((group) => holds(group, part)));
}

// The plays that use exactly these cards.
function playsOf({ groups, combine }, keys) {
  const within = groups.filter((group) => group.keys.every((key) => keys.includes(key)));
  const play = (parts) => ({
    regions: parts.map((part) => part.region),
    move: { do: "play", cities: parts.flatMap((part) => part.cities) },
  });
  if (!combine) return within.filter((group) => holds(group, keys)).map((group) => play([group]));
  const largest = within.filter((group) => !within.some((other) => other !== group && holds(other, group.keys)));
  return keys.length && holds({ keys: largest.flatMap((group) => group.keys) }, keys) ? [play(largest)] : [];
}

function shifted(hand, index, by) {
  const cities = hand.map((card) => card.front);
  if (index < 0 || !cities[index + by]) return null;
  [cities[index], cities[index + by]] = [cities[index + by], cities[index]];
  return { do: "sort", cities };
}

export function selectionAfterTap(controls, selected, key) {
  if (selected.includes(key)) return selected.filter((other) => other !== key).join();
  return (together(controls, [...selected, key]) ? [...selected, key] : [key]).join();
}

function work(controls, hand, picked) {
  const selected = keysOf(picked).filter((key) => key in controls.panels);
  const name = selected.length > 1 ? "several" : keysOf(picked).length ? selected.join() : picked;
  const panel = controls.panels[name] ?? controls.panels[""];
  const plays = playsOf(controls, selected);
  const building = selected.length > 0 && together(controls, selected);
  const index = selected.length === 1 ? hand.findIndex((card) => card.key === selected[0]) : -1;
  const lit = Object.entries(controls.lit).filter(([key]) => !building || together(controls, [...selected, +key]));
  // Until a card is picked, only the largest set is shown, or a whole hand could light up.
  const [largest] = building ? [] : [...controls.groups].sort((a, b) => b.keys.length - a.keys.length);
  return {
    say: panel.say,
    warns: panel.warns,
    aim: panel.aim ?? {},
    tools: panel.tools,
    actions: panel.actions.filter((action) => !(action.until_play && plays.length)),
    plays,
    selected,
    lit: Object.fromEntries(lit),
    unlit: largest ? lit.filter(([, flag]) => !flag.stays).map(([key]) => +key).filter((key) => !largest.keys.includes(key)) : [],
    front: hand[index]?.front ?? "",
    back: hand[index]?.back ?? "",
    left: shifted(hand, index, -1),
    right: shifted(hand, index, 1),
  };
}

let last = { given: [] };

// Many parts of the page ask, with the same arguments.
export function choiceOf(...given) {
  if (given.some((value, i) => value !== last.given[i])) last = { given, choice: work(...given) };
  return last.choice;
}

// In Explorer mode a city is yours only if you have `claimed` it, by pinning it rightly.
export const ownCities = (seats, claimed) =>
  seats
    .filter((seat) => seat.you)
    .flatMap((seat) => seat.sets.flatMap((set) => set.cards.map((card) => card.front)).filter((city) => !claimed || claimed[city] === seat.number));

export const badgesOn = (seats, claimed) =>
  Object.fromEntries(Object.entries(claimed).map(([city, number]) => [city, seats.find((seat) => seat.number === number)?.traveller]));

export const chosenCities = (shown) => shown.flat().filter(Boolean);

export const ownPart = (parts, game, blank) => parts[game] ?? blank;

export const boardOf = (boards) => boards.find(Boolean) ?? null;

export const isHinted = (hint, move) => move?.do === hint.do && Object.entries(hint.keys).every(([key, value]) => move[key] === value);
