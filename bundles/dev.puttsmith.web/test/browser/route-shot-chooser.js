import { speedAt } from "./auto-play.js";

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Chooses shots on a hole too large and winding for a straight line to say what is near the cup. */
export class RouteShotChooser {
  /** @param {any} hole as it is in an export */
  constructor({ rows, ownTiles, placements }) {
    /** @type {string[][]} */
    const map = rows.map((/** @type {string} */ row) => [...row]);
    const solid = ["#", "_"];
    for (const { glyph, like } of ownTiles) if (like === "block") solid.push(glyph);
    const row = map.findIndex((glyphs) => glyphs.includes("H"));
    this.distances = new Map([[cellOf([map[row].indexOf("H"), row]), 0]]);
    for (const [cell, distance] of this.distances) {
      const [x, y] = cell.split(",").map(Number);
      const near = STEPS.map(([right, down]) => [x + right, y + down]).filter(
        ([column, line]) => !solid.includes(map[line]?.[column] ?? "_"),
      );
      for (const { kind, at, to, oneWay } of placements) {
        if (kind === "portal" && cellOf(to) === cell) near.push(at);
        if (kind === "portal" && cellOf(at) === cell && !oneWay) near.push(to);
      }
      for (const next of near.map(cellOf)) {
        if (!this.distances.has(next)) this.distances.set(next, distance + 1);
      }
    }
  }

  /** @param {HolePlayApi} holeApi @returns {Aim} */
  chooseShot(holeApi) {
    const { x, z } = holeApi.ball();
    let best = { aim: { angle: 0, power: 0 }, distance: Infinity };
    for (let angle = 0; angle < 360; angle += 2) {
      for (let percent = 10; percent <= 100; percent += 10) {
        const aim = { angle, power: percent / 100 };
        const { outcome, lie } = holeApi.trial(x, z, angle, speedAt(aim.power), 0, "");
        if (outcome === "holed") return aim;
        const distance = this.distances.get(cellOf(lie)) ?? Infinity;
        if (outcome === "rest" && distance < best.distance) best = { aim, distance };
      }
    }
    return best.aim;
  }
}

/** @param {number[]} place */
function cellOf(place) {
  return place.map((length) => Math.round(length) + 0).join();
}
