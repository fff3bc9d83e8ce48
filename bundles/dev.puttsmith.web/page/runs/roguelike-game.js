import { ArcadeGame } from "../arcade/arcade-game.js";
import { showBackdrop } from "../play/backdrop.js";
import { CareerStore } from "./career-store.js";
import { HoleWorker } from "./hole-worker.js";
import { achievementsCard, runHelpCard, settingsCard, statisticsCard } from "./records.js";
import { RunController, unlessOver } from "./run-controller.js";
import { replaceCard, setupCard } from "./setup.js";
import { titleCard } from "./title.js";

/** Any seed would do for the hole behind the menus. */
const BACKDROP_SEED = 7;

const anySeed = () => crypto.getRandomValues(new Int32Array(1))[0];

/** The game of a project with runs: the screens around a run. */
export class RoguelikeGame {
  /** @type {RunController | undefined} */
  run = undefined;
  /** @type {ArcadeGame | undefined} */
  practice = undefined;
  /** @type {{card: import("../ui/card-dialog.js").Card, warning?: string} | undefined} */
  title = undefined;
  /** Whether a hole is shown behind the menus, or will be when it is ready. */
  backdrop = false;

  /** @param {import("../shell.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.careerApi = shell.gameApi.career();
    this.holeWorker = new HoleWorker(this.careerApi);
    this.careerStore = new CareerStore(shell.store, this.careerApi);
    shell.store.watch("runs", () => this.catchUp());
    // A page that was frozen or cached has missed the storage events.
    for (const type of ["pageshow", "focus"]) addEventListener(type, () => this.catchUp());
  }

  /** A player who left during a run's last shot sees its results first. */
  showTitle() {
    const saved = this.careerStore.open();
    if (saved && !unlessOver(saved)) this.play(saved);
    else this.showTitleCard();
  }

  /** Goes on with what `body.dataset.playing` has said. @param {string} playing */
  jumpTo(playing) {
    const saved = this.careerStore.open();
    if (playing !== "run") {
      this.showPractice();
      this.practice?.jumpTo(playing);
    } else if (saved) {
      this.play(saved);
    }
  }

  /** @private @param {string} [warning] */
  showTitleCard(warning) {
    this.leaveRun();
    const runApi = unlessOver(this.careerStore.open());
    const back = () => this.showTitle();
    const card = titleCard(this.shell, runApi?.state(), [warning, this.careerStore.loss], {
      resume: () => {
        const latest = this.careerStore.open();
        if (latest) this.play(latest);
        else back();
      },
      newRun: () => this.newRun(unlessOver(this.careerStore.open()), back),
      practice: () => this.showPractice(),
      ...this.pages(back),
    });
    this.title = { card, warning };
    this.shell.cards.show(card);
  }

  /** If another tab has played on, what this one shows of the run is out of date. */
  catchUp() {
    if (!this.careerStore.isBehind()) return;
    if (this.run && !this.run.resultsSeen) {
      this.showTitleCard("You have played on in another tab. Nothing is lost.");
    } else if (this.title && this.shell.cards.current === this.title.card) {
      this.showTitleCard(this.title.warning);
    }
  }

  /** The cards that the title and the menu of a run both lead to. @param {() => void} back */
  pages(back) {
    const { cards, audio } = this.shell;
    return {
      statistics: () => cards.show(statisticsCard(this.careerApi.records().figures, back)),
      achievements: () => cards.show(achievementsCard(this.careerApi.records().achievements, back)),
      settings: () => cards.show(settingsCard(this.careerStore, audio, back)),
      help: () => cards.show(runHelpCard(back)),
    };
  }

  /** @param {RunApi | undefined} underWay is given up, but only once the new run starts @param {() => void} back */
  newRun(underWay, back) {
    const setUp = () =>
      this.shell.cards.show(
        setupCard(this.careerApi.choices(), this.careerStore.picks(), {
          random: () => this.careerApi.randomLoadout(anySeed()),
          start: (picks) => {
            this.careerStore.savePicks(picks);
            const latest = unlessOver(this.careerStore.open());
            if (latest && latest.state().seed !== underWay?.state().seed) {
              // Another tab has started it, and the player was not asked about that one.
              this.leaveRun();
              return this.newRun(latest, () => this.showTitle());
            }
            latest?.abandon();
            this.play(this.careerApi.start(picks.run, picks.golfer, picks.club, anySeed()));
          },
          cancel: back,
        }),
      );
    if (underWay) this.shell.cards.show(replaceCard(underWay.state(), { yes: setUp, no: back }));
    else setUp();
  }

  /** @private @param {RunApi} runApi */
  play(runApi) {
    this.run?.end();
    this.backdrop = false;
    this.run = new RunController(this, runApi);
    this.run.proceed();
  }

  /** @private */
  showPractice() {
    this.backdrop = false;
    this.practice ??= new ArcadeGame(this.shell, () => this.showTitle());
    this.practice.backdropShown = false;
    this.practice.showPicker();
  }

  /** @private */
  async leaveRun() {
    this.run?.end();
    this.run = undefined;
    this.shell.audio.useTheme(this.shell.summary.theme);
    if (this.backdrop) return;
    this.backdrop = true;
    const hole = await this.holeWorker.hole(this.careerApi.choices().run[0].name, BACKDROP_SEED, 1);
    if (this.backdrop) showBackdrop(this.shell.sceneView, this.careerApi.standalone(hole));
  }
}
