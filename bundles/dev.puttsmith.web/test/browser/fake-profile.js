import { ArcadeProgress } from "../../page/arcade/arcade-progress.js";
import { CareerStore } from "../../page/runs/career-store.js";
import { SaveStore } from "../../page/saves/save-store.js";
import { gameApiOf, gameOf } from "./product.js";

/** One player's local storage on one host, for the page's own saving code to use without a browser. */
export class FakeProfile {
  /** Whether the storage has no more room. */
  full = false;

  /** @param {Record<string, string>} items */
  constructor(items = {}) {
    this.items = { ...items };
    Object.setPrototypeOf(this.items, {
      getItem: (/** @type {string} */ key) => this.items[key] ?? null,
      setItem: (/** @type {string} */ key, /** @type {string} */ text) => {
        if (this.full) throw new DOMException("The storage is full", "QuotaExceededError");
        this.items[key] = text;
      },
    });
  }

  /**
   * Loads a game as a tab does. Tests take turns with the globals, so use it before the next await.
   * @param {string} folder of an export @param {string} pathname where the host has it
   */
  load(folder, pathname = "/game/") {
    const gameApi = gameApiOf(folder);
    const { title, holes } = gameApi.summary();
    Object.assign(globalThis, { localStorage: this.items, location: { pathname } });
    const store = new SaveStore(gameOf(folder), title);
    const progress = new ArcadeProgress(store);
    return {
      store,
      progress,
      holes,
      bests: () => Object.fromEntries(holes.map((hole) => [hole.name, progress.best(hole)])),
      openCareerStore: () => new CareerStore(store, gameApi.career()),
    };
  }

  /** @param {string} section */
  keyOf(section) {
    return Object.keys(this.items).find((key) => key.endsWith(`:${section}`)) ?? "";
  }
}

/** The names of what is open, and the titles of what is achieved. @param {CareerApi} careerApi */
export function earnedIn(careerApi) {
  const open = Object.values(careerApi.choices()).flatMap((all) => all.filter(({ lock }) => !lock));
  const achieved = careerApi.records().achievements.filter(({ earned }) => earned);
  return [...open.map(({ name }) => name), ...achieved.map(({ title }) => title)].join(", ");
}
