import { identityOf, prefixOf } from "./identity.js";
import { storeText, storedText, storedValue } from "./storage.js";

/** @param {unknown} data */
const isObject = (data) => typeof data === "object" && data !== null && !Array.isArray(data);

/** A version rises only if a game before it would misread the section, and then keeps that game off it. */
const SECTIONS = {
  identity: { version: 1, fits: isObject },
  runs: { version: 2, fits: isObject },
  best: { version: 1, fits: isObject },
  shots: { version: 1, fits: Number.isSafeInteger },
  playtest: {
    version: 1,
    fits: (/** @type {unknown} */ data) =>
      Array.isArray(data) && data.every((round) => Array.isArray(round?.lies)),
  },
  picks: { version: 1, fits: isObject },
  muted: { version: 1, fits: (/** @type {unknown} */ data) => typeof data === "boolean" },
  shotMode: { version: 1, fits: (/** @type {unknown} */ data) => typeof data === "string" },
};

/** @typedef {keyof typeof SECTIONS} Section */

/** @type {Section[]} */
const PROGRESS = ["runs", "best", "shots"];

/**
 * What one game keeps between visits, in named sections. Whatever the browser's storage does, the
 * game goes on: what cannot be saved is kept for as long as the page is open.
 */
export class SaveStore {
  /** @type {Map<Section, {data: unknown, over: string | null}>} Each with the text that it was to replace. */
  unsaved = new Map();

  /** @param {Window["puttsmith"]} game @param {string} title of its page */
  constructor(game, title) {
    const identity = identityOf(game, title);
    const { name, folder, project, maps } = identity;
    this.owner = { title, folder };
    this.prefix = prefixOf(identity, game.course, Object.keys(SECTIONS));
    this.write("identity", { name, project, maps });
  }

  /**
   * Read anew each time, because another tab may have played on. Trust nothing inside it.
   * @param {Section} section
   * @returns {any} undefined if there is nothing to be read
   */
  read(section) {
    const unsaved = this.unsaved.get(section);
    if (unsaved?.over === storedText(this.prefix + section)) return unsaved.data;
    return this.stateOf(section) === "sound" ? storedValue(this.prefix + section).data : undefined;
  }

  /**
   * What a newer game has saved is left alone, and what is damaged is first copied.
   * @param {Section} section @param {unknown} data
   * @param {boolean} [partlyUnread] whether the caller could not use all that it read
   */
  write(section, data, partlyUnread = false) {
    const key = this.prefix + section;
    const state = this.stateOf(section);
    const free =
      state !== "newer" && (!(partlyUnread || state === "damaged") || this.setAside(section));
    const text = JSON.stringify({ version: SECTIONS[section].version, ...this.owner, data });
    if (free && storeText(key, text)) this.unsaved.delete(section);
    else this.unsaved.set(section, { data, over: storedText(key) });
  }

  /** @param {Section} section @param {() => void} changed is called when another tab has written it */
  watch(section, changed) {
    addEventListener("storage", ({ key }) => key === this.prefix + section && changed());
  }

  /** What a player should know before they play, if anything. */
  warning() {
    const states = PROGRESS.map((section) => this.stateOf(section));
    if (states.includes("newer")) {
      return "Your progress was saved by a newer version of this game. It is safe, but this version cannot add to it.";
    }
    if (this.unsaved.size > 0) {
      return "This browser is not saving your progress. It lasts until you close the page.";
    }
    return states.includes("damaged") ? unreadable("Some of your progress") : undefined;
  }

  /** @private @param {Section} section */
  stateOf(section) {
    if (storedText(this.prefix + section) === null) return "empty";
    const { version, fits } = SECTIONS[section];
    const saved = storedValue(this.prefix + section);
    if (saved?.version > version) return "newer";
    return saved?.version >= 1 && fits(saved.data) ? "sound" : "damaged";
  }

  /** @private @param {Section} section @returns whether there is a copy of it now */
  setAside(section) {
    const text = storedText(this.prefix + section);
    for (let n = 1; text !== null; n++) {
      const key = `${this.prefix}unread-${section}-${n}`;
      if ([null, text].includes(storedText(key))) return storeText(key, text);
    }
    return true;
  }
}

/** @param {string} what */
export const unreadable = (what) => `${what} cannot be read. A copy of it stays in this browser.`;
