import { Aiming } from "./aiming.js";
import { feel } from "./feedback.js";
import { PowerBar } from "./power-bar.js";

/**
 * What a game hears of the play on a hole.
 * @typedef {object} Watcher
 * @property {(shot: ShotReport) => void} [struck]
 * @property {(event: ShotEvent) => void} [happened] as the event is seen
 * @property {(shot: ShotReport) => void} [settled] when all of the shot has been seen
 * @property {() => void} [released] a drag was let go; without this, that plays the shot
 * @property {() => void} [framed] before each picture
 */

/** Plays one hole on the stage: aim, strike, watch, and aim again. It keeps no score. */
export class Putting {
  /** The clock of the moving parts, as of the last picture, so that a shot follows its ghost. */
  time = 0;
  paused = false;
  /** @type {{shot: ShotReport, from: number, until: number, unseen: ShotEvent[]} | undefined} */
  rolling = undefined;
  bar = new PowerBar();
  ending = new AbortController();

  /** @param {import("../shell.js").Shell} shell @param {Green} green @param {Watcher} watcher */
  constructor(shell, green, watcher) {
    this.shell = shell;
    this.green = green;
    this.watcher = watcher;
    const { stage, speaker } = shell;
    /** @type {import("./aiming.js").Golfer} */
    const golfer = {
      ready: () => this.ready(),
      firstAim: () => green.aimAtCup(),
      bearing: (right, down) => stage.camera.bearing(this.ball(), right, down),
      aimed: (aim) => this.bar.show(aim),
      released: watcher.released ?? (() => this.shoot()),
      shoot: () => this.shoot(),
    };
    this.aiming = new Aiming(stage.canvas, golfer, this.ending.signal);
    document.body.append(this.bar.element);
    const scenery = green.scenery();
    speaker.follow(scenery.theme);
    stage.show({ scenery, frame: (seconds) => this.frame(seconds) });
  }

  ready() {
    return !this.paused && !this.rolling && this.green.ready(this.time);
  }

  ball() {
    return this.green.ball(this.time);
  }

  strokes() {
    return this.green.strokes(this.time);
  }

  /** Plays the shot that is aimed, if there is one. */
  shoot() {
    const { aim } = this.aiming;
    if (!aim || !this.ready()) return;
    const shot = this.green.strike(aim.angle, aim.power, this.time);
    const until = this.time + shot.showSeconds;
    this.rolling = { shot, from: this.time, until, unseen: [...shot.events] };
    this.aiming.cancel();
    feel(this.shell, { kind: "hit", force: aim.power });
    this.watcher.struck?.(shot);
  }

  pause() {
    this.paused = true;
    this.aiming.cancel();
    this.shell.stage.hold();
  }

  resume() {
    this.paused = false;
    this.shell.stage.resume();
  }

  /** Lets go of the keys and the pointer. The picture stays until the stage is given another. */
  end() {
    this.pause();
    this.ending.abort();
    this.bar.element.remove();
  }

  /** @private @param {number} seconds */
  frame(seconds) {
    this.time += seconds;
    if (!this.paused) this.watch();
    this.watcher.framed?.();
    const { aim } = this.aiming;
    const mark = this.shell.stage.mark();
    const props = this.green.props(this.time, mark);
    return aim ? props.concat(this.green.ghost(aim.angle, aim.power, this.time, mark)) : props;
  }

  /** @private */
  watch() {
    if (!this.rolling) return;
    const { shot, from, until, unseen } = this.rolling;
    const over = this.time >= until;
    const seen = unseen.filter((event) => over || from + event.t <= this.time);
    unseen.splice(0, seen.length);
    for (const event of seen) {
      feel(this.shell, event);
      this.watcher.happened?.(event);
    }
    if (over) {
      this.rolling = undefined;
      this.watcher.settled?.(shot);
    }
  }
}
