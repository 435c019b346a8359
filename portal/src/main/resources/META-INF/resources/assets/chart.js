// @ts-check

const ECHARTS = "../webjars/echarts/5.3.1/dist/echarts.esm.min.js";

/**
 * A colour of the stylesheet, as a canvas needs it.
 * @param {string} name such as "--series-1"
 * @returns {string}
 */
export function colour(name) {
  const probe = document.head;
  probe.style.color = `var(${name})`;
  return getComputedStyle(probe).color;
}

/** @returns {object} the ECharts theme for the colours now in force */
function theme() {
  const [text, muted, line] = ["--text", "--muted", "--line"].map(colour);
  const axis = {
    nameLocation: "middle",
    nameGap: 28,
    nameTextStyle: { color: muted },
    axisLine: { onZero: false, lineStyle: { color: colour("--line-strong") } },
    axisLabel: { color: muted, fontSize: 11 },
    splitLine: { lineStyle: { color: line } },
  };
  return {
    animation: false,
    color: [1, 2, 3, 4, 5].map((n) => colour(`--series-${n}`)),
    textStyle: { color: text, fontFamily: getComputedStyle(document.body).fontFamily },
    legend: { textStyle: { color: text } },
    // Rich text is drawn on the canvas, so no label can be taken for markup.
    tooltip: {
      renderMode: "richText",
      backgroundColor: colour("--surface"),
      borderColor: line,
      textStyle: { color: text, fontSize: 12 },
    },
    grid: { left: 52, right: 16, top: 32, bottom: 44 },
    valueAxis: axis,
  };
}

/** Draws the ECharts option in its attribute, and follows its own size and the theme. */
export class Chart extends HTMLElement {
  static observedAttributes = ["option"];

  /** @type {any} the ECharts instance, once there is one */
  chart = null;
  #turn = 0;
  #resizes = new ResizeObserver(() => {
    if (
      this.chart &&
      (this.chart.getWidth() !== this.clientWidth || this.chart.getHeight() !== this.clientHeight)
    ) {
      this.chart.resize();
      this.refresh();
    }
  });
  #restyle = () => {
    this.#dispose();
    this.refresh();
  };

  connectedCallback() {
    this.#resizes.observe(this);
    addEventListener("themechange", this.#restyle);
    this.refresh();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    removeEventListener("themechange", this.#restyle);
    this.#dispose();
  }

  attributeChangedCallback() {
    this.refresh();
  }

  /** Draws again. Of several calls in a row, only the last does the work. */
  async refresh() {
    const turn = ++this.#turn;
    const wanted = () => turn === this.#turn && this.isConnected;
    this.ariaBusy = "true";
    await Promise.resolve();
    if (!wanted()) return;
    try {
      const [echarts] = await Promise.all([import(ECHARTS), this.load()]);
      if (!wanted()) return;
      this.chart ??= echarts.init(this, theme());
      this.chart.setOption(this.option(), { notMerge: true });
      delete this.dataset.error;
    } catch (error) {
      if (!wanted()) return;
      this.dataset.error = `This plot could not be drawn. ${error instanceof Error ? error.message : ""}`;
    }
    this.ariaBusy = "false";
  }

  /** Fetches what `option` needs. */
  async load() {}

  /** @returns {object} */
  option() {
    return JSON.parse(this.getAttribute("option") ?? "{}");
  }

  #dispose() {
    this.chart?.dispose();
    this.chart = null;
  }
}

customElements.define("subdwarf-chart", Chart);
