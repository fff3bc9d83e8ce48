import { el } from "../ui/dom.js";

/** @param {number} colour */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The flat field of an encounter, with its words. */
export class Board {
  /** @param {Bill} bill */
  constructor(bill) {
    this.bill = bill;
    this.canvas = el("canvas", "");
    this.canvas.style.setProperty("--aspect", String(bill.width / bill.height));
    this.foe = el("div", "foe");
    this.task = el("strong", "");
    this.hint = el("span", "");
    this.element = el(
      "main",
      "board",
      this.foe,
      el("div", "pitch", this.canvas),
      el("p", "orders", this.task, this.hint),
    );
    this.element.style.setProperty("--dark", css(bill.background));
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {[number, number]} on the field */
  placeOf({ clientX, clientY }) {
    const { x, y, width } = this.canvas.getBoundingClientRect();
    const scale = this.bill.width / width;
    return [(clientX - x) * scale, (clientY - y) * scale];
  }

  /** @param {ArenaView} view */
  show({ stage, status, progress, task, hint, shapes }) {
    this.element.dataset.stage = stage;
    this.foe.style.setProperty("--share", `${100 * (1 - progress)}%`);
    write(this.foe, status);
    write(this.task, task);
    write(this.hint, hint);
    const { canvas, bill } = this;
    const scale = (canvas.clientWidth * Math.min(2, devicePixelRatio)) / bill.width;
    const width = Math.round(scale * bill.width);
    if (canvas.width !== width)
      Object.assign(canvas, { width, height: Math.round(scale * bill.height) });
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.globalAlpha = 1;
    pen.fillStyle = css(bill.background);
    pen.fillRect(0, 0, canvas.width, canvas.height);
    shapes.forEach((shape) => draw(pen, shape, scale));
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Shape} shape @param {number} scale */
function draw(pen, [form, atX, atY, width, height, colour, opacity], scale) {
  const [x, y, across, down] = [atX, atY, width / 2, height / 2].map((length) => length * scale);
  pen.globalAlpha = opacity;
  pen.fillStyle = css(colour);
  pen.beginPath();
  if (form === "tile") {
    // On whole pixels, so that no seam shows between neighbours.
    const [left, top, right, bottom] = [x - across, y - down, x + across, y + down].map(Math.round);
    pen.rect(left, top, right - left, bottom - top);
  } else if (form === "box") {
    pen.roundRect(x - across, y - down, 2 * across, 2 * down, Math.min(across, down, scale / 4));
  } else if (form === "diamond") {
    pen.lineTo(x, y - down);
    pen.lineTo(x + across, y);
    pen.lineTo(x, y + down);
    pen.lineTo(x - across, y);
  } else {
    pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    if (form === "ring") pen.ellipse(x, y, 0.75 * across, 0.75 * down, 0, 2 * Math.PI, 0, true);
  }
  pen.fill();
}
