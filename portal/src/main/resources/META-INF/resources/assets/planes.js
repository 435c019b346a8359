// @ts-check
// The geometry of the three star plots.

/**
 * @typedef {[number, number]} Point
 * @typedef {object} Plane
 * @property {[string, string]} names of the axes
 * @property {[number, number, number, number]} usual the extent of an empty plot: x0, x1, y0, y1
 * @property {number} decimals to which a brush is rounded
 * @property {(x: number, y: number) => Point} project from a star's values to the chart's axes
 * @property {(x: number, y: number) => Point} unproject
 */

/** @type {(x: number, y: number) => Point} */
const same = (x, y) => [x, y];

const RADIAN = 180 / Math.PI;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * Mollweide's equal-area projection onto x in [-2, 2] and y in [-1, 1], centred on RA 180°, with
 * east to the left.
 * @type {(ra: number, dec: number) => Point}
 */
function mollweide(ra, dec) {
  const target = Math.PI * Math.sin(dec / RADIAN);
  let twice = Math.abs(dec) > 89.9 ? Math.sign(dec) * Math.PI : target / 2;
  for (let i = 0, step = 1; i < 30 && Math.abs(dec) <= 89.9 && Math.abs(step) > 1e-6; i++) {
    step = (twice + Math.sin(twice) - target) / (1 + Math.cos(twice));
    twice -= step;
  }
  return [((180 - ra) / 90) * Math.cos(twice / 2), Math.sin(twice / 2)];
}

/** @type {(x: number, y: number) => Point} */
function fromMollweide(x, y) {
  const angle = Math.asin(clamp(y, -1, 1));
  const dec = Math.asin((2 * angle + Math.sin(2 * angle)) / Math.PI) * RADIAN;
  return [clamp(180 - (90 * x) / Math.cos(angle), 0, 360), dec];
}

/** @type {Record<string, Plane>} */
export const PLANES = {
  hr: {
    names: ["BP − RP (mag)", "Absolute G (mag)"],
    usual: [-1, 1, -2, 10],
    decimals: 2,
    project: same,
    unproject: same,
  },
  colour: {
    names: ["u − g (mag)", "g − r (mag)"],
    usual: [-0.5, 1.5, -0.6, 0.6],
    decimals: 2,
    project: same,
    unproject: same,
  },
  sky: {
    names: ["RA", "Dec"],
    usual: [0, 360, -90, 90],
    decimals: 1,
    project: mollweide,
    unproject: fromMollweide,
  },
};

/**
 * Points along a line that is straight in a plane's own values.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
export function between(from, to) {
  const steps = 48;
  return Array.from({ length: steps + 1 }, (_, i) => [
    from[0] + ((to[0] - from[0]) * i) / steps,
    from[1] + ((to[1] - from[1]) * i) / steps,
  ]);
}
