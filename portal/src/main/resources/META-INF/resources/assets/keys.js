// @ts-check

/**
 * While it is on the page, a key clicks the control that names it in aria-keyshortcuts, or puts the
 * caret in such a field. Enter and Escape leave the field, so that keys work again.
 */
class Keys extends HTMLElement {
  connectedCallback() {
    addEventListener("keydown", press, true);
  }

  disconnectedCallback() {
    removeEventListener("keydown", press, true);
  }
}

/**
 * What has been typed for a field while the server is answering. That answer may be another star,
 * with a new field; the old one would lose the text, and the remaining letters would act as keys.
 *
 * @type {{text: string, finished: boolean} | null}
 */
let early = null;

function serverIsAnswering() {
  const clients = Reflect.get(window, "Vaadin")?.Flow?.clients ?? {};
  return Object.values(clients).some((client) => client.isActive?.());
}

/** @param {string} selector finds the field */
function enterWhenAnswered(selector) {
  const field = document.querySelector(selector);
  const input = field?.querySelector("input");
  if (field && (serverIsAnswering() || !input)) {
    early ??= { text: "", finished: false };
    requestAnimationFrame(() => enterWhenAnswered(selector));
    return;
  }
  if (input && early?.text) {
    input.value += early.text;
    input.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
  }
  if (!early?.finished) input?.focus();
  early = null;
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = event.target;
  if (
    !(target instanceof HTMLElement) ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.isComposing
  )
    return;
  if (early) {
    event.preventDefault();
    event.stopPropagation();
    early.finished ||= event.key === "Enter" || event.key === "Escape";
    if (early.finished) return;
    if (event.key === "Backspace") early.text = early.text.slice(0, -1);
    else if (event.key.length === 1) early.text += event.key;
    return;
  }
  if (target.matches("input[type=text]")) {
    if (event.key === "Enter" || event.key === "Escape") target.blur();
    return;
  }
  if (event.repeat || target.closest("vaadin-select[opened], vaadin-menu-bar, vaadin-dialog"))
    return;
  const selector = `[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`;
  const control = document.querySelector(selector);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    // A drop-down list that has the focus would take the letter as a choice.
    event.stopPropagation();
    if (control.matches("vaadin-button")) control.click();
    else enterWhenAnswered(selector);
  }
}

customElements.define("subdwarf-keys", Keys);
