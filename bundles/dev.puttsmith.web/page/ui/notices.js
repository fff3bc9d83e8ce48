import { el } from "./dom.js";

/**
 * What a player must know about their saved progress, if anything.
 * @param {(string | undefined)[]} lines
 */
export function notices(...lines) {
  const items = lines.flatMap((line) => (line ? el("li", "", line) : []));
  return items.length > 0 && el("ul", "notices", ...items);
}
