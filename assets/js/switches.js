// Safari empties localStorage after a week without a visit. It spares a cookie that the server has set, so
// the server is asked to keep a copy of the switches in one: see web/cookies.py.
const POSITIONS = ["yes", "on", "off"];

const inCookie = () => document.cookie.match(/(?:^|; )cosmopolis-switches=([^;]*)/)?.[1] ?? "";

/** @param {string} scope */
export const backedUp = (scope) =>
  Object.fromEntries([...new URLSearchParams(inCookie())].map(([name, value]) => [name, { scope, value }]));

let sending = Promise.resolve(); // one at a time, or an earlier answer could overwrite a later one

/** @param {Record<string, {value: string}>} notes */
export function backUp(notes) {
  const switches = Object.entries(notes)
    .filter(([, { value }]) => POSITIONS.includes(value))
    .map(([name, { value }]) => `${name}=${value}`)
    .sort()
    .join("&");
  const send = async () => {
    if (switches !== inCookie()) await fetch(`/switches?${switches}`, { method: "POST", keepalive: true });
  };
  sending = sending.then(send).catch(() => {}); // if the link is down, the next page sends them
}
