import { Putting } from "../play/putting.js";
import { showcase } from "../play/showcase.js";
import { OVERVIEW } from "../stage/camera.js";
import { muteButton, roundButton } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { helpCard } from "../ui/help.js";
import { Hud } from "../ui/hud.js";
import { featuresOf } from "./features.js";
import { pauseCard } from "./pause.js";
import { pickerCard } from "./picker.js";
import { Progress } from "./progress.js";
import { resultsCard } from "./results.js";
import { titleCard } from "./title.js";
import { trophyCard } from "./trophy.js";

/** @type {import("../ui/help.js").Topic} */
const STARS = {
  icon: "star",
  title: "Stars",
  text: "Three for par or better, two for up to two over, else one.",
};

/** @type {Record<string, string>} */
const PENALTIES = { water: "Splash! +1 stroke", out: "Out of bounds! +1 stroke" };

/** The game of a course: leads from screen to screen, and keeps the score. */
export class Arcade {
  /** @type {Putting | undefined} */
  putting = undefined;
  index = 0;
  showcasing = false;

  /**
   * @param {import("../shell.js").Shell} shell
   * @param {() => void} [home] where the home buttons lead, if not to the title
   */
  constructor(shell, home = () => this.showTitle()) {
    this.shell = shell;
    this.home = home;
    this.holes = shell.summary.holes;
    this.progress = new Progress(shell.store);
    this.hud = new Hud(
      [roundButton("Home", "home", () => this.goHome())],
      [
        roundButton("Help", "help", () => this.showHelp(() => this.resume())),
        muteButton(shell.speaker),
        roundButton("Pause", "pause", () => this.pause()),
      ],
    );
    this.coach = el("p", "coach", el("span", "coach-finger"), "Drag back & release to shoot");
    addEventListener("keydown", (event) => this.key(event));
    document.addEventListener("visibilitychange", () => this.pause());
  }

  showTitle() {
    this.leaveHole();
    this.shell.cards.show(
      titleCard(this.shell, {
        home: () => this.showTitle(),
        play: () => this.showPicker(),
        help: () => this.showHelp(() => this.showTitle()),
      }),
    );
  }

  showPicker() {
    this.leaveHole();
    this.shell.cards.show(
      pickerCard(this.standings(), this.progress.shots(), {
        home: () => this.goHome(),
        help: () => this.showHelp(() => this.showPicker()),
        play: (index) => this.play(index),
      }),
    );
  }

  /** @private */
  goHome() {
    this.leaveHole();
    this.home();
  }

  /** @private @param {() => void} back */
  showHelp(back) {
    this.putting?.pause();
    this.shell.cards.show(helpCard([...featuresOf(this.holes), STARS], back));
  }

  /** @private @param {number} index */
  play(index) {
    const { cards, clubhouse, stage, toasts } = this.shell;
    const hole = this.holes[index];
    this.putting?.end();
    this.index = index;
    this.showcasing = false;
    cards.close();
    toasts.clear();
    this.showStrokes(0);
    stage.camera.margins = () => this.hud.margins();
    const green = clubhouse.tee(index);
    /** @type {number | undefined} */
    let bestBefore;
    const putting = new Putting(this.shell, green, {
      struck: (shot) => {
        this.coach.remove();
        toasts.clear();
        this.progress.countShot();
        this.showStrokes(putting.strokes());
        if (shot.outcome !== "holed") return;
        // Saved at once, so that leaving while the ball drops loses nothing.
        bestBefore = this.progress.best(hole);
        this.progress.record(hole, putting.strokes());
      },
      happened: ({ kind }) => {
        if (PENALTIES[kind]) toasts.show(PENALTIES[kind]);
        this.showStrokes(putting.strokes());
      },
      settled: (shot) => {
        this.showStrokes(putting.strokes());
        if (shot.outcome === "holed") this.showResults(putting.strokes(), bestBefore);
      },
    });
    this.putting = putting;
    stage.camera.jumpTo({ ...OVERVIEW, pitch: 46, zoom: 0.85 });
    stage.camera.glideTo(OVERVIEW);
    if (hole.hint) toasts.show(hole.hint);
    if (this.progress.shots() === 0) document.body.append(this.coach);
  }

  /** @private @param {number} strokes */
  showStrokes(strokes) {
    const { title, par } = this.holes[this.index];
    this.hud.show(title, `Strokes ${strokes} · Par ${par}`);
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape" || event.defaultPrevented || event.repeat || !this.putting) return;
    event.preventDefault();
    if (this.putting.aiming.grip) this.putting.aiming.cancel();
    else this.pause();
  }

  /** @private */
  pause() {
    if (!this.putting || this.putting.paused) return;
    this.putting.pause();
    this.shell.cards.show(
      pauseCard(this.holes[this.index], {
        resume: () => this.resume(),
        retry: () => this.play(this.index),
        pick: () => this.showPicker(),
      }),
    );
  }

  /** @private */
  resume() {
    this.shell.cards.close();
    this.putting?.resume();
  }

  /** @private @param {number} strokes @param {number | undefined} bestBefore */
  showResults(strokes, bestBefore) {
    const { index, holes } = this;
    this.putting?.pause();
    this.shell.cards.show(
      resultsCard(
        this.shell,
        { hole: holes[index], strokes, bestBefore },
        {
          retry: () => this.play(index),
          next: () => (index + 1 < holes.length ? this.play(index + 1) : this.showTrophy()),
          pick: () => this.showPicker(),
        },
      ),
    );
  }

  /** @private */
  showTrophy() {
    this.leaveHole();
    this.shell.speaker.play("win");
    const go = { again: () => this.play(0), pick: () => this.showPicker() };
    this.shell.cards.show(trophyCard(this.standings(), go));
  }

  /** @private Puts the last hole, which tends to be the grandest, behind the menus. */
  leaveHole() {
    const { clubhouse, speaker, stage, summary, toasts } = this.shell;
    this.putting?.end();
    this.putting = undefined;
    this.hud.hide();
    this.coach.remove();
    toasts.clear();
    speaker.follow(summary.theme);
    if (this.showcasing || this.holes.length === 0) return;
    this.showcasing = true;
    showcase(stage, clubhouse.tee(this.holes.length - 1));
  }

  /** @private @returns {import("./picker.js").Standing[]} */
  standings() {
    return this.holes.map((hole) => {
      const best = this.progress.best(hole);
      return { hole, best, stars: best ? this.shell.rules.score(best, hole.par).stars : 0 };
    });
  }
}
