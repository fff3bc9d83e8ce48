import { el } from "./dom.js";

/** The share of the window's height that is left for what stands behind the course. */
const HEADROOM = 0.07;

/** The bar along the top during play: buttons on both sides of a title and a line below it. */
export class Hud {
  /** @param {HTMLElement[]} left @param {HTMLElement[]} right */
  constructor(left, right) {
    this.title = el("h2", "hud-title");
    this.line = el("p", "hud-line");
    this.element = el(
      "header",
      "hud",
      el("nav", "hud-left", ...left),
      el("div", "hud-text", this.title, this.line),
      el("nav", "hud-right", ...right),
    );
    this.foot = el("div", "hud-foot");
    this.hide();
    document.body.append(this.element, this.foot);
  }

  /** @param {string} title @param {string} line */
  show(title, line) {
    this.element.hidden = false;
    this.title.textContent = this.title.title = title;
    this.line.textContent = line;
  }

  hide() {
    this.element.hidden = true;
  }

  /** What a camera must keep free for this bar, the power bar and the tip on show, in CSS pixels. */
  margins() {
    const foot = this.foot.getBoundingClientRect();
    const top = this.element.getBoundingClientRect().bottom;
    const tips = document.querySelector(".toasts")?.getBoundingClientRect().top ?? innerHeight;
    const bottom = Math.max(foot.height, Math.min(innerHeight - tips, innerHeight / 3));
    return { top: top + HEADROOM * innerHeight, bottom, side: foot.left };
  }
}
