import { Speaker } from "./audio/speaker.js";
import { Store } from "./saves/store.js";
import { Stage } from "./stage/stage.js";
import { Cards } from "./ui/cards.js";
import { Toasts } from "./ui/toasts.js";
import { wear } from "./ui/theme.js";

/** @typedef {ReturnType<typeof createShell>} Shell */

/** Sets up all that any game on the page is made of. */
export function createShell() {
  const { course, assets } = window.puttsmith;
  const rules = window.puttsmithRules();
  const clubhouse = rules.open(course);
  const summary = clubhouse.summary();
  wear(summary.theme);
  const stage = new Stage(assets);
  const store = new Store(window.puttsmith, document.title);
  const speaker = new Speaker(store, assets);
  speaker.follow(summary.theme);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) speaker.play("click");
  });
  return {
    rules,
    clubhouse,
    summary,
    assets,
    stage,
    store,
    speaker,
    cards: new Cards(),
    toasts: new Toasts(),
  };
}
