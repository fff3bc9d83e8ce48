import { el } from "../ui/dom.js";

/** Shows the power of the shot being aimed, from green through yellow to red. */
export class PowerBar {
  constructor() {
    this.reading = el("span", "power-reading");
    this.element = el("div", "power", el("div", "power-track"), this.reading);
    this.element.role = "meter";
    this.element.ariaLabel = "Power";
    this.show(undefined);
  }

  /** @param {Aim | undefined} aim */
  show(aim) {
    this.element.hidden = !aim;
    if (!aim) return;
    const percent = Math.round(100 * aim.power);
    this.element.style.setProperty("--power", `${percent}%`);
    this.element.ariaValueNow = String(percent);
    this.element.ariaValueText = `${percent}% at ${Number(aim.angle.toFixed(1))}°`;
    this.reading.textContent = `${percent}%`;
  }
}
