/** Rises only if a game before it would misread what is saved. */
const VERSION = 1;

/**
 * What one game keeps between visits, in named sections. Whatever the browser's storage does, the
 * game goes on: what cannot be saved is kept for as long as the page is open.
 */
export class Store {
  /** @param {string} id keeps this game apart from the others on its host */
  constructor(id) {
    this.owner = { title: document.title, folder: location.pathname.replace(/[^/]*$/, "") };
    this.prefix = `puttsmith:${id}:`;
    if (this.isAnothers()) this.prefix = `puttsmith:${id}@${this.owner.folder}:`;
    /** @type {Map<string, unknown>} */
    this.unsaved = new Map();
  }

  /**
   * Read anew each time, because another tab may have played on. Trust nothing about its shape.
   * @param {string} section
   * @returns {any} undefined if there is nothing to be read
   */
  read(section) {
    if (this.unsaved.has(section)) return this.unsaved.get(section);
    const saved = this.stored(section);
    return saved?.version === VERSION ? saved.data : undefined;
  }

  /** @param {string} section @param {unknown} data */
  write(section, data) {
    if (this.save(section, data)) this.unsaved.delete(section);
    else this.unsaved.set(section, data);
  }

  /** @private A game may be moved, or retitled; with both different, a namesake saved this. */
  isAnothers() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => this.stored(key.slice(this.prefix.length)))
        .some(
          (saved) =>
            saved?.folder && saved.folder !== this.owner.folder && saved.title !== this.owner.title,
        );
    } catch {
      return false;
    }
  }

  /** @private @param {string} section @param {unknown} data */
  save(section, data) {
    // What a newer game has saved is not ours to spoil.
    if (this.stored(section)?.version > VERSION) return false;
    try {
      localStorage.setItem(
        this.prefix + section,
        JSON.stringify({ version: VERSION, ...this.owner, data }),
      );
      return true;
    } catch {
      return false;
    }
  }

  /** @private @param {string} section */
  stored(section) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + section) ?? "null");
    } catch {
      return null;
    }
  }
}
