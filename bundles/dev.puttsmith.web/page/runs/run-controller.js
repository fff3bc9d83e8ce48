import { roundButton } from "../ui/buttons.js";
import { artifactCard } from "./artifacts.js";
import { EncounterController, encounterCard } from "./encounter-controller.js";
import { menuCard } from "./menu.js";
import { resultsCard } from "./results.js";
import { RunHoleController } from "./run-hole-controller.js";
import { StatusStrip } from "./status-strip.js";
import { updatedCard } from "./updated.js";
import { spinCard, summaryCard } from "./wheel.js";

/** @param {RunApi | undefined} runApi */
export const unlessOver = (runApi) =>
  runApi && !["won", "failed"].includes(runApi.state().phase) ? runApi : undefined;

/** One run: shows whatever its state asks for, and saves it at every change. */
export class RunController {
  /** @type {RunHoleController | EncounterController | undefined} */
  controller = undefined;
  abortController = new AbortController();
  resultsSeen = false;

  /** @param {import("./roguelike-game.js").RoguelikeGame} game @param {RunApi} runApi */
  constructor(game, runApi) {
    this.game = game;
    this.shell = game.shell;
    this.runApi = runApi;
    this.strip = new StatusStrip(this.shell.assets, {
      menu: () => this.showMenu(),
      artifact: (artifact) =>
        this.interrupt(artifactCard(this.shell.assets, artifact, () => this.resume())),
    });
    const { signal } = this.abortController;
    addEventListener("keydown", (event) => this.key(event), { signal });
    addEventListener("pagehide", () => this.save(), { signal });
    document.addEventListener("visibilitychange", () => this.showMenu(), { signal });
    this.shell.audio.useTheme(runApi.state().theme);
    document.body.dataset.playing = "run";
  }

  /** Shows what comes next. */
  proceed() {
    const { assets, cards, audio } = this.shell;
    const state = this.runApi.state();
    this.strip.show(state);
    this.controller?.pause();
    // On a hole the changes wait for it to be laid out, which may add to them.
    if (state.changes.length > 0 && state.phase !== "putting") {
      return this.showChanges(() => this.proceed());
    }
    const messages = this.runApi.takeMessages();
    this.save();
    if (state.phase === "putting") {
      this.teeOff(state, messages);
    } else if (state.phase === "encounter") {
      this.startEncounter(messages);
    } else if (state.phase === "wheel") {
      this.prefetchNextHole(state);
      this.showWithMenu(
        summaryCard(assets, state, messages, (choice) =>
          this.advance(() => this.runApi.spin(choice)),
        ),
      );
    } else if (state.spin) {
      this.showWithMenu(
        spinCard(this.shell, state.spin, () => this.advance(() => this.runApi.next())),
      );
    } else {
      this.resultsSeen = true;
      this.save();
      audio.play(state.result.won ? "win" : "failure");
      const again = () => this.game.newRun(undefined, () => this.game.showTitle());
      cards.show(resultsCard(state, { again, menu: () => this.game.showTitle() }));
    }
  }

  /** A run that is over is saved only until its results have been seen. */
  save() {
    this.game.careerStore.save(this.resultsSeen ? undefined : this.runApi);
  }

  /** Shows the state, and tells what has happened, in the middle of a hole. */
  update() {
    this.showMessages(this.runApi.takeMessages());
    this.strip.show(this.runApi.state());
    this.save();
  }

  end() {
    this.abortController.abort();
    this.controller?.end();
    this.strip.remove();
    delete document.body.dataset.playing;
    this.shell.toasts.clear();
  }

  /** @private @param {() => void} step */
  advance(step) {
    step();
    this.proceed();
  }

  /** @private @param {RunState} state @param {string[]} messages */
  async teeOff(state, messages) {
    this.endController();
    this.shell.toasts.show("Laying out the hole…");
    const hole = await this.game.holeWorker.hole(state.run, state.seed, state.number);
    if (this.abortController.signal.aborted) return;
    this.shell.toasts.clear();
    this.controller = new RunHoleController(this, this.runApi.tee(hole));
    if (this.shell.cards.current) this.controller.pause();
    this.strip.show(this.runApi.state());
    this.save();
    this.prefetchNextHole(state);
    if (this.runApi.state().changes.length === 0) return this.showMessages(messages);
    this.showChanges(() => {
      this.resume();
      this.showMessages(messages);
    });
  }

  /** @private @param {() => void} onward */
  showChanges(onward) {
    this.interrupt(
      updatedCard(this.runApi.state().changes, () => {
        this.runApi.acknowledgeChanges();
        this.save();
        onward();
      }),
    );
  }

  /** @private @param {string[]} messages */
  startEncounter(messages) {
    this.endController();
    const encounterApi = this.runApi.encounter();
    this.controller = new EncounterController(this, encounterApi);
    this.shell.cards.show(encounterCard(encounterApi.info(), messages, () => this.resume()));
  }

  /** @private */
  endController() {
    this.controller?.end();
    this.controller = undefined;
    this.shell.cards.close();
  }

  /** @private @param {RunState} state */
  prefetchNextHole({ run, seed, number, holes, bosses }) {
    if (number < holes && !bosses.includes(number + 1))
      this.game.holeWorker.hole(run, seed, number + 1);
  }

  /** @private @param {string[]} messages */
  showMessages(messages) {
    if (messages.length > 0) this.shell.toasts.show(messages.join(" · "));
  }

  /** @private The strip's own button cannot be reached behind a card. @param {import("../ui/card-dialog.js").Card} card */
  showWithMenu(card) {
    const menu = () => this.openMenu(() => this.showWithMenu(card));
    this.shell.cards.show({ ...card, right: roundButton("Menu", "menu", menu), back: menu });
  }

  /** @private */
  showMenu() {
    if (!this.shell.cards.current) this.openMenu(() => this.resume());
  }

  /** @private @param {() => void} resume */
  openMenu(resume) {
    const show = () =>
      this.interrupt(
        menuCard(this.runApi.state(), {
          resume,
          newRun: () => this.game.newRun(unlessOver(this.runApi), show),
          title: () => this.game.showTitle(),
          ...this.game.pages(show),
        }),
      );
    show();
  }

  /** @private @param {import("../ui/card-dialog.js").Card} card */
  interrupt(card) {
    this.controller?.pause();
    this.save();
    this.shell.cards.show(card);
  }

  /** @private */
  resume() {
    this.shell.cards.close();
    this.controller?.resume();
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape" || event.defaultPrevented || event.repeat) return;
    event.preventDefault();
    if (!(this.controller instanceof RunHoleController && this.controller.holeController.dropAim()))
      this.showMenu();
  }
}
