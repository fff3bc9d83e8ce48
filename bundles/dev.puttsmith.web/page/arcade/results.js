import { button, roundButton } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { medalEmblem } from "../ui/emblems.js";
import { figures } from "../ui/figures.js";
import { starRow } from "./stars.js";

/** @param {number} strokes @param {number | undefined} before */
function bestStatus(strokes, before) {
  if (before === undefined || strokes < before) return el("p", "record", "New best!");
  return el("p", "", strokes === before ? "You matched your best" : `Your best is ${before}`);
}

/**
 * @param {import("../shell.js").Shell} shell
 * @param {{hole: HoleEntry, strokes: number, bestBefore: number | undefined}} result
 * @param {{retry: () => void, next: () => void, pick: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function resultsCard({ rules, audio }, { hole, strokes, bestBefore }, go) {
  const score = rules.score(strokes, hole.par);
  const stars = starRow(score.stars);
  stars.querySelectorAll(".earned").forEach((star, i) => {
    star.addEventListener("animationstart", () => audio.play("star", i / 2));
  });
  const next = button("Next", "green", go.next, "next");
  return {
    name: `results ${score.medal.toLowerCase()}`,
    emblem: medalEmblem(),
    title: score.label,
    body: [
      el("p", "medal", `${score.medal} medal`),
      stars,
      figures({ Strokes: strokes, Par: hole.par }),
      bestStatus(strokes, bestBefore),
    ],
    actions: [button("Retry", "orange", go.retry, "retry"), next],
    left: roundButton("Level Select", "grid", go.pick),
    focus: next,
    back: go.pick,
  };
}
