// Applies what web/live/changes.py wrote. What has not changed stays the same object, so React leaves it alone.

export function changed(old, change) {
  if (change === null || typeof change !== "object") return change;
  if (Array.isArray(change)) return change[0];
  const { "<": dropped, "#": length, "-": gone = [], ...parts } = change;
  const value = Array.isArray(old) ? old.slice(dropped).slice(0, length) : { ...old };
  for (const key of gone) delete value[key];
  for (const key in parts) value[key] = changed(value[key], parts[key]);
  return value;
}

// Reflex's deltas hold whole fields, under longer names.
export function wholeDelta(state, delta) {
  const whole = ([name, change]) => [`${name}_rx_state_`, changed(state[`${name}_rx_state_`], change)];
  return delta.$ ? Object.fromEntries(Object.entries(delta.$).map(whole)) : delta;
}

// The changes come by state, under the last part of its name.
export const asDelta = (prefix, changes = {}) =>
  Object.fromEntries(Object.entries(changes).map(([state, $]) => [prefix + state, { $ }]));
