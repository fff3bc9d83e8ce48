import { ARROW_KEYS } from "./keys.js";

/**
 * What the controller asks of the hole in play, and reports to it.
 * @typedef {object} AimHost
 * @property {HolePlayApi} holeApi which has the aim, and knows what drags and keys do to it
 * @property {() => boolean} ready whether a shot may be aimed
 * @property {(right: number, down: number) => number} bearing of a way on the screen
 * @property {(aim: Aim | undefined) => void} aimed
 * @property {() => void} released a drag has been let go with an aim
 * @property {() => void} shoot
 */

/** Passes drags and keys on to the hole's aim, and decides whether that is shown. */
export class AimController {
  /** @type {Aim | undefined} The aim, while it is shown. */
  aim = undefined;
  /** @type {PointerEvent | undefined} */
  dragStart = undefined;

  /** @param {HTMLElement} surface @param {AimHost} host @param {AbortSignal} signal ends it */
  constructor(surface, host, signal) {
    this.surface = surface;
    this.host = host;
    surface.addEventListener("pointerdown", (event) => this.press(event), { signal });
    surface.addEventListener("pointermove", (event) => this.move(event), { signal });
    surface.addEventListener("pointerup", (event) => this.release(event), { signal });
    surface.addEventListener("pointercancel", () => this.cancel(), { signal });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("keydown", (event) => this.key(event), { signal });
  }

  cancel() {
    this.dragStart = undefined;
    this.show(false);
  }

  /** @private @param {boolean} shown */
  show(shown) {
    this.aim = shown ? this.host.holeApi.aim() : undefined;
    this.host.aimed(this.aim);
  }

  /** @private @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.dragStart = event;
    this.surface.setPointerCapture(event.pointerId);
  }

  /** @private @param {PointerEvent} event */
  move(event) {
    if (event.pointerId === this.dragStart?.pointerId) this.show(this.drag(this.dragStart, event));
  }

  /** @private @param {PointerEvent} event */
  release(event) {
    if (event.pointerId !== this.dragStart?.pointerId) return;
    // A busy machine may drop the last moves of a quick drag.
    const aimed = this.drag(this.dragStart, event);
    this.dragStart = undefined;
    if (!aimed) return;
    this.show(true);
    this.host.released();
  }

  /** @private @param {PointerEvent} from @param {PointerEvent} to @returns whether it has aimed */
  drag(from, to) {
    const { host } = this;
    const [right, down] = [from.clientX - to.clientX, from.clientY - to.clientY];
    const shorterSide = Math.min(innerWidth, innerHeight);
    return (
      host.ready() &&
      host.holeApi.drag(Math.hypot(right, down), shorterSide, host.bearing(right, down))
    );
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    const way = ARROW_KEYS.get(event.code);
    const onButton = event.target instanceof HTMLButtonElement;
    const strikes = (event.key === " " || event.key === "Enter") && !onButton;
    if (taken || (!way && !strikes)) return;
    // Even while the ball rolls, these keys must not scroll a page that holds the game in a frame.
    event.preventDefault();
    const shoots = strikes && !event.repeat;
    if (this.dragStart || !this.host.ready() || (!way && !shoots)) return;
    if (way) this.host.holeApi.nudge(way, event.shiftKey, event.repeat);
    this.show(true);
    if (shoots) this.host.shoot();
    // Whoever aims with keys will want Space to shoot, not to press the button last tabbed to.
    else if (onButton) event.target.blur();
  }
}
