// @ts-check

/** A button that copies the text of the element before it. */
class Copy extends HTMLElement {
  connectedCallback() {
    const button = document.createElement("button");
    button.textContent = "Copy";
    button.onclick = async () => {
      await navigator.clipboard.writeText(this.previousElementSibling?.textContent ?? "");
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    };
    this.replaceChildren(button);
  }
}

customElements.define("subdwarf-copy", Copy);
