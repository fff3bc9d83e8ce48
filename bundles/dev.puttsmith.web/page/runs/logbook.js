import { unreadable } from "../saves/store.js";

/**
 * A player's career, the run that is under way, and their settings, between visits. A tab saves only
 * over what it has itself read or written, so it never undoes what was played in another.
 */
export class Logbook {
  /** @type {string | undefined} The career and the run, as this tab last saw them stored. */
  seen = undefined;
  /** @type {string | undefined} Says what of that could not be taken up. */
  loss = undefined;

  /** @param {import("../saves/store.js").Store} store @param {Lobby} lobby */
  constructor(store, lobby) {
    this.store = store;
    this.lobby = lobby;
    // Saved at once under this version's names and goals, before a later one can change them.
    const outing = this.open();
    if (this.seen && !this.loss) this.keep(outing);
  }

  /** Reads the career anew. @returns {Outing | undefined} the run that is under way */
  open() {
    const saved = this.store.read("runs");
    const { career, run } = saved ?? {};
    this.seen = JSON.stringify(saved);
    const mentions = [Object.values(this.store.read("picks") ?? {}), run?.unlocks].flat();
    const whole = this.lobby.restore(
      career ?? null,
      mentions.filter((it) => typeof it === "string"),
    );
    const outing = (run && this.lobby.resume(run)) || undefined;
    if (saved && !(career && whole)) this.loss = unreadable("Your career");
    else this.loss = run && !outing ? this.lossOf(run) : undefined;
    return outing;
  }

  /** Whether another tab has saved since this one looked. */
  isBehind() {
    const saved = this.store.read("runs");
    return saved !== undefined && JSON.stringify(saved) !== this.seen;
  }

  /** Both go in one write, so that they always agree. @param {Outing} [outing] */
  keep(outing) {
    if (this.isBehind()) return;
    const saved = { career: this.lobby.save(), run: outing?.save() };
    this.store.write("runs", saved, Boolean(this.loss));
    this.seen = JSON.stringify(saved);
    this.loss = undefined;
  }

  /** @private @param {any} saved a run that cannot be resumed */
  lossOf({ run }) {
    const name = run?.name ?? run;
    return typeof name === "string" && this.lobby.choices().run.every((it) => it.name !== name)
      ? `An update has taken ${run.title ?? name} out of the game, so your run ends there. It does not count as a failure.`
      : unreadable("Your last run");
  }

  /** What was chosen last time, as far as it is open; or else the first that is. @returns {Picks} */
  picks() {
    const last = this.store.read("picks");
    const choices = this.lobby.choices();
    /** @param {Slot} slot */
    const pick = (slot) => {
      const open = choices[slot].filter(({ lock }) => !lock);
      return (open.find(({ name }) => name === last?.[slot]) ?? open[0])?.name ?? "";
    };
    return { run: pick("run"), golfer: pick("golfer"), club: pick("club") };
  }

  /** @param {Picks} picks */
  keepPicks(picks) {
    this.store.write("picks", picks);
  }

  /** Whether letting go only stores the aim, and a button putts. */
  confirmsShots() {
    return this.store.read("shotMode") === "confirm";
  }

  /** @param {boolean} confirm */
  setConfirmsShots(confirm) {
    this.store.write("shotMode", confirm ? "confirm" : "drag");
  }
}
