// Times, as this device writes them.

// The device's own, if that is a form of the page's language.
const locale = () => navigator.languages.find((code) => code.startsWith(window.catalogue.lang)) ?? window.catalogue.lang;

export function minutesAndSeconds(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const timeIn = (seconds) =>
  new Date(Date.now() + seconds * 1000).toLocaleTimeString(locale(), { hour: "numeric", minute: "2-digit" });

export const dayOf = (since1970) => new Date(since1970 * 1000).toLocaleDateString(locale(), { dateStyle: "long" });

export const timeAt = (timeZone, now) =>
  timeZone && new Date(now).toLocaleString(locale(), { timeZone, weekday: "short", hour: "numeric", minute: "2-digit" });

export const momentOf = (since1970) =>
  new Date(since1970 * 1000).toLocaleString(locale(), { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export const pageAge = () => performance.now() / 1000;
