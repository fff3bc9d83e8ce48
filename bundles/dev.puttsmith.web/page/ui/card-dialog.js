import { el } from "./dom.js";

/**
 * @typedef {object} Card
 * @property {string} name its class, for its own styles
 * @property {string} title
 * @property {Node} [emblem] above the title
 * @property {import("./dom.js").Content[]} body scrolls if it must
 * @property {HTMLElement[]} [actions] a row of buttons below
 * @property {HTMLElement} [left] in the top corner
 * @property {HTMLElement} [right]
 * @property {HTMLElement} [focus] what Enter presses at first
 * @property {() => void} [back] what Escape does
 */

const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** A press that comes sooner than this after a card was meant for what was there before. */
const GUARD_MILLIS = 400;
const SCROLL_KEYS = new Map([
  ["ArrowUp", -0.2],
  ["ArrowDown", 0.2],
  ["PageUp", -0.9],
  ["PageDown", 0.9],
]);

/** Shows one card at a time in the middle of the window. What lies behind it takes no input. */
export class CardDialog {
  /** @type {Card | undefined} */
  current = undefined;
  /** @type {Animation | undefined} It moves nothing, so it also runs for those who want less motion. */
  guard = undefined;
  /** @type {EventTarget | null} What had the focus when the latest key went down. */
  pressed = null;

  constructor() {
    this.dialog = el("dialog", "cards");
    document.body.append(this.dialog);
    this.dialog.addEventListener("cancel", (event) => event.preventDefault());
    addEventListener("keydown", (event) => this.key(event));
    // A button takes Space as it comes up, wherever it went down.
    this.dialog.addEventListener("keyup", (event) => {
      if (event.target !== this.pressed) event.preventDefault();
    });
    this.dialog.addEventListener(
      "click",
      (event) => {
        if (this.guard?.playState === "running") event.stopPropagation();
      },
      true,
    );
    // The focus is ringed only for those who use the keys.
    addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
  }

  /** @param {Card} card */
  show(card) {
    this.current = card;
    const { name, title, emblem, body, actions, left, right } = card;
    left?.classList.add("corner", "left");
    right?.classList.add("corner", "right");
    const element = el(
      "section",
      `card ${name}`,
      el("header", "", emblem, el("h1", "", title)),
      el("div", "card-body", ...body),
      actions && el("footer", "", ...actions),
      left,
      right,
    );
    element.tabIndex = -1;
    this.dialog.ariaLabel = title;
    element.style.setProperty("--letters", String(title.length));
    this.dialog.replaceChildren(element);
    this.guard = element.animate([], GUARD_MILLIS);
    if (!this.dialog.open) this.dialog.showModal();
    (card.focus ?? element).focus();
  }

  close() {
    this.current = undefined;
    this.dialog.close();
    this.dialog.replaceChildren();
    // The dialog hands the focus back to the button that opened it, where Space would not shoot.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    if (!this.current || event.defaultPrevented) return;
    document.body.classList.add("keyboard");
    const way = ARROWS.get(event.key);
    if (event.key === "Escape") {
      event.preventDefault();
      if (!event.repeat) this.current.back?.();
    } else if (way || SCROLL_KEYS.has(event.key)) {
      // Even at the end of a card, a page that holds the game in a frame must not scroll.
      event.preventDefault();
      const body = this.dialog.querySelector(".card-body");
      if (!(way && this.step(way)))
        body?.scrollBy(0, body.clientHeight * (SCROLL_KEYS.get(event.key) ?? 0));
    } else if (event.repeat && (event.key === "Enter" || event.key === " ")) {
      // The key that sank the ball, still held, must not press on through the results.
      event.preventDefault();
    } else if (!event.repeat) {
      this.pressed = event.target;
    }
  }

  /** @private Moves the focus to the nearest button that lies this way. @param {number[]} way */
  step([right, down]) {
    const from = middleOf(document.activeElement ?? this.dialog);
    const [nearest] = [...this.dialog.querySelectorAll("button")]
      .map((button) => {
        const { x, y } = middleOf(button);
        const ahead = (x - from.x) * right + (y - from.y) * down;
        const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
        return { button, ahead, cost: ahead + 3 * aside };
      })
      .filter(({ button, ahead }) => ahead > 8 && !button.disabled)
      .sort((a, b) => a.cost - b.cost);
    nearest?.button.focus();
    return nearest !== undefined;
  }
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
