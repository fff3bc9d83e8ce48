import { el } from "./dom.js";

/** Shows one short tip at a time, for about as long as it takes to read. */
export class Toasts {
  constructor() {
    this.element = el("div", "toasts");
    this.element.role = "status";
    this.timer = 0;
    document.body.append(this.element);
  }

  /** @param {string} text */
  show(text) {
    this.clear();
    this.element.append(el("p", "toast", text));
    this.timer = window.setTimeout(() => this.clear(), 1800 + 45 * text.length);
  }

  clear() {
    clearTimeout(this.timer);
    this.element.replaceChildren();
  }
}
