// Labels in the reader's language. /catalogue.js has set window.catalogue by now.

export const labelFor = (message) => window.catalogue.labels[message] ?? message;
// A made-up name, in the reader's language: see language/made_up.py.
export const personName = (name) =>
  (name ?? "")
    .split(" & ")
    .map((each) => {
      const [, mood, animal, number = ""] = each.match(/^(\w+) (\w+)( \d+)?$/) ?? [];
      const { moods, labels } = window.catalogue;
      return moods.includes(mood) && labels[`{mood} ${animal}`] ? labels[`{mood} ${animal}`].replace("{mood}", labels[mood]) + number : each;
    })
    .join(" & ");

export const allLanguages = () => window.catalogue.languages;
export const ownLanguage = () => window.catalogue.lang;

// The page comes back as it was. Safari would drop this cookie in a week, so web/cookies.py sets it anew.
export function chooseLanguage(code) {
  document.cookie = `cosmopolis-language=${code.toLowerCase()}; Path=/; Max-Age=34560000; SameSite=Lax`;
  location.reload();
}
