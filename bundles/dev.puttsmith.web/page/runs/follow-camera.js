import { MathUtils, Vector3 } from "three";
import { OVERVIEW } from "../scene/camera.js";
import { roundButton, turnButton } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** How long the whole hole is shown, and then how long the way in takes, in seconds. */
const OVERVIEW_SECONDS = 1.4;
const APPROACH_SECONDS = 2;

/** Tiles across the shorter side of the window, as usual and at the closest. */
const USUAL_SPAN = 17;
const LEAST_SPAN = 6;
/** Holes lead up the map, so it looks this many tiles past the ball. */
const LEAD = 3;
const ZOOM_STEP = 1.4;
const POINTER_INSET = 30;

/** The camera of a large hole: shows all of it, zooms in, and then follows the ball. */
export class FollowCamera {
  /** Against the usual zoom. */
  closeness = 1;
  /** Until the player does something. */
  introducing = true;
  /** Since the hole was first shown. */
  seconds = 0;

  /**
   * @param {import("../scene/scene-view.js").SceneView} sceneView
   * @param {import("../play/hole-controller.js").HoleController} holeController
   * @param {import("./status-strip.js").StatusStrip} strip
   * @param {AbortSignal} signal ends it
   */
  constructor(sceneView, holeController, strip, signal) {
    this.camera = sceneView.camera;
    this.holeController = holeController;
    this.strip = strip;
    this.tile = sceneView.content?.scenery.tile ?? 1;
    this.cup = holeController.holeApi.cup();
    this.pointer = el("span", "cup-pointer", el("i", ""), icon("flag"));
    const buttons = el(
      "nav",
      "camera",
      roundButton("Zoom in", "plus", () => this.zoomBy(ZOOM_STEP)),
      roundButton("Zoom out", "minus", () => this.zoomBy(1 / ZOOM_STEP)),
      turnButton(this.camera),
      roundButton("Whole hole", "map", () => this.zoomBy(0)),
      roundButton("Centre on the ball", "centre", () => this.centre()),
    );
    document.body.append(this.pointer, buttons);
    signal.addEventListener("abort", () =>
      [this.pointer, buttons].forEach((part) => part.remove()),
    );
    addEventListener("keydown", (event) => this.key(event), { signal });
    const roll = (/** @type {WheelEvent} */ { deltaY }) => this.zoomBy(1.15 ** -Math.sign(deltaY));
    sceneView.canvas.addEventListener("wheel", roll, { signal, passive: true });
  }

  arrived() {
    return !this.introducing || this.seconds > OVERVIEW_SECONDS + APPROACH_SECONDS;
  }

  /** A shot is followed at the player's own zoom, even if the overview was not over. */
  skipIntro() {
    this.introducing = false;
  }

  /** @param {number} seconds since the frame before */
  frame(seconds) {
    this.seconds += seconds;
    const { camera, holeController } = this;
    const usual = this.usualZoom();
    const zoom = Math.max(1, usual * this.closeness);
    if (this.arrived() || this.seconds > OVERVIEW_SECONDS) {
      // Zoomed out, the middle of the hole takes the ball's place, so that all of it shows.
      const share = usual > 1 ? Math.min(1, (2 * (zoom - 1)) / (usual - 1)) : Number(zoom > 1);
      const middle = camera.subject.getCenter(new Vector3());
      const ahead = new Vector3(0, 0, (-LEAD * this.tile) / this.closeness);
      const focus = middle.lerp(ahead.add(holeController.ball()), share).setY(0);
      camera.glideTo({ ...OVERVIEW, zoom, focus }, this.arrived() ? 5 : 1.6);
    }
    this.pointAtCup();
  }

  /** @private */
  usualZoom() {
    const { camera } = this;
    const span = camera.lengthPerPixel() * camera.now.zoom * Math.min(innerWidth, innerHeight);
    return Math.max(1, span / (USUAL_SPAN * this.tile));
  }

  /** @private @param {number} factor */
  zoomBy(factor) {
    this.introducing = false;
    const [least, most] = [1 / this.usualZoom(), USUAL_SPAN / LEAST_SPAN];
    this.closeness = MathUtils.clamp(this.closeness * factor, least, most);
  }

  /** @private */
  centre() {
    this.introducing = false;
    this.closeness = 1;
  }

  /** @private While the cup is out of sight, a flag at the edge shows the way. */
  pointAtCup() {
    const seen = new Vector3().copy(this.cup).project(this.camera.perspective);
    const sign = seen.z > 1 ? -1 : 1;
    const [x, y] = [(sign * seen.x * innerWidth) / 2, (-sign * seen.y * innerHeight) / 2];
    const { top, bottom } = this.strip.margins();
    const upright = innerHeight / 2 - (y < 0 ? top : bottom) - POINTER_INSET;
    const beyond = Math.max(Math.abs(x) / (innerWidth / 2 - POINTER_INSET), Math.abs(y) / upright);
    this.pointer.hidden = beyond < 1.1 || !this.arrived();
    this.pointer.style.translate = `${x / beyond}px ${y / beyond}px`;
    this.pointer.style.setProperty("--way", `${Math.atan2(x, -y)}rad`);
  }

  /** @private @param {KeyboardEvent} event */
  key({ key, ctrlKey, metaKey }) {
    if (this.holeController.paused || ctrlKey || metaKey) return;
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, m: 0 }[key];
    if (factor !== undefined) this.zoomBy(factor);
    else if (key === "c") this.centre();
  }
}
