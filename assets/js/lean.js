// Stands in for three libraries that Reflex puts in every page and that ours never use: styles given as
// props, cookies that are fields, and deep merging. web/live/internals.py tells the build.
export { createElement as jsx } from "react";

/**
 * @param {object} one
 * @param {object} other
 */
export const mergician = (one, other) => ({ ...one, ...other });

export default class Cookies {}
