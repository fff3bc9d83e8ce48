import { AudioPlayer } from "./audio/audio-player.js";
import { SaveStore } from "./saves/save-store.js";
import { SceneView } from "./scene/scene-view.js";
import { CardDialog } from "./ui/card-dialog.js";
import { applyTheme } from "./ui/theme.js";
import { Toasts } from "./ui/toasts.js";

/** @typedef {ReturnType<typeof createShell>} Shell */

/** Creates the services that both kinds of game use. */
export function createShell() {
  const { course, assets } = window.puttsmith;
  const rules = window.puttsmithRules();
  const gameApi = rules.game(rules.openParsed(course));
  const summary = gameApi.summary();
  applyTheme(summary.theme);
  const sceneView = new SceneView(assets);
  const store = new SaveStore(window.puttsmith, document.title);
  const audio = new AudioPlayer(store, assets);
  audio.useTheme(summary.theme);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) audio.play("click");
  });
  return {
    rules,
    gameApi,
    summary,
    assets,
    sceneView,
    store,
    audio,
    cards: new CardDialog(),
    toasts: new Toasts(),
  };
}
