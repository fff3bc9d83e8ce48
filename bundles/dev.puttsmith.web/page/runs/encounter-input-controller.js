/** Right and down, for each key. */
const WAYS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["KeyA", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["KeyD", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["KeyW", [0, -1]],
  ["ArrowDown", [0, 1]],
  ["KeyS", [0, 1]],
  ["Space", [0, 0]],
]);

/** The state of the keys and the pointer in an encounter. */
export class EncounterInputController {
  /** @type {Set<string>} */
  keys = new Set();
  /** @type {[number, number] | undefined} */
  pointer = undefined;
  touching = false;
  /** A press that is over before the next step must still count. */
  tapped = false;

  /** @param {import("./encounter-board.js").EncounterBoard} board @param {AbortSignal} signal ends it */
  constructor(board, signal) {
    const surface = board.element;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (!event.isPrimary) return;
      this.touching = event.buttons > 0;
      this.tapped ||= event.type === "pointerdown";
      const lifted = !this.touching && event.pointerType !== "mouse";
      this.pointer = lifted ? undefined : board.placeOf(event);
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      surface.addEventListener(type, follow, { signal });
    }
    surface.addEventListener("pointerdown", (event) => surface.setPointerCapture(event.pointerId), {
      signal,
    });
    surface.addEventListener("pointercancel", () => this.reset(), { signal });
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("keyup", ({ code }) => this.keys.delete(code), { signal });
    addEventListener("blur", () => this.reset(), { signal });
  }

  /** For one step. @returns {EncounterInput} */
  take() {
    /** @param {number} axis */
    const along = (axis) =>
      Math.sign([...this.keys].reduce((sum, key) => sum + (WAYS.get(key)?.[axis] ?? 0), 0));
    const pressed = this.tapped || this.touching || this.keys.has("Space");
    this.tapped = false;
    return { right: along(0), down: along(1), pointer: this.pointer, pressed };
  }

  reset() {
    this.keys.clear();
    this.pointer = undefined;
    this.touching = this.tapped = false;
  }

  /** @private @param {KeyboardEvent} event */
  press({ code, repeat, ctrlKey, metaKey, altKey }) {
    if (!WAYS.has(code) || ctrlKey || metaKey || altKey) return;
    this.keys.add(code);
    this.tapped ||= code === "Space" && !repeat;
    this.pointer = undefined;
  }
}
