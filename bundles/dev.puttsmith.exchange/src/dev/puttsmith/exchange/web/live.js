// Added to a served game, never to an export. Reloads the page when the game has changed, goes back
// to the hole that is being edited, and lists the errors that keep a change from showing.
(() => {
  const ASK_MILLIS = 400;
  const RETRY_MILLIS = 3000;
  const BEFORE = "puttsmith-before-reload";
  const edition = document.currentScript?.dataset.edition;
  // A dialog, because nothing else can lie over the game's cards.
  const panel = document.createElement("dialog");
  panel.setAttribute("role", "alert");
  panel.style.cssText = `inset: auto 0 0; width: 100%; max-width: none; max-height: 60vh; margin: 0;
    padding: 16px 20px; border: 0; border-top: 4px solid #f0413f; background: #2b1d1d;
    color: #fff; font: 14px/1.5 monospace; white-space: pre-wrap; user-select: text`;
  panel.addEventListener("keydown", (event) => event.stopPropagation());
  panel.addEventListener("close", () => panel.remove());
  let listed = "";

  /** @returns {[string, string][]} each hole, as the game names what it plays, with its design */
  function holes() {
    const all = window.puttsmith?.course.holes ?? [];
    return all.map((hole) => [`hole ${hole.name}`, JSON.stringify(hole)]);
  }

  function reload() {
    const before = { playing: document.body.dataset.playing, holes: holes() };
    try {
      sessionStorage.setItem(BEFORE, JSON.stringify(before));
    } finally {
      location.reload();
    }
  }

  /** To the one hole that has changed, or else to what was being played. */
  function goBack() {
    const before = JSON.parse(sessionStorage.getItem(BEFORE) ?? "null");
    sessionStorage.removeItem(BEFORE);
    if (!before?.holes.length && !before?.playing) return;
    const old = new Map(before.holes);
    const changed = holes().filter(([name, design]) => old.get(name) !== design);
    const detail = changed.length === 1 ? changed[0][0] : before.playing;
    if (detail) dispatchEvent(new CustomEvent("puttsmith-jump", { detail }));
  }

  /** @param {string[]} errors */
  function list(errors) {
    if (listed === errors.join("\n")) return;
    listed = errors.join("\n");
    panel.textContent = `The game follows again when these are mended (Esc hides them):\n${listed}`;
    if (errors.length === 0) panel.close();
    else if (!panel.open) document.body.appendChild(panel).showModal();
  }

  async function ask() {
    try {
      /** @type {{edition: string, errors: string[]}} */
      const news = await (await fetch("news.json")).json();
      if (news.edition !== edition) return reload();
      list(news.errors);
      setTimeout(ask, ASK_MILLIS);
    } catch {
      setTimeout(ask, RETRY_MILLIS);
    }
  }

  ask();
  goBack();
})();
