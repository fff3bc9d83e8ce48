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
 * @property {() => void} [framed] before each picture
 */

/** Plays one hole in the scene view: aim, strike, watch, and aim again. It keeps no score. */
export class HoleController {
  /** The clock of the moving parts, as of the last picture, so that a shot follows its ghost. */
  time = 0;
  paused = false;
  /** @type {{shot: ShotReport, from: number, until: number, unseen: ShotEvent[]} | undefined} */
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
      ready: () => this.ready(),
      firstAim: () => holeApi.aimAtCup(),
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
    return !this.paused && !this.rolling && this.holeApi.ready(this.time);
  }

  ball() {
    return this.holeApi.ball(this.time);
  }

  strokes() {
    return this.holeApi.strokes(this.time);
  }

  /** Plays the shot that is aimed, if there is one. */
  shoot() {
    const { aim } = this.aimController;
    if (!aim || !this.ready()) return;
    const shot = this.holeApi.strike(aim.angle, aim.power, this.time);
    const until = this.time + shot.showSeconds;
    this.rolling = { shot, from: this.time, until, unseen: [...shot.events] };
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
    this.time += seconds;
    if (!this.paused) this.watch();
    this.listener.framed?.();
    const { aim } = this.aimController;
    const mark = this.shell.sceneView.markerSize();
    const props = this.holeApi.props(this.time, mark);
    return aim ? props.concat(this.holeApi.ghost(aim.angle, aim.power, this.time, mark)) : props;
  }

  /** @private */
  watch() {
    if (!this.rolling) return;
    const { shot, from, until, unseen } = this.rolling;
    const over = this.time >= until;
    const seen = unseen.filter((event) => over || from + event.t <= this.time);
    unseen.splice(0, seen.length);
    for (const event of seen) {
      playFeedback(this.shell, event);
      this.listener.happened?.(event);
    }
    if (over) {
      this.rolling = undefined;
      this.listener.settled?.(shot);
    }
  }
}
