// Times, as this device writes them.

export function minutesAndSeconds(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const timeIn = (seconds) =>
  new Date(Date.now() + seconds * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

export const dayOf = (since1970) => new Date(since1970 * 1000).toLocaleDateString([], { dateStyle: "long" });
