import { pressable, roundButton } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { artifactBadge } from "./artifacts.js";

const LOW_SHARE = 0.3;

/** The status strip of a run: health, the hole, the artifacts, and one button for the menu. */
export class StatusStrip {
  health = NaN;
  mostHealth = 1;
  number = 0;
  /** The artifacts that are shown, as JSON. */
  held = "";

  /**
   * @param {Record<string, string>} assets
   * @param {{menu: () => void, artifact: (artifact: Artifact) => void}} go
   */
  constructor(assets, go) {
    this.assets = assets;
    this.go = go;
    this.reading = el("strong", "");
    this.meter = el("div", "health", icon("heart"), this.reading);
    this.meter.role = "meter";
    this.meter.ariaLabel = "Health";
    this.place = el("strong", "");
    this.line = el("span", "hud-line");
    this.artifacts = el("nav", "artifacts");
    this.bar = el(
      "div",
      "strip-bar",
      this.meter,
      el("p", "strip-place", this.place, this.line),
      roundButton("Menu", "menu", go.menu),
    );
    this.element = el("header", "strip", this.bar, this.artifacts);
    this.foot = el("div", "hud-foot");
    document.body.append(this.element, this.foot);
  }

  /** @param {RunState} state */
  show(state) {
    const place = `Hole ${state.number} of ${state.holes}`;
    if (state.number !== this.number) this.showLine("");
    this.number = state.number;
    this.place.textContent = place;
    this.mostHealth = state.mostHealth;
    this.showHealth(state.health);
    const held = JSON.stringify(state.held);
    if (held === this.held) return;
    this.held = held;
    this.artifacts.replaceChildren(...state.held.map((artifact) => this.buttonFor(artifact)));
  }

  /** @param {string} line */
  showLine(line) {
    this.line.textContent = line;
  }

  /** @param {number} health */
  showHealth(health) {
    const change = health - this.health;
    this.health = health;
    this.reading.textContent = `${health} / ${this.mostHealth}`;
    this.meter.ariaValueNow = String(health);
    this.meter.ariaValueMax = String(this.mostHealth);
    this.meter.style.setProperty("--share", `${(100 * health) / this.mostHealth}%`);
    this.meter.classList.toggle("low", health <= LOW_SHARE * this.mostHealth);
    if (!change) return;
    const delta = el(
      "i",
      change > 0 ? "delta up" : "delta",
      change > 0 ? `+${change}` : `−${-change}`,
    );
    delta.ariaHidden = "true";
    delta.addEventListener("animationend", () => delta.remove());
    this.meter.append(delta);
  }

  /** What a camera must keep free, in CSS pixels. */
  margins() {
    const foot = this.foot.getBoundingClientRect();
    return {
      top: this.element.getBoundingClientRect().bottom,
      bottom: foot.height,
      side: foot.left,
    };
  }

  remove() {
    this.element.remove();
    this.foot.remove();
  }

  /** @private @param {Artifact} artifact */
  buttonFor(artifact) {
    const button = pressable(
      "held",
      () => this.go.artifact(artifact),
      artifactBadge(this.assets, artifact),
    );
    button.ariaLabel = button.title = artifact.title;
    return button;
  }
}
