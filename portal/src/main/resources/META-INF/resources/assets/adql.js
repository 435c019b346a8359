// @ts-check

/** @typedef {{line: number, column: number}} Place counted from 1 */

const KEYWORDS = new Set(
  `all and as asc between by cast cross desc distinct except exists from full group having ilike in inner intersect is
  join left like natural not null offset on or order outer right select top union using where with`.split(
    /\s+/,
  ),
);
const TOKEN = /--.*|'[^']*'?|"[^"]*"?|\d[\d.]*(?:e[+-]?\d+)?|[a-z_][\w.]*|\s+|./giu;
/** Longer queries are shown without colours. */
const MOST_COLOURED = 50_000;

/** @type {(token: string) => string} */
function kind(token) {
  if (token.startsWith("--")) return "comment";
  if (/^['\d]/.test(token)) return "literal";
  return KEYWORDS.has(token.toLowerCase()) ? "keyword" : "";
}

/**
 * A text area for ADQL, over a coloured copy of its text that numbers the lines and marks mistakes.
 * It fires "change" when it loses the focus, and "run" on Ctrl+Enter.
 */
class AdqlEditor extends HTMLElement {
  static observedAttributes = ["mistakes"];

  #input = document.createElement("textarea");
  #copy = document.createElement("div");

  constructor() {
    super();
    // The server may have set the value before this class was loaded.
    if (Object.hasOwn(this, "value")) {
      this.#input.value = this.value;
      Reflect.deleteProperty(this, "value");
    }
    this.#copy.ariaHidden = "true";
    this.#input.spellcheck = false;
    this.#input.oninput = () => this.#paint([]);
    this.#input.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        this.dispatchEvent(new Event("change"));
        this.dispatchEvent(new Event("run"));
      }
    };
  }

  connectedCallback() {
    this.#input.ariaLabel = this.getAttribute("label");
    this.replaceChildren(this.#copy, this.#input);
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    this.#paint(JSON.parse(this.getAttribute("mistakes") ?? "[]"));
  }

  get value() {
    return this.#input.value;
  }

  set value(text) {
    this.#input.value = text;
    this.#paint([]);
  }

  /** @param {string} text replaces the selection */
  insert(text) {
    const { selectionStart: start, selectionEnd: end, value } = this.#input;
    this.#input.setRangeText(
      /[\w"]$/.test(value.slice(0, start)) ? ` ${text}` : text,
      start,
      end,
      "end",
    );
    this.#input.focus();
    this.#paint([]);
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(line: number, column: number) => void} */
  goTo(line, column) {
    const before = this.value.split("\n").slice(0, line - 1);
    const at = before.reduce((sum, text) => sum + text.length + 1, column - 1);
    this.#input.focus();
    this.#input.setSelectionRange(at, at);
  }

  /** @param {Place[]} mistakes */
  #paint(mistakes) {
    const coloured = this.value.length <= MOST_COLOURED;
    const lines = document.createDocumentFragment();
    this.value.split("\n").forEach((text, index) => {
      const line = lines.appendChild(document.createElement("div"));
      const columns = mistakes.filter((at) => at.line === index + 1).map((at) => at.column - 1);
      line.classList.toggle("wrong", columns.length > 0);
      if (!coloured) line.append(text);
      for (const { 0: token, index: start } of coloured ? text.matchAll(TOKEN) : []) {
        const wrong = columns.some((column) => start <= column && column < start + token.length);
        const piece = line.appendChild(document.createElement(wrong ? "mark" : "span"));
        Object.assign(piece, { className: kind(token), textContent: token });
      }
    });
    this.#copy.replaceChildren(lines);
  }
}

customElements.define("subdwarf-adql", AdqlEditor);
