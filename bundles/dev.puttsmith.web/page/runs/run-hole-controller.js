import { HoleController } from "../play/hole-controller.js";
import { el } from "../ui/dom.js";
import { FollowCamera } from "./follow-camera.js";

/** @type {Record<string, string>} */
const PENALTIES = { water: "Splash!", out: "Out of bounds!" };

/** A generated hole in play. The rules settle a shot at once; its cost shows as it is seen. */
export class RunHoleController {
  abortController = new AbortController();

  /** @param {import("./run-controller.js").RunController} run @param {HolePlayApi} holeApi */
  constructor(run, holeApi) {
    const { shell, strip, runApi } = run;
    this.run = run;
    this.score = runApi.score();
    this.health = runApi.state().health;
    this.dragHint = el("p", "drag-hint", el("span", "drag-hint-finger"), "Drag back to aim");
    shell.sceneView.camera.margins = () => strip.margins();
    this.holeController = new HoleController(shell, holeApi, {
      struck: () => this.struck(),
      happened: ({ kind }) => PENALTIES[kind] && shell.toasts.show(PENALTIES[kind]),
      settled: () => this.settled(),
      framed: (seconds) => this.framed(seconds),
    });
    this.followCamera = new FollowCamera(
      shell.sceneView,
      this.holeController,
      strip,
      this.abortController.signal,
    );
    if (runApi.state().number === 1 && this.score.strokes === 0)
      document.body.append(this.dragHint);
    this.showCount(this.score.strokes);
  }

  pause() {
    this.holeController.pause();
  }

  resume() {
    this.holeController.resume();
  }

  end() {
    this.abortController.abort();
    this.holeController.end();
    this.dragHint.remove();
  }

  /** @private @param {number} seconds */
  framed(seconds) {
    this.dragHint.hidden = !this.followCamera.arrived();
    this.followCamera.frame(seconds);
  }

  /** @private */
  struck() {
    this.dragHint.remove();
    this.run.save();
    this.run.shell.toasts.clear();
    this.run.strip.showHealth(Math.max(0, this.health - this.score.shotCost));
    this.showCount(this.score.strokes + 1);
    this.followCamera.skipIntro();
  }

  /** @private */
  settled() {
    const { runApi } = this.run;
    const { health, phase } = runApi.state();
    this.health = health;
    this.score = runApi.score();
    this.showCount(this.score.strokes);
    if (phase === "putting") this.run.update();
    else this.run.proceed();
  }

  /** @private @param {number} strokes */
  showCount(strokes) {
    this.run.strip.showLine(`Strokes ${strokes} · Par ${this.score.par}`);
  }
}
