// Labels, cities and regions in the reader's language. /catalogue.js has set window.catalogue by now.

const NOWHERE = { name: "", country: "", region: "", fit: "", x: 0, y: 0, window: "0 0 1 1" };

export const labelFor = (message) => window.catalogue.labels[message] ?? message;
export const cityFacts = (id) => window.catalogue.cities[id] ?? NOWHERE;
export const regionFacts = (id) => window.catalogue.regions[id] ?? { name: "", short: "" };
