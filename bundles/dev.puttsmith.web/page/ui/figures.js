import { el } from "./dom.js";

/**
 * A row of large numbers, each with its name.
 * @param {Record<string, string | number>} named
 */
export function figures(named) {
  const tiles = Object.entries(named).map(([name, value]) =>
    el("div", "", el("dt", "", name), el("dd", "", String(value))),
  );
  return el("dl", "figures", ...tiles);
}
