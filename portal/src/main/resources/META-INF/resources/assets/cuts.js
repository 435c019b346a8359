// @ts-check
import { colour } from "./chart.js";
import { clamp } from "./planes.js";
import { Stars } from "./stars.js";

/**
 * @typedef {import("./planes.js").Point} Point
 * @typedef {"minBpRp" | "maxBpRp" | "minAbsG" | "maxAbsG" | "curveShiftMag"} Cut
 * @typedef {Record<Cut, number>} Cuts
 */

/** Each handle moves along the colour axis (0) or the magnitude axis (1). */
const HANDLES = /** @type {const} */ ([
  { cut: "minBpRp", axis: 0, label: "Blue edge" },
  { cut: "maxBpRp", axis: 0, label: "Red edge" },
  { cut: "minAbsG", axis: 1, label: "Bright edge" },
  { cut: "maxAbsG", axis: 1, label: "Faint edge" },
  { cut: "curveShiftMag", axis: 1, label: "Main-sequence curve" },
]);
const STEPS = [0.01, 0.1];
const ARROWS = /** @type {Record<string, number>} */ ({
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
});

/** Rough places, so that the diagram can be read before it holds any stars. */
const LANDMARKS = [
  { value: [-0.4, 5.6], name: "Hot subdwarfs" },
  { value: [0.2, 10.8], name: "White dwarfs" },
  { value: [1.05, 6], name: "Main sequence" },
];

/**
 * The HR diagram with a search's cuts, each with a handle to drag or to move by arrow keys. It
 * takes "cuts", and "curve" as points before any shift, and fires "cut" with a name and a value.
 */
class CutEditor extends Stars {
  static observedAttributes = [...Stars.observedAttributes, "cuts"];

  /** @type {Cuts} */
  #cuts = { minBpRp: 0, maxBpRp: 0, minAbsG: 0, maxAbsG: 0, curveShiftMag: 0 };
  /** @type {Point[]} */
  #extent = [];
  #handles = HANDLES.map((handle) => this.#createHandle(handle));

  async refresh() {
    await super.refresh();
    if (this.chart && this.ariaBusy === "false") this.#placeHandles();
  }

