// @ts-check
import { Chart, colour } from "./chart.js";
import { between, clamp, PLANES } from "./planes.js";

/** @typedef {import("./planes.js").Point} Point */

/** By the number that the server sends with each point. Shapes differ as well as colours. */
const KINDS = [
  { colour: "--rejected", symbol: "rect", scale: 0.8 },
  { colour: "--series-2", symbol: "triangle", scale: 1.2 },
  { colour: "--series-1", symbol: "circle", scale: 1 },
];
const NONE = new Float32Array();
const PICK_PIXELS = 12;
const DRAG_PIXELS = 4;

/**
 * A star plot. It fetches "stars" and "background" as little-endian float triples of x, y and kind,
 * and fires "brush" for a dragged region and "pick" for a clicked star.
 */
export class Stars extends Chart {
  static observedAttributes = ["stars", "background", "outline", "box", "marks"];

  /** @type {Map<string, {url: string | null, points: Promise<Float32Array>}>} */
  #fetched = new Map();
  /** @type {Float32Array} */
  #stars = NONE;
  /** @type {Float32Array} */
  #background = NONE;

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => this.#press(event));
  }

  get #plane() {
    return PLANES[this.getAttribute("plane") ?? "hr"];
  }

  get #isSky() {
    return this.#plane === PLANES.sky;
  }

  async load() {
    const url = this.getAttribute("stars");
    const points = await Promise.all([this.#fetch("stars"), this.#fetch("background")]);
    if (url === this.getAttribute("stars")) [this.#stars, this.#background] = points;
  }

  option() {
    const size = clamp(60 / Math.sqrt(this.#stars.length / 3), 2, 6);
    const greySize = clamp(150 / Math.sqrt(this.#background.length / 3), 1.5, 3.5);
    return {
      ...(this.#isSky ? this.#skyAxes() : this.#axes()),
      series: [
        ...(this.#isSky ? this.#graticule() : []),
        this.#scatter(this.#background, () => true, "--backdrop", "rect", greySize),
        ...KINDS.map((look, kind) =>
          this.#scatter(
            this.#stars,
            (k) => k === kind,
            look.colour,
            look.symbol,
            size * look.scale,
          ),
        ),
        this.#line(this.#json("outline"), { color: colour("--muted"), type: "dashed", width: 1.2 }),
        this.#region(this.#json("box")),
        {
          type: "scatter",
          silent: true,
          z: 5,
          symbolSize: 14,
          itemStyle: {
            color: "transparent",
            borderColor: colour("--text"),
            borderWidth: 2,
            opacity: 1,
          },
          data: this.#projected(this.#json("marks")),
        },
      ],
    };
  }

  /** @type {(attribute: string) => Promise<Float32Array>} */
  #fetch(attribute) {
    const url = this.getAttribute(attribute);
    let entry = this.#fetched.get(attribute);
    if (entry?.url !== url || !entry) {
      entry = { url, points: url ? download(url) : Promise.resolve(NONE) };
      this.#fetched.set(attribute, entry);
      entry.points.catch(() => this.#fetched.delete(attribute));
    }
    return entry.points;
  }

  /** @type {(attribute: string) => any[]} */
  #json(attribute) {
    return JSON.parse(this.getAttribute(attribute) ?? "[]");
  }

  /** @type {(points: Point[]) => Point[]} */
  #projected(points) {
    return points.map(([x, y]) => this.#plane.project(x, y));
  }

  /** Magnitudes rise downwards, and so does g − r, which puts the hottest stars at the top left. */
  #axes() {
    const [x, y] = [0, 1].map((axis) => {
      let [low, high] = [Infinity, -Infinity];
      const cover = (/** @type {number} */ value) => {
        low = Math.min(low, value);
        high = Math.max(high, value);
      };
      for (const points of [this.#background, this.#stars]) {
        for (let i = axis; i < points.length; i += 3) cover(points[i]);
      }
      for (const point of [...this.#json("outline"), ...this.#json("marks")]) cover(point[axis]);
      if (low > high) this.#plane.usual.slice(2 * axis, 2 * axis + 2).forEach(cover);
      const margin = Math.max(0.04 * (high - low), 0.05);
      return {
        type: "value",
        name: this.#plane.names[axis],
        min: low - margin,
        max: high + margin,
        axisLine: { show: true },
        axisLabel: {
          showMinLabel: false,
          showMaxLabel: false,
          formatter: (/** @type {number} */ value) => String(value).replace("-", "−"),
        },
      };
    });
    return {
      grid: { left: 54, right: 12, top: 6, bottom: 40 },
      xAxis: { ...x, nameGap: 25 },
      yAxis: { ...y, nameGap: 40, inverse: true },
    };
  }

  #skyAxes() {
    const width = Math.min(this.clientWidth - 40, 2 * (this.clientHeight - 30));
    const grid = {
      width,
      height: width / 2,
      left: (this.clientWidth - width) / 2 + 14,
      top: (this.clientHeight - 22 - width / 2) / 2,
    };
    return {
      grid,
      xAxis: {
        min: -2.02,
        max: 2.02,
        name: "RA and Dec (ICRS), east to the left",
        nameGap: 8,
        ...HIDDEN,
      },
      yAxis: { min: -1.01, max: 1.01, ...HIDDEN },
    };
  }

  #graticule() {
    /** @type {(from: Point, to: Point, name: string) => object} */
    const line = (from, to, name) =>
      this.#line(between(from, to), { color: colour(name), width: 1 }, 1);
    /** @type {(at: Point, text: string, position: string) => object} */
    const label = (at, text, position) => ({
      value: this.#plane.project(...at),
      label: { formatter: text, position },
    });
    const meridians = [60, 120, 180, 240, 300];
    const parallels = [-60, -30, 0, 30, 60];
    return [
      ...meridians.map((ra) => line([ra, -90], [ra, 90], "--line")),
      ...parallels.map((dec) => line([0, dec], [360, dec], "--line")),
      ...[0, 360].map((ra) => line([ra, -90], [ra, 90], "--line-strong")),
      {
        type: "scatter",
        silent: true,
        symbolSize: 1,
        itemStyle: { color: "transparent", opacity: 1 },
        label: { show: true, color: colour("--muted"), fontSize: 10 },
        data: [
          ...meridians.map((ra) => label([ra, -30], `${ra}°`, "bottom")),
          ...parallels.map((dec) =>
            label([360, dec], `${dec > 0 ? "+" : ""}${dec}°`.replace("-", "−"), "left"),
          ),
        ],
      },
    ];
  }

  /**
   * @param {Float32Array} points
   * @param {(kind: number) => boolean} wanted
   * @param {string} colourName
   * @param {string} symbol
   * @param {number} symbolSize
   */
  #scatter(points, wanted, colourName, symbol, symbolSize) {
    const data = new Float32Array((points.length / 3) * 2);
    const { project } = this.#plane;
    let length = 0;
    for (let i = 0; i < points.length; i += 3) {
      if (wanted(points[i + 2])) {
        [data[length], data[length + 1]] = project(points[i], points[i + 1]);
        length += 2;
      }
    }
    return {
      type: "scatter",
      silent: true,
      large: true,
      largeThreshold: 1,
      progressive: 0,
      dimensions: ["x", "y"],
      data: data.slice(0, length),
      symbol,
      symbolSize,
      itemStyle: { color: colour(colourName), opacity: 0.85 },
    };
  }

  /** @type {(points: Point[], lineStyle: object, z?: number) => object} */
  #line(points, lineStyle, z = 4) {
    return {
      type: "line",
      silent: true,
      symbol: "none",
      z,
      lineStyle,
      data: this.#projected(points),
    };
  }

  /** @param {number[]} box x0, x1, y0 and y1, or nothing */
  #region(box) {
    /** @type {Point[]} */
    const edge = [];
    if (box.length) {
      const limits = this.#isSky ? this.#plane.usual : [-99, 99, -99, 99];
      const [x0, x1, y0, y1] = box.map((end, i) => clamp(end, limits[i & 2], limits[i | 1]));
      // Ends that are the wrong way round wrap, as across RA 0. NaN lifts the pen.
      for (const [from, to] of x0 > x1
        ? [
            [limits[0], x1],
            [x0, limits[1]],
          ]
        : [[x0, x1]]) {
        edge.push(...between([from, y0], [from, y1]), ...between([to, y1], [to, y0]));
        edge.push([from, y0], [NaN, NaN]);
      }
    }
    return { id: "region", ...this.#line(edge, { color: colour("--accent"), width: 1.5 }) };
  }

  /** @param {PointerEvent} down */
  #press(down) {
    if (down.button !== 0 || !this.chart) return;
    const frame = this.getBoundingClientRect();
    /** @type {(event: PointerEvent) => Point} */
    const pixel = (event) => [
      clamp(event.clientX - frame.left, 0, frame.width),
      clamp(event.clientY - frame.top, 0, frame.height),
    ];
    const [x0, y0] = pixel(down);
    /** @type {(event: PointerEvent) => boolean} */
    const dragged = (event) => {
      const [x, y] = pixel(event);
      return (
        this.hasAttribute("brush") && Math.min(Math.abs(x - x0), Math.abs(y - y0)) > DRAG_PIXELS
      );
    };
    this.setPointerCapture(down.pointerId);
    this.onpointermove = (/** @type {PointerEvent} */ move) => {
      if (dragged(move))
        this.chart.setOption({ series: [this.#region(this.#box([x0, y0], pixel(move)))] });
    };
    this.onpointerup = (/** @type {PointerEvent} */ up) => {
      this.onpointermove = this.onpointerup = null;
      if (dragged(up)) {
        const box = this.#box([x0, y0], pixel(up));
        const detail = { x0: box[0], x1: box[1], y0: box[2], y1: box[3] };
        this.dispatchEvent(new CustomEvent("brush", { detail }));
      } else {
        this.#pick(pixel(up));
        this.refresh();
      }
    };
  }

  /** @type {(from: Point, to: Point) => number[]} */
  #box(from, to) {
    const { unproject, decimals } = this.#plane;
    const [a, b] = [from, to].map((pixel) => {
      const [x, y] = this.chart.convertFromPixel("grid", pixel);
      return unproject(x, y).map((value) => Number(value.toFixed(decimals)));
    });
    return [0, 1].flatMap((axis) => [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])]);
  }

  /** @param {Point} pixel */
  #pick(pixel) {
    const [[left, top], [right, bottom]] = [
      [0, 0],
      [1, 1],
    ].map((at) => this.chart.convertToPixel("grid", at));
    let [nearest, detail] = [PICK_PIXELS, /** @type {{x: number, y: number} | null} */ (null)];
    for (let i = 0; i < this.#stars.length; i += 3) {
      const [x, y] = [this.#stars[i], this.#stars[i + 1]];
      const [u, v] = this.#plane.project(x, y);
      const distance = Math.hypot(
        left + u * (right - left) - pixel[0],
        top + v * (bottom - top) - pixel[1],
      );
      if (distance < nearest) [nearest, detail] = [distance, { x, y }];
    }
    if (detail) this.dispatchEvent(new CustomEvent("pick", { detail }));
  }
}

const HIDDEN = {
  type: "value",
  axisLine: { show: false },
  axisTick: { show: false },
  axisLabel: { show: false },
  splitLine: { show: false },
};

/** @type {(url: string) => Promise<Float32Array>} */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(await response.text());
  return new Float32Array(await response.arrayBuffer());
}

customElements.define("subdwarf-stars", Stars);
