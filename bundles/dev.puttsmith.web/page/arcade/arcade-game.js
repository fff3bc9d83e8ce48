import { showBackdrop } from "../play/backdrop.js";
import { HoleController } from "../play/hole-controller.js";
import { OVERVIEW } from "../scene/camera.js";
import { muteButton, roundButton, turnButton } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { helpCard } from "../ui/help.js";
import { Hud } from "../ui/hud.js";
import { ArcadeProgress } from "./arcade-progress.js";
import { featuresOf } from "./features.js";
import { pauseCard } from "./pause.js";
import { pickerCard } from "./picker.js";
import { PlaytestRecorder } from "./playtest-recorder.js";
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
export class ArcadeGame {
  /** @type {HoleController | undefined} */
  holeController = undefined;
  index = 0;
  backdropShown = false;

  /**
   * @param {import("../shell.js").Shell} shell
   * @param {() => void} [home] where the home buttons lead, if not to the title
   */
  constructor(shell, home = () => this.showTitle()) {
    this.shell = shell;
    this.home = home;
    this.holes = shell.summary.holes;
    this.progress = new ArcadeProgress(shell.store);
    this.playtest = new PlaytestRecorder(shell.store);
    this.hud = new Hud(
      [roundButton("Home", "home", () => this.goHome()), turnButton(shell.sceneView.camera)],
      [
        roundButton("Help", "help", () => this.showHelp(() => this.resume())),
        muteButton(shell.audio),
        roundButton("Pause", "pause", () => this.pause()),
      ],
    );
    this.dragHint = el(
      "p",
      "drag-hint",
      el("span", "drag-hint-finger"),
      "Drag back & release to shoot",
    );
    addEventListener("keydown", (event) => this.key(event));
    document.addEventListener("visibilitychange", () => this.pause());
  }

  showTitle() {
    this.leaveHole();
    this.shell.cards.show(
      titleCard(this.shell, {
        home: () => this.showPicker(),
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
        savePlaytest: this.playtest.recording ? () => this.playtest.save() : undefined,
      }),
    );
  }

  /** Goes on with what `body.dataset.playing` has said. @param {string} playing */
  jumpTo(playing) {
    const index = this.holes.findIndex(({ name }) => playing === `hole ${name}`);
    if (index >= 0) this.play(index);
  }

  /** @private */
  goHome() {
    this.leaveHole();
    this.home();
  }

  /** @private @param {() => void} back */
  showHelp(back) {
    this.holeController?.pause();
    this.shell.cards.show(helpCard([...featuresOf(this.shell.summary), STARS], back));
  }

  /** @private @param {number} index */
  play(index) {
    const { cards, gameApi, sceneView, toasts } = this.shell;
    const hole = this.holes[index];
    this.holeController?.end();
    this.index = index;
    this.backdropShown = false;
    cards.close();
    toasts.clear();
    this.showStrokes(0);
    // The camera keeps the hole clear of these, so they come first.
    if (hole.hint) toasts.show(hole.hint);
    if (this.progress.shots() === 0) document.body.append(this.dragHint);
    sceneView.camera.margins = () => this.hud.margins();
    document.body.dataset.playing = `hole ${hole.name}`;
    const holeApi = gameApi.tee(index);
    let shots = 0;
    /** @type {number | undefined} */
    let bestBefore;
    const holeController = new HoleController(this.shell, holeApi, {
      struck: (shot) => {
        this.dragHint.remove();
        toasts.clear();
        this.progress.countShot();
        this.playtest.note(hole.name, shot, shots++ === 0);
        this.showStrokes(holeController.strokes());
        if (shot.outcome !== "holed") return;
        // Saved at once, so that leaving while the ball drops loses nothing.
        bestBefore = this.progress.best(hole);
        this.progress.record(hole, holeController.strokes());
      },
      happened: ({ kind }) => {
        if (PENALTIES[kind]) toasts.show(PENALTIES[kind]);
        this.showStrokes(holeController.strokes());
      },
      settled: (shot) => {
        this.showStrokes(holeController.strokes());
        if (shot.outcome === "holed") this.showResults(holeController.strokes(), bestBefore);
      },
    });
    this.holeController = holeController;
    sceneView.camera.jumpTo({ ...OVERVIEW, pitch: 46, zoom: 0.85 });
    sceneView.camera.glideTo(OVERVIEW);
  }

  /** @private @param {number} strokes */
  showStrokes(strokes) {
    const { title, par } = this.holes[this.index];
    this.hud.show(title, `Strokes ${strokes} · Par ${par}`);
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape" || event.defaultPrevented || event.repeat || !this.holeController)
      return;
    event.preventDefault();
    if (!this.holeController.dropAim()) this.pause();
  }

  /** @private */
  pause() {
    if (!this.holeController || this.holeController.paused) return;
    this.holeController.pause();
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
    this.holeController?.resume();
  }

  /** @private @param {number} strokes @param {number | undefined} bestBefore */
  showResults(strokes, bestBefore) {
    const { index, holes } = this;
    const completes = !bestBefore && this.standings().every(({ best }) => best);
    this.holeController?.pause();
    this.shell.cards.show(
      resultsCard(
        this.shell,
        { hole: holes[index], strokes, bestBefore },
        {
          retry: () => this.play(index),
          next: () =>
            index + 1 < holes.length && !completes ? this.play(index + 1) : this.showTrophy(),
          pick: () => this.showPicker(),
        },
      ),
    );
  }

  /** @private */
  showTrophy() {
    this.leaveHole();
    this.shell.audio.play("win");
    const go = { again: () => this.play(0), pick: () => this.showPicker() };
    this.shell.cards.show(trophyCard(this.standings(), go));
  }

  /** @private Puts the last hole, which tends to be the grandest, behind the menus. */
  leaveHole() {
    const { gameApi, audio, sceneView, summary, toasts } = this.shell;
    this.holeController?.end();
    this.holeController = undefined;
    delete document.body.dataset.playing;
    this.hud.hide();
    this.dragHint.remove();
    toasts.clear();
    audio.useTheme(summary.theme);
    if (this.backdropShown || this.holes.length === 0) return;
    this.backdropShown = true;
    showBackdrop(sceneView, gameApi.tee(this.holes.length - 1));
  }

  /** @private @returns {import("./picker.js").Standing[]} */
  standings() {
    return this.holes.map((hole) => {
      const best = this.progress.best(hole);
      return { hole, best, stars: best ? this.shell.rules.score(best, hole.par).stars : 0 };
    });
  }
}
