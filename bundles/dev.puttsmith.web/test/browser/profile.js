import { Progress } from "../../page/arcade/progress.js";
import { Logbook } from "../../page/runs/logbook.js";
import { Store } from "../../page/saves/store.js";
import { clubhouseOf, gameOf } from "./product.js";

/** One player's local storage on one host, for the page's own saving code to use without a browser. */
export class Profile {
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
    const clubhouse = clubhouseOf(folder);
    const { title, holes } = clubhouse.summary();
    Object.assign(globalThis, { localStorage: this.items, location: { pathname } });
    const store = new Store(gameOf(folder), title);
    const progress = new Progress(store);
    return {
      store,
      progress,
      holes,
      bests: () => Object.fromEntries(holes.map((hole) => [hole.name, progress.best(hole)])),
      openLogbook: () => new Logbook(store, clubhouse.lobby()),
    };
  }

  /** @param {string} section */
  keyOf(section) {
    return Object.keys(this.items).find((key) => key.endsWith(`:${section}`)) ?? "";
  }
}

/** The names of what is open, and the titles of what is achieved. @param {Lobby} lobby */
export function earnedIn(lobby) {
  const open = Object.values(lobby.choices()).flatMap((all) => all.filter(({ lock }) => !lock));
  const achieved = lobby.records().achievements.filter(({ earned }) => earned);
  return [...open.map(({ name }) => name), ...achieved.map(({ title }) => title)].join(", ");
}
