import { ARROW_KEYS } from "../play/keys.js";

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
    /** @param {string} way */
    const held = (way) => Number([...this.keys].some((key) => ARROW_KEYS.get(key) === way));
    const pressed = this.tapped || this.touching || this.keys.has("Space");
    this.tapped = false;
    return {
      right: held("right") - held("left"),
      down: held("down") - held("up"),
      pointer: this.pointer,
      pressed,
    };
  }

  reset() {
    this.keys.clear();
    this.pointer = undefined;
    this.touching = this.tapped = false;
  }

  /** @private @param {KeyboardEvent} event */
  press(event) {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (!(ARROW_KEYS.has(code) || code === "Space") || ctrlKey || metaKey || altKey) return;
    // A page that holds the game in a frame must not scroll.
    if (!(event.target instanceof HTMLButtonElement)) event.preventDefault();
    this.keys.add(code);
    this.tapped ||= code === "Space" && !repeat;
    this.pointer = undefined;
  }
}
