import { el } from "../ui/dom.js";

/** @param {number} colour */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.dataset.text !== text) element.textContent = element.dataset.text = text;
}

/** Draws an encounter on a 2D canvas, with its status, task and hint. */
export class EncounterBoard {
  /** @param {EncounterInfo} info */
  constructor(info) {
    this.info = info;
    this.canvas = el("canvas", "");
    this.canvas.style.setProperty("--aspect", String(info.width / info.height));
    this.progress = el("div", "progress");
    this.task = el("strong", "");
    this.hint = el("span", "");
    this.countdown = el("b", "countdown");
    this.element = el(
      "main",
      "board",
      this.progress,
      el("div", "field", this.canvas, this.countdown),
      el("p", "instructions", this.task, this.hint),
    );
    this.element.style.setProperty("--dark", css(info.background));
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {[number, number]} on the field */
  placeOf({ clientX, clientY }) {
    const { x, y, width } = this.canvas.getBoundingClientRect();
    const scale = this.info.width / width;
    return [(clientX - x) * scale, (clientY - y) * scale];
  }

  /** @param {number} seconds until play goes on */
  showCountdown(seconds) {
    write(this.countdown, seconds > 0 ? String(Math.ceil(seconds)) : "");
  }

  /** @param {EncounterView} view */
  show({ stage, status, progress, task, hint, shapes }) {
    this.element.dataset.stage = stage;
    this.progress.style.setProperty("--share", `${100 * (1 - progress)}%`);
    write(this.progress, status);
    write(this.task, task);
    write(this.hint, hint);
    const { canvas, info } = this;
    const scale = (canvas.clientWidth * Math.min(2, devicePixelRatio)) / info.width;
    const width = Math.round(scale * info.width);
    if (canvas.width !== width)
      Object.assign(canvas, { width, height: Math.round(scale * info.height) });
    const context = canvas.getContext("2d");
    if (!context) return;
    context.globalAlpha = 1;
    context.fillStyle = css(info.background);
    context.fillRect(0, 0, canvas.width, canvas.height);
    shapes.forEach((shape) => draw(context, shape, scale));
  }
}

/** @param {CanvasRenderingContext2D} context @param {EncounterShape} shape @param {number} scale */
function draw(context, [form, atX, atY, width, height, colour, opacity], scale) {
  const [x, y, across, down] = [atX, atY, width / 2, height / 2].map((length) => length * scale);
  context.globalAlpha = opacity;
  context.fillStyle = css(colour);
  context.beginPath();
  if (form === "tile") {
    // On whole pixels, so that no seam shows between neighbours.
    const [left, top, right, bottom] = [x - across, y - down, x + across, y + down].map(Math.round);
    context.rect(left, top, right - left, bottom - top);
  } else if (form === "box") {
    context.roundRect(
      x - across,
      y - down,
      2 * across,
      2 * down,
      Math.min(across, down, scale / 4),
    );
  } else if (form === "diamond") {
    context.lineTo(x, y - down);
    context.lineTo(x + across, y);
    context.lineTo(x, y + down);
    context.lineTo(x - across, y);
  } else {
    context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    if (form === "ring") context.ellipse(x, y, 0.75 * across, 0.75 * down, 0, 2 * Math.PI, 0, true);
  }
  context.fill();
}
