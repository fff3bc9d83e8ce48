import { ArcadeGame } from "./arcade/arcade-game.js";
import { RoguelikeGame } from "./runs/roguelike-game.js";
import { NoWebGlError } from "./scene/scene-view.js";
import { createShell } from "./shell.js";
import { CardDialog } from "./ui/card-dialog.js";
import { el } from "./ui/dom.js";
import { applyWording } from "./ui/wording.js";

/**
 * The one place that chooses the game from the data.
 * @param {import("./shell.js").Shell} shell
 */
function start(shell) {
  const game = shell.summary.hasRuns ? new RoguelikeGame(shell) : new ArcadeGame(shell);
  game.showTitle();
  // The script that `puttsmith serve` adds sends this after a reload.
  addEventListener("puttsmith-jump", (event) =>
    game.jumpTo(/** @type {CustomEvent} */ (event).detail),
  );
}

/** @param {string} title @param {string} advice */
function showError(title, advice) {
  new CardDialog().show({ name: "error", title, body: [el("p", "", advice)] });
}

try {
  applyWording(window.puttsmith.course.theme.wording ?? []);
  start(createShell());
} catch (failure) {
  if (failure instanceof NoWebGlError) {
    showError(
      "This game needs WebGL",
      "Turn on hardware acceleration in your browser's settings, or try another browser.",
    );
  } else {
    showError("This game cannot start", "Some of its files are missing or damaged.");
    throw failure;
  }
}
