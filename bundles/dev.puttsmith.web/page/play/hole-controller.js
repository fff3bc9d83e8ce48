import { AimController } from "./aim-controller.js";
import { playFeedback } from "./feedback.js";
import { PowerBar } from "./power-bar.js";

/**
 * Callbacks that tell a game of the play on a hole.
 * @typedef {object} HoleListener
 * @property {(shot: ShotReport) => void} [struck]
 * @property {(event: ShotEvent) => void} [happened] as the event is seen
 * @property {(shot: ShotReport) => void} [settled] when all of the shot has been seen
 * @property {() => void} [released] a drag was let go; without this, that plays the shot
 * @property {(seconds: number) => void} [framed] before each picture
 */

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
      released: listener.released ?? (() => this.shoot()),
      shoot: () => this.shoot(),
    };
    this.aimController = new AimController(sceneView.canvas, host, this.abortController.signal);
    document.body.append(this.bar.element);
    const scenery = holeApi.scenery();
    audio.useTheme(scenery.theme);
    sceneView.show({ scenery, frame: (seconds) => this.frame(seconds) });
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

  pause() {
    this.paused = true;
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
  }

  /** @private @param {number} seconds */
  frame(seconds) {
    if (!this.paused) this.advance(seconds);
    this.listener.framed?.(seconds);
    const lengthPerPixel = this.shell.sceneView.camera.lengthPerPixel();
    return this.holeApi.props(lengthPerPixel, this.aimController.aim !== undefined);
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
