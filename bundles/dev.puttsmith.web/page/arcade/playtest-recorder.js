import { el } from "../ui/dom.js";

/** @typedef {{hole: string, strokes: number, holed: boolean, lies: number[][]}} PlaytestRound */

/** Notes a tester's rounds on a page that was opened with `?playtest`. They leave it only as a file that the tester saves. */
export class PlaytestRecorder {
  /** @param {import("../saves/save-store.js").SaveStore} store */
  constructor(store) {
    this.store = store;
    this.recording = new URLSearchParams(location.search).has("playtest");
  }

  /**
   * @param {string} hole its name
   * @param {{outcome: string, lie: number[], penalty: number}} shot
   * @param {boolean} first whether it is the first of its round
   */
  note(hole, { outcome, lie, penalty }, first) {
    if (!this.recording) return;
    const rounds = this.rounds();
    const last = rounds.at(-1);
    const round =
      !first && last?.hole === hole ? last : { hole, strokes: 0, holed: false, lies: [] };
    if (round !== last) rounds.push(round);
    round.strokes += 1 + penalty;
    round.holed = outcome === "holed";
    if (outcome === "rest") round.lies.push(lie.map((length) => Number(length.toFixed(3))));
    this.store.write("playtest", rounds);
  }

  /** Hands the browser a file of all rounds so far. */
  save() {
    const text = JSON.stringify({ playtest: 1, rounds: this.rounds() });
    const link = el("a", "");
    link.setAttribute("href", `data:application/json,${encodeURIComponent(text)}`);
    link.setAttribute("download", "playtest.json");
    link.click();
  }

  /** @private @returns {PlaytestRound[]} */
  rounds() {
    return this.store.read("playtest") ?? [];
  }
}
