import { Arcade } from "./arcade/arcade.js";
import { Roguelike } from "./runs/roguelike.js";
import { createShell } from "./shell.js";
import { NoWebGlError } from "./stage/stage.js";
import { Cards } from "./ui/cards.js";
import { el } from "./ui/dom.js";

/**
 * The one place that chooses the game from the data.
 * @param {import("./shell.js").Shell} shell
 */
function start(shell) {
  (shell.summary.hasRuns ? new Roguelike(shell) : new Arcade(shell)).showTitle();
}

/** @param {string} title @param {string} advice */
function refuse(title, advice) {
  new Cards().show({ name: "trouble", title, body: [el("p", "", advice)] });
}

try {
  start(createShell());
} catch (failure) {
  if (failure instanceof NoWebGlError) {
    refuse(
      "This game needs WebGL",
      "Turn on hardware acceleration in your browser's settings, or try another browser.",
    );
  } else {
    refuse("This game cannot start", "Some of its files are missing or damaged.");
    throw failure;
  }
}
