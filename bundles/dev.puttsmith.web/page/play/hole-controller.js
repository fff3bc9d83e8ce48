import { button } from "../ui/buttons.js";
import { AimController } from "./aim-controller.js";
import { playFeedback } from "./feedback.js";
import { PowerBar } from "./power-bar.js";

/**
 * Callbacks that tell a game of the play on a hole.
 * @typedef {object} HoleListener
 * @property {(shot: ShotReport) => void} [struck]
 * @property {(event: ShotEvent) => void} [happened] as the event is seen
 * @property {(shot: ShotReport) => void} [settled] when all of the shot has been seen
 * @property {(seconds: number) => void} [framed] before each picture
 */

/** By their places on the keyboard. */
const TURN_KEYS = new Map([
  ["KeyQ", -1],
  ["KeyE", 1],
]);

/** Plays one hole in the scene view: aim, strike, watch, and aim again. It keeps no score. */
export class HoleController {
  paused = false;
  /** @type {ShotReport | undefined} */
  rolling = undefined;
  bar = new PowerBar();
  abortController = new AbortController();

  /** @param {import("../shell.js").Shell} shell @param {HolePlayApi} holeApi @param {HoleListener} listener */
  constructor(shell, holeApi, listener) {
    this.shell = shell;
    this.holeApi = holeApi;
    this.listener = listener;
    const { sceneView, audio } = shell;
    /** @type {import("./aim-controller.js").AimHost} */
    const host = {
      holeApi,
      ready: () => this.ready(),
      bearing: (right, down) => sceneView.camera.bearing(this.ball(), right, down),
      aimed: (aim) => this.bar.show(aim),
      released: () => this.confirms() || this.shoot(),
      shoot: () => this.shoot(),
    };
    this.aimController = new AimController(sceneView.canvas, host, this.abortController.signal);
    this.confirm = button("Putt", "green", () => this.shoot(), "play");
    this.confirm.classList.add("confirm");
    this.confirm.hidden = true;
    document.body.append(this.bar.element, this.confirm);
    addEventListener("keydown", (event) => this.key(event), {
      signal: this.abortController.signal,
    });
    const scenery = holeApi.scenery();
    audio.useTheme(scenery.theme);
    sceneView.show({
      scenery,
      frame: (seconds) => this.frame(seconds),
      ball: () => holeApi.ballInPlay(),
    });
  }

  ready() {
    return !this.paused && this.holeApi.phase() === "aiming";
  }

  ball() {
    return this.holeApi.ball();
  }

  strokes() {
    return this.holeApi.strokes();
  }

  /** Plays the shot that is aimed, if there is one. */
  shoot() {
    const { aim } = this.aimController;
    if (!aim || !this.ready()) return;
    const shot = this.holeApi.strike(aim.angle, aim.power);
    this.rolling = shot;
    this.aimController.cancel();
    playFeedback(this.shell, { kind: "hit", force: aim.power });
    this.listener.struck?.(shot);
  }

  /** @returns whether there was an aim to drop */
  dropAim() {
    const had = Boolean(this.aimController.dragStart ?? this.aimController.aim);
    this.aimController.cancel();
    return had;
  }

  pause() {
    this.paused = true;
    this.confirm.hidden = true;
    this.aimController.cancel();
    this.shell.sceneView.pause();
  }

  resume() {
    this.paused = false;
    this.shell.sceneView.resume();
  }

  /** Removes the input listeners. The picture stays until the view is given other content. */
  end() {
    this.pause();
    this.abortController.abort();
    this.bar.element.remove();
    this.confirm.remove();
  }

  /** @private Whether letting go only keeps the aim, and a button putts. */
  confirms() {
    return this.shell.store.read("shotMode") === "confirm";
  }

  /** @private @param {KeyboardEvent} event */
  key({ code, ctrlKey, metaKey, altKey }) {
    if (this.paused || ctrlKey || metaKey || altKey) return;
    this.shell.sceneView.camera.turnBy(TURN_KEYS.get(code) ?? 0);
  }

  /** @private @param {number} seconds */
  frame(seconds) {
    if (!this.paused) this.advance(seconds);
    const { aim, dragStart } = this.aimController;
    this.confirm.hidden = !aim || Boolean(dragStart) || !this.confirms();
    this.listener.framed?.(seconds);
    const lengthPerPixel = this.shell.sceneView.camera.lengthPerPixel();
    return this.holeApi.props(lengthPerPixel, aim !== undefined);
  }

  /** @private @param {number} seconds */
  advance(seconds) {
    const { events, notice } = this.holeApi.advance(seconds);
    for (const event of events) {
      playFeedback(this.shell, event);
      this.listener.happened?.(event);
    }
    if (notice) this.shell.toasts.show(notice);
    const shot = this.rolling;
    if (shot && this.holeApi.phase() !== "rolling") {
      this.rolling = undefined;
      this.listener.settled?.(shot);
    }
  }
}
