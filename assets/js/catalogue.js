// Labels, cities and regions in the reader's language. /catalogue.js has set window.catalogue by now.

const NOWHERE = { name: "", country: "", region: "", fit: "", x: 0, y: 0, window: "0 0 1 1", zone: "UTC", note: "" };

export const labelFor = (message) => window.catalogue.labels[message] ?? message;
export const cityFacts = (id) => window.catalogue.cities[id] ?? NOWHERE;
export const regionFacts = (id) => window.catalogue.regions[id] ?? { name: "", short: "" };
export const allLanguages = () => window.catalogue.languages;
export const ownLanguage = () => window.catalogue.lang;

const NAMES = { city: cityFacts, region: regionFacts, mark: regionFacts };
export const plainText = (sentence) => sentence.map(([kind, value]) => NAMES[kind]?.(value).name ?? value).join("");

// The server reads the cookie (web/cookies.py), and the page comes back as it was.
export function chooseLanguage(code) {
  document.cookie = `cosmopolis-language=${code.toLowerCase()}; Path=/; Max-Age=34560000; SameSite=Lax`;
  location.reload();
}

export const allCities = () => Object.keys(window.catalogue.cities);
export const allRegions = () => Object.keys(window.catalogue.regions);
export const citiesOf = (region) => allCities().filter((city) => cityFacts(city).region === region);
