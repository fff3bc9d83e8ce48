// Added to a served game, never to an export. Reloads the page when the game has changed, and
// lists the errors that keep a change from showing.
(() => {
  const ASK_MILLIS = 400;
  const RETRY_MILLIS = 3000;
  const edition = document.currentScript?.dataset.edition;
  const panel = document.createElement("pre");
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 1000; max-height: 40vh; margin: 0;
    padding: 16px 20px; overflow: auto; border-top: 4px solid #f0413f; background: #2b1d1d;
    color: #fff; font: 14px/1.5 monospace; white-space: pre-wrap; user-select: text`;

  /** @param {string[]} errors */
  function list(errors) {
    const text = ["The game follows again when these are mended:", ...errors].join("\n");
    if (errors.length === 0) {
      panel.remove();
    } else if (!panel.isConnected || panel.textContent !== text) {
      panel.textContent = text;
      document.body.append(panel);
    }
  }

  async function ask() {
    try {
      /** @type {{edition: string, errors: string[]}} */
      const news = await (await fetch("news.json")).json();
      if (news.edition !== edition) {
        location.reload();
        return;
      }
      list(news.errors);
      setTimeout(ask, ASK_MILLIS);
    } catch {
      setTimeout(ask, RETRY_MILLIS);
    }
  }

  ask();
})();