  option() {
    // While a handle has the focus it is ahead of the server, and the axes must hold still.
    if (!this.contains(document.activeElement)) {
      const cuts = JSON.parse(this.getAttribute("cuts") ?? "{}");
      this.#cuts = cuts;
      this.#extent = [
        [Math.min(-1, cuts.minBpRp - 0.15), Math.max(1.4, cuts.maxBpRp + 0.15)],
        [Math.min(-4, cuts.minAbsG - 1), Math.max(14, cuts.maxAbsG + 1)],
      ];
    }
    /** @type {any} */
    const option = super.option();
    [[option.xAxis.min, option.xAxis.max], [option.yAxis.min, option.yAxis.max]] = this.#extent;
    option.series.push(...this.#cutSeries(), {
      type: "scatter",
      silent: true,
      z: 6,
      symbolSize: 1,
      itemStyle: { color: "transparent", opacity: 1 },
      label: { show: true, formatter: "{b}", color: colour("--muted"), fontStyle: "italic" },
      data: LANDMARKS,
    });
    return option;
  }

  /** @returns {Point[]} */
  #curve() {
    /** @type {Point[]} */
    const points = JSON.parse(this.getAttribute("curve") ?? "[]");
    return points.map(([x, y]) => [x, y + this.#cuts.curveShiftMag]);
  }

  #cutSeries() {
    const { minBpRp: blue, maxBpRp: red, minAbsG: bright, maxAbsG: faint } = this.#cuts;
    const accent = colour("--accent");
    const curve = this.#curve();
    const region = [
      ...curve.map(([x, y]) => [clamp(x, blue, red), clamp(y, bright, faint)]),
      [red, faint],
      [blue, faint],
    ];
    /** @type {(id: string, data: number[][], type: string) => object} */
    const line = (id, data, type) => ({
      id,
      data,
      type: "line",
      silent: true,
      symbol: "none",
      lineStyle: { color: accent, width: 1.5, type },
    });
    return [
      line(
        "edges",
        [
          [blue, bright],
          [red, bright],
          [red, faint],
          [blue, faint],
          [blue, bright],
        ],
        "solid",
      ),
      line(
        "curve",
        curve.filter(([, y]) => Math.abs(y) < 50),
        "dashed",
      ),
      {
        id: "selected",
        type: "custom",
        silent: true,
        z: 1,
        data: [[blue, bright]],
        renderItem: (
          /** @type {unknown} */ _,
          /** @type {{coord: (at: number[]) => number[]}} */ api,
        ) => ({
          type: "polygon",
          shape: { points: region.map((at) => api.coord(at)) },
          style: { fill: accent, opacity: 0.12 },
        }),
      },
    ];
  }

  #placeHandles() {
    const { minBpRp: blue, maxBpRp: red, minAbsG: bright, maxAbsG: faint } = this.#cuts;
    const [middleX, middleY] = [(blue + red) / 2, (bright + faint) / 2];
    const onCurve = this.#curve().find(([x]) => x >= (middleX + red) / 2) ?? [red, faint];
    const places = [[blue, middleY], [red, middleY], [middleX, bright], [middleX, faint], onCurve];
    this.#handles.forEach((handle, i) => {
      const [left, top] = this.chart.convertToPixel("grid", [
        places[i][0],
        clamp(places[i][1], ...this.#extent[1]),
      ]);
      const [least, most] = this.#limits(HANDLES[i].cut);
      Object.assign(handle.style, { left: `${left}px`, top: `${top}px` });
      Object.assign(handle, {
        ariaValueNow: this.#cuts[HANDLES[i].cut],
        ariaValueMin: least,
        ariaValueMax: most,
      });
      if (handle.parentNode !== this) this.append(handle);
    });
  }

  /** @type {(cut: Cut) => Point} */
  #limits(cut) {
    const [[left, right], [top, bottom]] = this.#extent;
    const cuts = this.#cuts;
    return /** @type {Record<Cut, Point>} */ ({
      minBpRp: [left, cuts.maxBpRp - STEPS[0]],
      maxBpRp: [cuts.minBpRp + STEPS[0], right],
      minAbsG: [top, cuts.maxAbsG - STEPS[1]],
      maxAbsG: [cuts.minAbsG + STEPS[1], bottom],
      curveShiftMag: [-10, 10],
    })[cut];
  }

  /** @param {(typeof HANDLES)[number]} handle */
  #createHandle({ cut, axis, label }) {
    const handle = document.createElement("div");
    Object.assign(handle, { role: "slider", tabIndex: 0, title: label, ariaLabel: label });
    handle.ariaOrientation = axis ? "vertical" : "horizontal";
    const move = (/** @type {number} */ value) => {
      this.#cuts[cut] = Number(clamp(value, ...this.#limits(cut)).toFixed(2 - axis));
      this.chart.setOption({ series: this.#cutSeries() });
      this.#placeHandles();
    };
    const commit = () =>
      this.dispatchEvent(new CustomEvent("cut", { detail: { cut, value: this.#cuts[cut] } }));
    /** @type {(event: PointerEvent) => number} */
    const along = (event) => this.chart.convertFromPixel("grid", [event.pageX, event.pageY])[axis];
    handle.onpointerdown = (down) => {
      const offset = this.#cuts[cut] - along(down);
      down.stopPropagation();
      handle.focus();
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = (event) => move(along(event) + offset);
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      commit();
    };
    handle.onkeydown = (event) => {
      if (event.key in ARROWS) {
        event.preventDefault();
        move(this.#cuts[cut] + ARROWS[event.key] * STEPS[axis] * (event.shiftKey ? 10 : 1));
        commit();
      }
    };
    return handle;
  }
}

customElements.define("subdwarf-cuts", CutEditor);
