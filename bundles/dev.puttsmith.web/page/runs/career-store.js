import { unreadable } from "../saves/save-store.js";

/**
 * A player's career, the run that is under way, and their settings, between visits. A tab saves only
 * over what it has itself read or written, so it never undoes what was played in another.
 */
export class CareerStore {
  /** @type {string | undefined} The career and the run, as this tab last saw them stored. */
  seen = undefined;
  /** @type {string | undefined} Says what of that could not be restored. */
  loss = undefined;

  /** @param {import("../saves/save-store.js").SaveStore} store @param {CareerApi} careerApi */
  constructor(store, careerApi) {
    this.store = store;
    this.careerApi = careerApi;
    // Saved at once under this version's names and goals, before a later one can change them.
    const runApi = this.open();
    if (this.seen && !this.loss) this.save(runApi);
  }

  /** Reads the career anew. @returns {RunApi | undefined} the run that is under way */
  open() {
    const saved = this.store.read("runs");
    const { career, run } = saved ?? {};
    this.seen = JSON.stringify(saved);
    const mentions = [Object.values(this.store.read("picks") ?? {}), run?.unlocks].flat();
    const whole = this.careerApi.restore(
      career ?? null,
      mentions.filter((it) => typeof it === "string"),
    );
    const runApi = (run && this.careerApi.resume(run)) || undefined;
    if (saved && !(career && whole)) this.loss = unreadable("Your career");
    else this.loss = run && !runApi ? this.lossOf(run) : undefined;
    return runApi;
  }

  /** Whether another tab has saved since this one looked. */
  isBehind() {
    const saved = this.store.read("runs");
    return saved !== undefined && JSON.stringify(saved) !== this.seen;
  }

  /** Both go in one write, so that they always agree. @param {RunApi} [runApi] */
  save(runApi) {
    if (this.isBehind()) return;
    const saved = { career: this.careerApi.save(), run: runApi?.save() };
    this.store.write("runs", saved, Boolean(this.loss));
    this.seen = JSON.stringify(saved);
    this.loss = undefined;
  }

  /** @private @param {any} saved a run that cannot be resumed */
  lossOf({ run }) {
    const name = run?.name ?? run;
    return typeof name === "string" && this.careerApi.choices().run.every((it) => it.name !== name)
      ? `An update has taken ${run.title ?? name} out of the game, so your run ends there. It does not count as a failure.`
      : unreadable("Your last run");
  }

  /** What was chosen last time, as far as it is open; or else the first that is. @returns {Picks} */
  picks() {
    const last = this.store.read("picks");
    const choices = this.careerApi.choices();
    /** @param {Slot} slot */
    const pick = (slot) => {
      const open = choices[slot].filter(({ lock }) => !lock);
      return (open.find(({ name }) => name === last?.[slot]) ?? open[0])?.name ?? "";
    };
    return { run: pick("run"), golfer: pick("golfer"), club: pick("club") };
  }

  /** @param {Picks} picks */
  savePicks(picks) {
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
