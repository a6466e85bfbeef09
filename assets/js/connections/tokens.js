// A seat's token. Its shape tells it from the others as well as its colour does (networks.css).
import { createElement as h } from "react";

const SHAPES = [
  "M0-8.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z",
  "M-7.5-7.5h15v15h-15z",
  "M0-10.5 10 7.5h-20z",
  "M0-10.5 10 0 0 10.5-10 0z",
  "M0-11 3.5-4.6 10.6-3.2 5.6 2 6.5 9.2 0 6.1-6.5 9.2-5.6 2-10.6-3.2-3.5-4.6z",
  "M-3.6-9h7.2v5.4H9v7.2H3.6V9h-7.2V3.6H-9v-7.2h5.4z",
];

/** @type {(seat: number, scale?: number) => import("react").ReactNode} */
export const shapeOf = (seat, scale = 1) =>
  h("path", { className: "piece", "data-player": seat, d: SHAPES[seat], transform: `scale(${scale})` });

/** @param {{seat: number}} props */
export const Token = ({ seat }) =>
  h("svg", { className: "token", viewBox: "-12 -12 24 24", "aria-hidden": true }, shapeOf(seat));
