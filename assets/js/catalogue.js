// Labels in the reader's language. /catalogue.js has set window.catalogue by now.

export const labelFor = (message) => window.catalogue.labels[message] ?? message;
export const allLanguages = () => window.catalogue.languages;
export const ownLanguage = () => window.catalogue.lang;

// The server reads the cookie (web/cookies.py), and the page comes back as it was.
export function chooseLanguage(code) {
  document.cookie = `cosmopolis-language=${code.toLowerCase()}; Path=/; Max-Age=34560000; SameSite=Lax`;
  location.reload();
}
