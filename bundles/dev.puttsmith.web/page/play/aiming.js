/** A drag shorter than this, in CSS pixels, is a tap: letting go there cancels the shot. */
const SLACK = 10;

/** The turn in degrees and the change of power of each key. */
const NUDGES = new Map([
  ["ArrowLeft", [-1, 0]],
  ["KeyA", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["KeyD", [1, 0]],
  ["ArrowUp", [0, 0.01]],
  ["KeyW", [0, 0.01]],
  ["ArrowDown", [0, -0.01]],
  ["KeyS", [0, -0.01]],
]);

/**
 * @typedef {object} Golfer
 * @property {() => boolean} ready whether a shot may be aimed
 * @property {() => Aim} firstAim where the keys start from
 * @property {(right: number, down: number) => number} bearing of a way on the screen
 * @property {(aim: Aim | undefined) => void} aimed
 * @property {() => void} released a drag has been let go with an aim
 * @property {() => void} shoot
 */

/** Turns drags and keys into an aim, in tenths of a degree and hundredths of the power. */
export class Aiming {
  /** @type {Aim | undefined} */
  aim = undefined;
  /** @type {PointerEvent | undefined} */
  grip = undefined;

  /** @param {HTMLElement} surface @param {Golfer} golfer @param {AbortSignal} signal ends it */
  constructor(surface, golfer, signal) {
    this.surface = surface;
    this.golfer = golfer;
    surface.addEventListener("pointerdown", (event) => this.press(event), { signal });
    surface.addEventListener("pointermove", (event) => this.pull(event), { signal });
    surface.addEventListener("pointerup", (event) => this.release(event), { signal });
    surface.addEventListener("pointercancel", () => this.cancel(), { signal });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("keydown", (event) => this.key(event), { signal });
  }

  cancel() {
    this.grip = undefined;
    this.set(undefined);
  }

  /** @param {Aim | undefined} aim */
  set(aim) {
    this.aim = aim && {
      angle: (((Math.round(10 * aim.angle) % 3600) + 3600) % 3600) / 10,
      power: Math.round(100 * Math.min(1, Math.max(0, aim.power))) / 100,
    };
    this.golfer.aimed(this.aim);
  }

  /** @private @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.grip = event;
    this.surface.setPointerCapture(event.pointerId);
  }

  /** @private @param {PointerEvent} event */
  pull(event) {
    if (event.pointerId !== this.grip?.pointerId || !this.golfer.ready()) return;
    const right = this.grip.clientX - event.clientX;
    const down = this.grip.clientY - event.clientY;
    const fullPull = Math.min(220, 0.4 * Math.min(innerWidth, innerHeight));
    const power = (Math.hypot(right, down) - SLACK) / fullPull;
    this.set(power < 0 ? undefined : { angle: this.golfer.bearing(right, down), power });
  }

  /** @private @param {PointerEvent} event */
  release(event) {
    if (event.pointerId !== this.grip?.pointerId) return;
    const pulled = Math.hypot(this.grip.clientX - event.clientX, this.grip.clientY - event.clientY);
    this.grip = undefined;
    if (this.aim && pulled >= SLACK) this.golfer.released();
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (taken || this.grip || !this.golfer.ready()) return;
    const nudge = NUDGES.get(event.code);
    const onButton = event.target instanceof HTMLButtonElement;
    const shoots = (event.key === " " || event.key === "Enter") && !event.repeat && !onButton;
    if (!nudge && !shoots) return;
    event.preventDefault();
    const { angle, power } = this.aim ?? this.golfer.firstAim();
    const [turn, more] = nudge ?? [0, 0];
    const haste = event.repeat && !event.shiftKey ? 2 : 1;
    const fineness = event.shiftKey ? 0.1 : 1;
    this.set({ angle: angle + turn * haste * fineness, power: power + more * haste });
    if (shoots) this.golfer.shoot();
    // Whoever aims with keys will want Space to shoot, not to press the button last tabbed to.
    else if (onButton) event.target.blur();
  }
}
