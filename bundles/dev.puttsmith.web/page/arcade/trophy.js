import { button } from "../ui/buttons.js";
import { confetti } from "../ui/confetti.js";
import { el } from "../ui/dom.js";
import { flagEmblem, trophyEmblem } from "../ui/emblems.js";
import { figures } from "../ui/figures.js";
import { MOST_STARS } from "./stars.js";

/** @typedef {import("./picker.js").Standing} Standing */

/** @param {number} sunk @param {number} holes */
function completionText(sunk, holes) {
  if (sunk < holes) return `You conquered ${sunk} of ${holes} holes. The trophy takes them all.`;
  return holes === 1 ? "You conquered the hole!" : `You conquered all ${holes} holes!`;
}

/**
 * What follows the last hole. Whoever has skipped some is told so.
 * @param {Standing[]} standings
 * @param {{again: () => void, pick: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function trophyCard(standings, go) {
  const sunk = standings.filter(({ best }) => best);
  const complete = sunk.length === standings.length;
  /** @param {(standing: Standing) => number} count */
  const total = (count) => sunk.reduce((sum, standing) => sum + count(standing), 0);
  const again = button("Play Again", "green", go.again, "retry");
  return {
    name: "trophy",
    emblem: complete ? trophyEmblem() : flagEmblem(),
    title: complete ? "MISSION COMPLETED" : "ALMOST THERE",
    body: [
      el("p", "", completionText(sunk.length, standings.length)),
      figures({
        Stars: `${total(({ stars }) => stars)} / ${MOST_STARS * standings.length}`,
        "Best total": total(({ best }) => best ?? 0),
        [complete ? "Course par" : "Their par"]: total(({ hole }) => hole.par),
      }),
      complete && confetti(),
    ],
    actions: [again, button("Level Select", "blue", go.pick, "grid")],
    focus: again,
    back: go.pick,
  };
}
