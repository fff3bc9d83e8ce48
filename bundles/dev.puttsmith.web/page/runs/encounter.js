import { Pace } from "../stage/pace.js";
import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Board } from "./board.js";
import { newsList } from "./parts.js";
import { Steering } from "./steering.js";

/** A machine that falls further behind than this plays slower, so that the ball is never lost unseen. */
const MOST_SECONDS_A_FRAME = 0.25;
const SAVE_SECONDS = 1;

/**
 * @param {Bill} bill @param {string[]} news @param {() => void} enter
 * @returns {import("../ui/cards.js").Card}
 */
export function encounterCard({ title, rank, description, stakes }, news, enter) {
  const go = button("Enter", "green", enter, "next");
  return {
    name: "details",
    emblem: el("span", "artifact boss", icon("crown")),
    title,
    body: [
      el("p", "eyebrow", rank),
      description !== "" && el("p", "", description),
      el("p", "gear", stakes),
      newsList(news),
    ],
    actions: [go],
    focus: go,
    back: enter,
  };
}

/** An encounter in play: feeds the rules their steps, and draws what they say. It begins paused. */
export class Encounter {
  ending = new AbortController();
  owed = 0;
  unsaved = 0;

  /** @param {import("./run.js").Run} run @param {Arena} arena */
  constructor(run, arena) {
    this.run = run;
    this.arena = arena;
    this.bill = arena.bill();
    this.board = new Board(this.bill);
    this.pace = new Pace(
      (seconds) => this.frame(seconds),
      () => {},
    );
    this.steering = new Steering(this.board, this.ending.signal);
    addEventListener("resize", () => this.pace.drawOnce(), { signal: this.ending.signal });
    run.shell.stage.hold();
    run.strip.showLine(this.bill.title);
    document.body.append(this.board.element);
    this.pace.drawOnce();
  }

  pause() {
    this.pace.stop();
  }

  resume() {
    this.steering.letGo();
    this.pace.start();
  }

  end() {
    this.pause();
    this.ending.abort();
    this.board.element.remove();
  }

  /** @private @param {number} seconds */
  frame(seconds) {
    if (this.ending.signal.aborted) return;
    const { arena, bill, run } = this;
    const sounds = new Set();
    this.owed += Math.min(seconds, MOST_SECONDS_A_FRAME);
    for (; this.owed >= bill.step && !arena.over(); this.owed -= bill.step) {
      arena.step(this.steering.take()).forEach((sound) => sounds.add(sound));
    }
    sounds.forEach((sound) => run.shell.speaker.play(sound));
    this.board.show(arena.view());
    this.unsaved += seconds;
    if (arena.over()) {
      if (this.pace.running) run.proceed();
    } else if (sounds.size > 0 || this.unsaved > SAVE_SECONDS) {
      this.unsaved = 0;
      run.update();
    }
  }
}
