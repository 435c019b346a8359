// @ts-check
// Light or dark: the system's choice until the user makes one. Fires "themechange" on the window.

const KEY = "subdwarf-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

/** @returns {string} */
function current() {
  return localStorage.getItem(KEY) ?? (system.matches ? "dark" : "light");
}

function apply() {
  document.documentElement.dataset.scheme = current();
  dispatchEvent(new Event("themechange"));
}

class ThemeToggle extends HTMLElement {
  connectedCallback() {
    const button = document.createElement("button");
    button.title = "Switch between light and dark";
    button.ariaLabel = button.title;
    button.onclick = () => {
      localStorage.setItem(KEY, current() === "dark" ? "light" : "dark");
      apply();
    };
    this.replaceChildren(button);
  }
}

system.addEventListener("change", apply);
apply();
customElements.define("subdwarf-theme-toggle", ThemeToggle);
