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
  if (target.matches("input[type=text]")) {
    if (event.key === "Enter" || event.key === "Escape") target.blur();
    return;
  }
  if (event.repeat || target.closest("vaadin-select[opened], vaadin-menu-bar, vaadin-dialog"))
    return;
  const control = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    // A drop-down list that has the focus would take the letter as a choice.
    event.stopPropagation();
    if (control.matches("vaadin-button")) control.click();
    else control.focus();
  }
}

customElements.define("subdwarf-keys", Keys);
