import { artifactCard } from "./artifacts.js";
import { Encounter, encounterCard } from "./encounter.js";
import { Fairway } from "./fairway.js";
import { menuCard } from "./menu.js";
import { resultsCard } from "./results.js";
import { Strip } from "./strip.js";
import { updatedCard } from "./updated.js";
import { spinCard, summaryCard } from "./wheel.js";

/** One run: shows whatever its state asks for, and saves it at every change. */
export class Run {
  /** @type {Fairway | Encounter | undefined} */
  field = undefined;
  ending = new AbortController();

  /** @param {import("./roguelike.js").Roguelike} game @param {Outing} outing */
  constructor(game, outing) {
    this.game = game;
    this.shell = game.shell;
    this.outing = outing;
    this.strip = new Strip(this.shell.assets, {
      menu: () => this.showMenu(),
      artifact: (artifact) =>
        this.interrupt(artifactCard(this.shell.assets, artifact, () => this.resume())),
    });
    const { signal } = this.ending;
    addEventListener("keydown", (event) => this.key(event), { signal });
    addEventListener("pagehide", () => this.keep(), { signal });
    document.addEventListener("visibilitychange", () => this.showMenu(), { signal });
    this.shell.speaker.follow(outing.state().theme);
  }

  /** Shows what comes next. */
  proceed() {
    const { assets, cards, speaker } = this.shell;
    const state = this.outing.state();
    this.strip.show(state);
    this.field?.pause();
    // On a hole the changes wait for it to be laid out, which may add to them.
    if (state.changes.length > 0 && state.phase !== "putting") {
      return this.showChanges(() => this.proceed());
    }
    const news = this.outing.takeNews();
    this.keep();
    if (state.phase === "putting") {
      this.teeOff(state, news);
    } else if (state.phase === "encounter") {
      this.meetBoss(news);
    } else if (state.phase === "wheel") {
      this.orderNext(state);
      cards.show(
        summaryCard(assets, state, news, (choice) => this.advance(() => this.outing.spin(choice))),
      );
    } else if (state.spin) {
      cards.show(spinCard(this.shell, state.spin, () => this.advance(() => this.outing.next())));
    } else {
      speaker.play(state.result.won ? "win" : "failure");
      const again = () => this.game.newRun(undefined, () => this.game.showTitle());
      cards.show(resultsCard(state, { again, menu: () => this.game.showTitle() }));
    }
  }

  isOver() {
    const { phase, changes } = this.outing.state();
    return (phase === "won" || phase === "failed") && changes.length === 0;
  }

  /** A run that is over is not kept. */
  keep() {
    this.game.logbook.keep(this.isOver() ? undefined : this.outing);
  }

  /** Shows the state, and tells what has happened, in the middle of a hole. */
  update() {
    this.tell(this.outing.takeNews());
    this.strip.show(this.outing.state());
    this.keep();
  }

  end() {
    this.ending.abort();
    this.field?.end();
    this.strip.remove();
    this.shell.toasts.clear();
  }

  /** @private @param {() => void} step */
  advance(step) {
    step();
    this.proceed();
  }

  /** @private @param {RunState} state @param {string[]} news */
  async teeOff(state, news) {
    this.clearField();
    this.shell.toasts.show("Laying out the hole…");
    const hole = await this.game.bakery.hole(state.run, state.seed, state.number);
    if (this.ending.signal.aborted) return;
    this.shell.toasts.clear();
    this.field = new Fairway(this, this.outing.tee(hole));
    if (this.shell.cards.current) this.field.pause();
    this.strip.show(this.outing.state());
    this.keep();
    this.orderNext(state);
    if (this.outing.state().changes.length === 0) return this.tell(news);
    this.showChanges(() => {
      this.resume();
      this.tell(news);
    });
  }

  /** @private @param {() => void} onward */
  showChanges(onward) {
    this.interrupt(
      updatedCard(this.outing.state().changes, () => {
        this.outing.acknowledgeChanges();
        this.keep();
        onward();
      }),
    );
  }

  /** @private @param {string[]} news */
  meetBoss(news) {
    this.clearField();
    const arena = this.outing.arena();
    this.field = new Encounter(this, arena);
    this.shell.cards.show(encounterCard(arena.bill(), news, () => this.resume()));
  }

  /** @private */
  clearField() {
    this.field?.end();
    this.field = undefined;
    this.shell.cards.close();
  }

  /** @private @param {RunState} state */
  orderNext({ run, seed, number, holes, bosses }) {
    if (number < holes && !bosses.includes(number + 1))
      this.game.bakery.hole(run, seed, number + 1);
  }

  /** @private @param {string[]} news */
  tell(news) {
    if (news.length > 0) this.shell.toasts.show(news.join(" · "));
  }

  /** @private */
  showMenu() {
    if (this.shell.cards.current) return;
    const show = () =>
      this.interrupt(
        menuCard(this.outing.state(), {
          resume: () => this.resume(),
          newRun: () => this.game.newRun(this.outing, show),
          title: () => this.game.showTitle(),
          ...this.game.pages(show),
        }),
      );
    show();
  }

  /** @private @param {import("../ui/cards.js").Card} card */
  interrupt(card) {
    this.field?.pause();
    this.keep();
    this.shell.cards.show(card);
  }

  /** @private */
  resume() {
    this.shell.cards.close();
    this.field?.resume();
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape" || event.defaultPrevented || event.repeat) return;
    event.preventDefault();
    if (!(this.field instanceof Fairway && this.field.dropAim())) this.showMenu();
  }
}
