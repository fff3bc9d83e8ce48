import { FrameLoop } from "../scene/frame-loop.js";
import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { messageList } from "./card-parts.js";
import { EncounterBoard } from "./encounter-board.js";
import { EncounterInputController } from "./encounter-input-controller.js";

/** A machine that falls further behind than this plays slower, so that the ball is never lost unseen. */
const MOST_SECONDS_A_FRAME = 0.25;
const SAVE_SECONDS = 1;
/** A player who comes back to a ball in flight has this long to find it. */
const COUNTDOWN_SECONDS = 3;

/**
 * @param {EncounterInfo} info @param {string[]} messages @param {() => void} enter
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function encounterCard({ title, rank, description, stakes }, messages, enter) {
  const go = button("Enter", "green", enter, "next");
  return {
    name: "details",
    emblem: el("span", "artifact boss", icon("crown")),
    title,
    body: [
      el("p", "eyebrow", rank),
      description !== "" && el("p", "", description),
      el("p", "gear", stakes),
      messageList(messages),
    ],
    actions: [go],
    focus: go,
    back: enter,
  };
}

/** An encounter in play: steps the rules at a fixed rate, and draws their view. It begins paused. */
export class EncounterController {
  abortController = new AbortController();
  pendingSeconds = 0;
  unsavedSeconds = 0;
  countdown = 0;

  /** @param {import("./run-controller.js").RunController} run @param {EncounterApi} encounterApi */
  constructor(run, encounterApi) {
    this.run = run;
    this.encounterApi = encounterApi;
    this.info = encounterApi.info();
    this.board = new EncounterBoard(this.info);
    this.frameLoop = new FrameLoop(
      (seconds) => this.frame(seconds),
      () => {},
    );
    this.input = new EncounterInputController(this.board, this.abortController.signal);
    addEventListener("resize", () => this.frameLoop.drawOnce(), {
      signal: this.abortController.signal,
    });
    run.shell.sceneView.pause();
    run.strip.showLine(this.info.title);
    document.body.append(this.board.element);
    this.frameLoop.drawOnce();
  }

  pause() {
    this.frameLoop.stop();
  }

  resume() {
    this.input.reset();
    this.countdown = this.encounterApi.view().stage === "fighting" ? COUNTDOWN_SECONDS : 0;
    this.frameLoop.start();
  }

  end() {
    this.pause();
    this.abortController.abort();
    this.board.element.remove();
  }

  /** @private @param {number} seconds */
  frame(seconds) {
    if (this.abortController.signal.aborted) return;
    const { encounterApi, info, run } = this;
    const sounds = new Set();
    if (this.countdown > 0) this.countdown -= seconds;
    else this.pendingSeconds += Math.min(seconds, MOST_SECONDS_A_FRAME);
    this.board.showCountdown(this.countdown);
    for (
      ;
      this.pendingSeconds >= info.step && !encounterApi.over();
      this.pendingSeconds -= info.step
    ) {
      encounterApi.step(this.input.take()).forEach((sound) => sounds.add(sound));
    }
    sounds.forEach((sound) => run.shell.audio.play(sound));
    this.board.show(encounterApi.view());
    this.unsavedSeconds += seconds;
    if (encounterApi.over()) {
      if (this.frameLoop.running) run.proceed();
    } else if (sounds.size > 0 || this.unsavedSeconds > SAVE_SECONDS) {
      this.unsavedSeconds = 0;
      run.update();
    }
  }
}
