import { button, pressable, roundButton } from "../ui/buttons.js";
import { counted, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { MOST_STARS, starRow } from "./stars.js";

/** @typedef {{hole: HoleEntry, best: number | undefined, stars: number}} Standing */

/**
 * @param {Standing[]} standings
 * @param {number} shots
 * @param {{home: () => void, help: () => void, play: (index: number) => void, savePlaytest?: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function pickerCard(standings, shots, go) {
  const tiles = standings.map(({ hole, best, stars }, index) =>
    pressable(
      best ? "hole sunk" : "hole",
      () => go.play(index),
      el("span", "hole-number", String(index + 1)),
      el("strong", "hole-title", hole.title),
      el("span", "hole-score", best ? `Par ${hole.par} · Best ${best}` : `Par ${hole.par}`),
      starRow(stars),
    ),
  );
  const stars = standings.reduce((sum, standing) => sum + standing.stars, 0);
  const tally = `${stars} / ${MOST_STARS * standings.length} · ${counted(shots, "shot")} played`;
  return {
    name: "picker",
    title: "Pick a Hole",
    body: [el("div", "holes", ...tiles)],
    actions: [
      el("p", "tally", icon("star", "earned"), tally),
      ...(go.savePlaytest ? [button("Save playtest", "blue", go.savePlaytest)] : []),
    ],
    left: roundButton("Home", "home", go.home),
    right: roundButton("Help", "help", go.help),
    focus:
      tiles[
        Math.max(
          0,
          standings.findIndex(({ best }) => !best),
        )
      ],
    back: go.home,
  };
}
