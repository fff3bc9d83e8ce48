/** A player's career, the run that is under way, and their settings, between visits. */
export class Logbook {
  /** @param {import("../store.js").Store} store @param {Lobby} lobby */
  constructor(store, lobby) {
    this.store = store;
    this.lobby = lobby;
  }

  /**
   * Reads the career anew, since another tab may have played on.
   * @returns the run that is under way, and whether there was one that cannot be taken up
   */
  open() {
    const { career, run } = this.store.read("runs") ?? {};
    if (career && !this.lobby.restore(career)) this.store.write("unread", { career, run });
    const outing = (run && this.lobby.resume(run)) || undefined;
    return { outing, lost: Boolean(run) && !outing };
  }

  /** Both go in one write, so that they always agree. @param {Outing} [outing] */
  keep(outing) {
    this.store.write("runs", { career: this.lobby.save(), run: outing?.save() });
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
