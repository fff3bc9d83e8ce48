/** A drag shorter than this, in CSS pixels, is a tap: letting go there cancels the shot. */
const DEAD_ZONE = 10;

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
 * What the controller asks of the hole in play, and reports to it.
 * @typedef {object} AimHost
 * @property {() => boolean} ready whether a shot may be aimed
 * @property {() => Aim} firstAim where the keys start from
 * @property {(right: number, down: number) => number} bearing of a way on the screen
 * @property {(aim: Aim | undefined) => void} aimed
 * @property {() => void} released a drag has been let go with an aim
 * @property {() => void} shoot
 */

/** Turns drags and keys into an aim, in tenths of a degree and hundredths of the power. */
export class AimController {
  /** @type {Aim | undefined} */
  aim = undefined;
  /** @type {PointerEvent | undefined} */
  dragStart = undefined;

  /** @param {HTMLElement} surface @param {AimHost} host @param {AbortSignal} signal ends it */
  constructor(surface, host, signal) {
    this.surface = surface;
    this.host = host;
    surface.addEventListener("pointerdown", (event) => this.press(event), { signal });
    surface.addEventListener("pointermove", (event) => this.pull(event), { signal });
    surface.addEventListener("pointerup", (event) => this.release(event), { signal });
    surface.addEventListener("pointercancel", () => this.cancel(), { signal });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("keydown", (event) => this.key(event), { signal });
  }

  cancel() {
    this.dragStart = undefined;
    this.set(undefined);
  }

  /** @param {Aim | undefined} aim */
  set(aim) {
    this.aim = aim && {
      angle: (((Math.round(10 * aim.angle) % 3600) + 3600) % 3600) / 10,
      power: Math.round(100 * Math.min(1, Math.max(0, aim.power))) / 100,
    };
    this.host.aimed(this.aim);
  }

  /** @private @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.dragStart = event;
    this.surface.setPointerCapture(event.pointerId);
  }

  /** @private @param {PointerEvent} event */
  pull(event) {
    if (event.pointerId !== this.dragStart?.pointerId || !this.host.ready()) return;
    const right = this.dragStart.clientX - event.clientX;
    const down = this.dragStart.clientY - event.clientY;
    const fullPull = Math.min(220, 0.4 * Math.min(innerWidth, innerHeight));
    const power = (Math.hypot(right, down) - DEAD_ZONE) / fullPull;
    this.set(power < 0 ? undefined : { angle: this.host.bearing(right, down), power });
  }

  /** @private @param {PointerEvent} event */
  release(event) {
    if (event.pointerId !== this.dragStart?.pointerId) return;
    const pulled = Math.hypot(
      this.dragStart.clientX - event.clientX,
      this.dragStart.clientY - event.clientY,
    );
    this.dragStart = undefined;
    if (this.aim && pulled >= DEAD_ZONE) this.host.released();
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (taken || this.dragStart || !this.host.ready()) return;
    const nudge = NUDGES.get(event.code);
    const onButton = event.target instanceof HTMLButtonElement;
    const shoots = (event.key === " " || event.key === "Enter") && !event.repeat && !onButton;
    if (!nudge && !shoots) return;
    event.preventDefault();
    const { angle, power } = this.aim ?? this.host.firstAim();
    const [turn, more] = nudge ?? [0, 0];
    const haste = event.repeat && !event.shiftKey ? 2 : 1;
    const fineness = event.shiftKey ? 0.1 : 1;
    this.set({ angle: angle + turn * haste * fineness, power: power + more * haste });
    if (shoots) this.host.shoot();
    // Whoever aims with keys will want Space to shoot, not to press the button last tabbed to.
    else if (onButton) event.target.blur();
  }
}
