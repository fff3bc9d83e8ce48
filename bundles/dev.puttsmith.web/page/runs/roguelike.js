import { Arcade } from "../arcade/arcade.js";
import { showcase } from "../play/showcase.js";
import { Bakery } from "./bakery.js";
import { Logbook } from "./logbook.js";
import { achievementsCard, runHelpCard, settingsCard, statisticsCard } from "./records.js";
import { Run } from "./run.js";
import { replaceCard, setupCard } from "./setup.js";
import { titleCard } from "./title.js";

/** Any seed would do for the hole behind the menus. */
const BACKDROP_SEED = 7;

const anySeed = () => crypto.getRandomValues(new Int32Array(1))[0];

/** The game of a project with runs: the screens around a run. */
export class Roguelike {
  /** @type {Run | undefined} */
  run = undefined;
  /** @type {Arcade | undefined} */
  practice = undefined;
  /** @type {{card: import("../ui/cards.js").Card, warning?: string} | undefined} */
  title = undefined;
  /** Whether a hole is shown behind the menus, or will be when it is ready. */
  backdrop = false;

  /** @param {import("../shell.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.lobby = shell.clubhouse.lobby();
    this.bakery = new Bakery(this.lobby);
    this.logbook = new Logbook(shell.store, this.lobby);
    shell.store.watch("runs", () => this.catchUp());
    // A page that was frozen or put away has heard of nothing in the meantime.
    for (const type of ["pageshow", "focus"]) addEventListener(type, () => this.catchUp());
  }

  /** @param {string} [warning] */
  showTitle(warning) {
    this.leaveRun();
    const outing = this.logbook.open();
    const back = () => this.showTitle();
    const card = titleCard(this.shell, outing?.state(), [warning, this.logbook.loss], {
      resume: () => {
        const latest = this.logbook.open();
        if (latest) this.play(latest);
        else back();
      },
      newRun: () => this.newRun(this.logbook.open(), back),
      practice: () => this.showPractice(),
      ...this.pages(back),
    });
    this.title = { card, warning };
    this.shell.cards.show(card);
  }

  /** If another tab has played on, what this one shows of the run is past. */
  catchUp() {
    if (!this.logbook.isBehind()) return;
    if (this.run && !this.run.isOver()) {
      this.showTitle("You have played on in another tab. Nothing is lost.");
    } else if (this.title && this.shell.cards.current === this.title.card) {
      this.showTitle(this.title.warning);
    }
  }

  /** The cards that the title and the menu of a run both lead to. @param {() => void} back */
  pages(back) {
    const { cards, speaker } = this.shell;
    return {
      statistics: () => cards.show(statisticsCard(this.lobby.records().figures, back)),
      achievements: () => cards.show(achievementsCard(this.lobby.records().achievements, back)),
      settings: () => cards.show(settingsCard(this.logbook, speaker, back)),
      help: () => cards.show(runHelpCard(back)),
    };
  }

  /** @param {Outing | undefined} underWay is given up, but only once the new run starts @param {() => void} back */
  newRun(underWay, back) {
    const setUp = () =>
      this.shell.cards.show(
        setupCard(this.lobby.choices(), this.logbook.picks(), {
          draw: () => this.lobby.draw(anySeed()),
          start: (picks) => {
            this.logbook.keepPicks(picks);
            const latest = this.logbook.open();
            if (latest && latest.state().seed !== underWay?.state().seed) {
              // Another tab has started it, and the player was not asked about that one.
              this.leaveRun();
              return this.newRun(latest, () => this.showTitle());
            }
            latest?.abandon();
            this.play(this.lobby.start(picks.run, picks.golfer, picks.club, anySeed()));
          },
          cancel: back,
        }),
      );
    if (underWay) this.shell.cards.show(replaceCard(underWay.state(), { yes: setUp, no: back }));
    else setUp();
  }

  /** @private @param {Outing} outing */
  play(outing) {
    this.run?.end();
    this.backdrop = false;
    this.run = new Run(this, outing);
    this.run.proceed();
  }

  /** @private */
  showPractice() {
    this.backdrop = false;
    this.practice ??= new Arcade(this.shell, () => this.showTitle());
    this.practice.showcasing = false;
    this.practice.showPicker();
  }

  /** @private */
  async leaveRun() {
    this.run?.end();
    this.run = undefined;
    this.shell.speaker.follow(this.shell.summary.theme);
    if (this.backdrop) return;
    this.backdrop = true;
    const hole = await this.bakery.hole(this.lobby.choices().run[0].name, BACKDROP_SEED, 1);
    if (this.backdrop) showcase(this.shell.stage, this.lobby.show(hole));
  }
}
