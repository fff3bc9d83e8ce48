import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";

/**
 * @param {HoleEntry} hole
 * @param {{resume: () => void, retry: () => void, pick: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function pauseCard(hole, go) {
  const resume = button("Resume", "green", go.resume, "play");
  return {
    name: "pause",
    title: "Paused",
    body: [el("p", "", el("strong", "", hole.title)), hole.hint !== "" && el("p", "", hole.hint)],
    actions: [
      resume,
      button("Retry", "orange", go.retry, "retry"),
      button("Level Select", "blue", go.pick, "grid"),
    ],
    focus: resume,
    back: go.resume,
  };
}
