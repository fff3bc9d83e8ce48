import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { notices } from "../ui/notices.js";

/**
 * @param {string[]} changes what an update has done to the run under way @param {() => void} onward
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function updatedCard(changes, onward) {
  const go = button("Play On", "green", onward, "play");
  return {
    name: "updated",
    title: "Your Run Has Changed",
    body: [el("p", "", "The game was updated since you last played."), notices(...changes)],
    actions: [go],
    focus: go,
    back: onward,
  };
}
